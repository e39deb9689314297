import { Flags } from '@oclif/core';
import { ApiCommand } from '../../command/api-command.js';
import { choiceFlag, outputFlag } from '../../command/flags.js';
import { optionFlag, optionsFrom } from '../../command/property-values.js';
import { PROPERTY_TYPES } from '../../generated/choices.js';
import { propertyTable } from '../../views/properties.js';

export default class PropertyCreate extends ApiCommand {
  static override summary = 'Define a property';
  static override examples = [
    'multica property create --name Severity --type select --option "High:#ef4444" --option Low',
  ];
  static override flags = {
    name: Flags.string({ required: true }),
    type: choiceFlag(PROPERTY_TYPES)({ required: true }),
    description: Flags.string(),
    icon: Flags.string(),
    option: optionFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { flags } = this.read(PropertyCreate);
    const { name, type, description, icon, option } = flags;
    const body = { name, type, description, icon, config: option && optionsFrom(option) };
    this.print(await this.api.post('/api/properties', { body }), (property) => propertyTable([property]));
  }
}
