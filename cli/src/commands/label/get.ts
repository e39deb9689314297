import { labelIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { labelArg, outputFlag } from '../../command/flags.js';
import { labelTable } from '../../views/labels.js';

export default class LabelGet extends ApiCommand {
  static override summary = 'Show one label';
  static override examples = ['multica label get bug'];
  static override args = { label: labelArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(LabelGet);
    const id = await labelIdOf(this.api, args.label);
    this.print(await this.api.get('/api/labels/{id}', { path: { id } }), (label) => labelTable([label]));
  }
}
