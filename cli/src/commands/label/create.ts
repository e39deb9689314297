import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { labelTable } from '../../views/labels.js';

export default class LabelCreate extends ApiCommand {
  static override summary = 'Create a label';
  static override examples = ['multica label create --name bug --color "#ef4444"'];
  static override flags = {
    name: Flags.string({ required: true }),
    color: Flags.string({ required: true, helpValue: 'RRGGBB' }),
    description: Flags.string(),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(LabelCreate);
    const { name, color, description } = flags;
    this.print(await this.api.post('/api/labels', { body: { name, color, description } }), (label) =>
      labelTable([label]),
    );
  }
}
