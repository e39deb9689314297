import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { issueColumns } from '../../views/issues.js';
import { table } from '../../views/table.js';

export default class IssueGet extends ApiCommand {
  static override summary = 'Show one issue';
  static override examples = ['multica issue get ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(IssueGet);
    const issue = await this.api.get('/api/issues/{issue}', { path: issuePath(args.issue) });
    await this.printWithNames(issue, (directory) =>
      table([issue], { ...issueColumns(directory), DESCRIPTION: () => issue.description }),
    );
  }
}
