import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { fullIdFlag, issueArg, outputFlag } from '../../command/flags.js';
import { issueColumns } from '../../views/issues.js';
import { table } from '../../views/table.js';

export default class IssueChildren extends ApiCommand {
  static override summary = "List an issue's sub-issues, by stage";
  static override examples = ['multica issue children ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { 'full-id': fullIdFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueChildren);
    const { issues } = await this.api.get('/api/issues/{issue}/children', { path: issuePath(args.issue) });
    const stages = [...new Set(issues.flatMap(({ stage }) => stage ?? []))]
      .sort((a, b) => a - b)
      .map((stage) => {
        const own = issues.filter((issue) => issue.stage === stage);
        const done = own.filter(({ status_category }) => ['done', 'cancelled'].includes(status_category)).length;
        return { stage, total: own.length, done, issues: own };
      });
    const unstaged = issues.filter(({ stage }) => stage === null);
    await this.printWithNames({ total: issues.length, stages, unstaged }, (directory) => {
      const { 'START DATE': _start, 'DUE DATE': _due, ...columns } = issueColumns(directory, flags['full-id']);
      return table([...stages.flatMap((stage) => stage.issues), ...unstaged], {
        STAGE: (issue) => issue.stage ?? '-',
        ...columns,
      });
    });
  }
}
