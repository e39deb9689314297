import { Flags } from '@oclif/core';
import type { Property } from '../../api/types.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag } from '../../command/flags.js';
import { optionFlag, optionsFrom } from '../../command/property-values.js';
import { propertyTable } from '../../views/properties.js';

export default class PropertyCreate extends ApiCommand {
  static override summary = 'Define a property';
  static override examples = [
    'multica property create --name Severity --type select --option "High:#ef4444" --option Low',
  ];
  static override flags = {
    name: Flags.string({ required: true }),
    type: Flags.string({
      required: true,
      helpValue: 'text|number|select|multi_select|date|checkbox|url|actor|multi_actor',
    }),
    description: Flags.string(),
    icon: Flags.string(),
    option: optionFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(PropertyCreate);
    const { name, description, icon, option } = flags;
    const body = {
      name,
      type: flags.type as Property['type'],
      description,
      icon,
      config: option && optionsFrom(option),
    };
    this.print(await this.api.post('/api/properties', { body }), (property) => propertyTable([property]));
  }
}
