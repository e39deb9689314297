import { labelIdOf } from '../../../api/lookups.js';
import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { fullIdFlag, issueArg, labelArg, outputFlag } from '../../../command/flags.js';
import { labelTable } from '../../../views/labels.js';

export default class IssueLabelRemove extends ApiCommand {
  static override summary = 'Take a label off an issue';
  static override examples = ['multica issue label remove ACME-12 bug'];
  static override args = { issue: issueArg, label: labelArg };
  static override flags = { 'full-id': fullIdFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueLabelRemove);
    const path = { ...issuePath(args.issue), id: await labelIdOf(this.api, args.label) };
    const { labels } = await this.api.delete('/api/issues/{issue}/labels/{id}', { path });
    this.print(labels, () => labelTable(labels, flags['full-id']));
  }
}
