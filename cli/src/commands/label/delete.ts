import { labelIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { labelArg, outputFlag } from '../../command/flags.js';

export default class LabelDelete extends ApiCommand {
  static override summary = 'Delete a label, and take it off every issue';
  static override examples = ['multica label delete bug'];
  static override args = { label: labelArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(LabelDelete);
    const id = await labelIdOf(this.api, args.label);
    await this.api.delete('/api/labels/{id}', { path: { id } });
    this.print({ id, deleted: true }, () => `Deleted label ${id}.`);
  }
}
