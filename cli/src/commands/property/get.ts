import { propertyOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, propertyArg } from '../../command/flags.js';
import { propertyTable } from '../../views/properties.js';

export default class PropertyGet extends ApiCommand {
  static override summary = 'Show one property';
  static override examples = ['multica property get Severity'];
  static override args = { property: propertyArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(PropertyGet);
    this.print(await propertyOf(this.api, args.property), (property) => propertyTable([property]));
  }
}
