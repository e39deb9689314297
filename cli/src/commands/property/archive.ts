import { propertyOf } from '../../api/lookups.js';
import { ApiCommand } from '../../command/api-command.js';
import { outputFlag, propertyArg } from '../../command/flags.js';
import { oneLine } from '../../views/table.js';

export default class PropertyArchive extends ApiCommand {
  static override summary = 'Archive a property. Issues keep their values';
  static override examples = ['multica property archive Severity'];
  static override args = { property: propertyArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(PropertyArchive);
    const { id } = await propertyOf(this.api, args.property);
    const property = await this.api.patch('/api/properties/{id}', { path: { id }, body: { archived: true } });
    this.print(property, () => `Archived ${oneLine(property.name)}.`);
  }
}
