import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { table } from '../../views/table.js';

export default class IssueUsage extends ApiCommand {
  static override summary = "Show the tokens that an issue's runs have used";
  static override examples = ['multica issue usage ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const usage = await this.api.get('/api/issues/{issue}/usage', {
      path: issuePath(this.read(IssueUsage).args.issue),
    });
    this.print(usage, () =>
      table([usage], {
        INPUT_TOKENS: () => usage.total_input_tokens,
        OUTPUT_TOKENS: () => usage.total_output_tokens,
        CACHE_READ: () => usage.total_cache_read_tokens,
        CACHE_WRITE: () => usage.total_cache_write_tokens,
        RUNS: () => usage.task_count,
      }),
    );
  }
}
