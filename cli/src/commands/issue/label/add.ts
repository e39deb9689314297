import { labelIdOf } from '../../../api/lookups.js';
import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { fullIdFlag, issueArg, labelArg, outputFlag } from '../../../command/flags.js';
import { labelTable } from '../../../views/labels.js';

export default class IssueLabelAdd extends ApiCommand {
  static override summary = 'Put a label on an issue';
  static override examples = ['multica issue label add ACME-12 bug'];
  static override args = { issue: issueArg, label: labelArg };
  static override flags = { 'full-id': fullIdFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueLabelAdd);
    const body = { label_id: await labelIdOf(this.api, args.label) };
    const { labels } = await this.api.post('/api/issues/{issue}/labels', { path: issuePath(args.issue), body });
    this.print(labels, () => labelTable(labels, flags['full-id']));
  }
}
