import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { fullIdFlag, issueArg, outputFlag } from '../../command/flags.js';
import { idColumn, minute, oneLine, table } from '../../views/table.js';

export default class IssueRuns extends ApiCommand {
  static override summary = "List an issue's runs, newest first";
  static override examples = ['multica issue runs ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { 'full-id': fullIdFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueRuns);
    const runs = await this.api.get('/api/issues/{issue}/task-runs', { path: issuePath(args.issue) });
    await this.printWithNames(runs, (directory) =>
      table(runs, {
        ID: idColumn(runs, flags['full-id']),
        AGENT: (run) => directory.nameOf(run.agent_id),
        STATUS: (run) => run.status,
        STARTED: (run) => minute(run.started_at),
        COMPLETED: (run) => minute(run.completed_at),
        ERROR: (run) => oneLine(run.error ?? '', 80),
      }),
    );
  }
}
