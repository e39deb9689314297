import { Flags } from '@oclif/core';
import { allProperties } from '../../../api/lookups.js';
import { byIdOrName, issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { propertyNameFlag, propertyValueFrom } from '../../../command/property-values.js';
import { valueRows, valueTable } from '../../../views/properties.js';

export default class IssuePropertySet extends ApiCommand {
  static override summary = 'Set a property on an issue';
  static override examples = ['multica issue property set ACME-12 --name Severity --value High'];
  static override args = { issue: issueArg };
  static override flags = {
    name: propertyNameFlag,
    value: Flags.string({
      required: true,
      description: 'Options and members by name; several are separated by commas',
    }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssuePropertySet);
    const all = await allProperties(this.api);
    const property = byIdOrName(all, flags.name, 'property');
    const { properties } = await this.api.put('/api/issues/{issue}/properties/{id}', {
      path: { ...issuePath(args.issue), id: property.id },
      body: { value: await propertyValueFrom(this.api, property, flags.value) },
    });
    this.print(await valueRows(this.api, all, properties), valueTable);
  }
}
