import { Flags } from '@oclif/core';
import { labelIdOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { labelArg, outputFlag, someChange } from '../../command/flags.js';
import { labelTable } from '../../views/labels.js';

export default class LabelUpdate extends ApiCommand {
  static override summary = 'Change a label';
  static override examples = ['multica label update bug --name defect'];
  static override args = { label: labelArg };
  static override flags = {
    name: Flags.string(),
    color: Flags.string({ helpValue: 'RRGGBB' }),
    description: Flags.string(),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(LabelUpdate);
    const body = someChange({ name: flags.name, color: flags.color, description: flags.description });
    const id = await labelIdOf(this.api, args.label);
    this.print(await this.api.put('/api/labels/{id}', { path: { id }, body }), (label) => labelTable([label]));
  }
}
