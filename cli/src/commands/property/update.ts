import { Flags } from '@oclif/core';
import { propertyOf } from '../../api/lookups.js';
import { optionsOf } from '../../api/types.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, propertyArg, someChange } from '../../command/flags.js';
import { optionFlag, optionsFrom } from '../../command/property-values.js';
import { propertyTable } from '../../views/properties.js';

export default class PropertyUpdate extends ApiCommand {
  static override summary = 'Change a property';
  static override description = '--option replaces the list. Issues keep the options whose names stay.';
  static override examples = ['multica property update Severity --option High --option Medium --option Low'];
  static override args = { property: propertyArg };
  static override flags = {
    name: Flags.string(),
    description: Flags.string(),
    icon: Flags.string(),
    option: optionFlag,
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(PropertyUpdate);
    const { option, ...fields } = someChange({
      name: flags.name,
      description: flags.description,
      icon: flags.icon,
      option: flags.option,
    });
    const current = await propertyOf(this.api, args.property);
    const body = { ...fields, config: option && optionsFrom(option, optionsOf(current)) };
    this.print(await this.api.patch('/api/properties/{id}', { path: { id: current.id }, body }), (property) =>
      propertyTable([property]),
    );
  }
}
