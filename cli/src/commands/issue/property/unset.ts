import { propertyOf } from '../../../api/lookups.js';
import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { propertyNameFlag } from '../../../command/property-values.js';

export default class IssuePropertyUnset extends ApiCommand {
  static override summary = "Remove a property's value from an issue";
  static override examples = ['multica issue property unset ACME-12 --name Severity'];
  static override args = { issue: issueArg };
  static override flags = { name: propertyNameFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssuePropertyUnset);
    const { id } = await propertyOf(this.api, flags.name);
    await this.api.delete('/api/issues/{issue}/properties/{id}', { path: { ...issuePath(args.issue), id } });
    this.print({ deleted: true }, () => `${flags.name} is no longer set on ${args.issue}.`);
  }
}
