import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { table, type Cell } from '../../views/table.js';

export default class IssuePullRequests extends ApiCommand {
  static override summary = 'List the pull requests that are linked to an issue';
  static override examples = ['multica issue pull-requests ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(IssuePullRequests);
    const linked = await this.api.get('/api/issues/{issue}/pull-requests', { path: issuePath(args.issue) });
    this.print(linked, () =>
      table(linked.pull_requests as Record<string, Cell>[], {
        NUMBER: (pull) => pull.number,
        STATE: (pull) => pull.state,
        TITLE: (pull) => pull.title,
        URL: (pull) => pull.html_url,
      }),
    );
  }
}
