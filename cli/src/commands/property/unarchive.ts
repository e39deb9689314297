import { propertyOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, propertyArg } from '../../command/flags.js';
import { oneLine } from '../../views/table.js';

export default class PropertyUnarchive extends ApiCommand {
  static override summary = 'Bring an archived property back';
  static override examples = ['multica property unarchive Severity'];
  static override args = { property: propertyArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(PropertyUnarchive);
    const { id } = await propertyOf(this.api, args.property);
    const property = await this.api.patch('/api/properties/{id}', { path: { id }, body: { archived: false } });
    this.print(property, () => `Restored ${oneLine(property.name)}.`);
  }
}
