import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { fullIdFlag, issueArg, outputFlag } from '../../../command/flags.js';
import { labelTable } from '../../../views/labels.js';

export default class IssueLabelList extends ApiCommand {
  static override summary = "List an issue's labels";
  static override examples = ['multica issue label list ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { 'full-id': fullIdFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueLabelList);
    const { labels } = await this.api.get('/api/issues/{issue}/labels', { path: issuePath(args.issue) });
    this.print(labels, () => labelTable(labels, flags['full-id']));
  }
}
