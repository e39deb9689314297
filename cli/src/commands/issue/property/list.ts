import { allProperties } from '../../../api/lookups.js';
import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { valueRows, valueTable } from '../../../views/properties.js';

export default class IssuePropertyList extends ApiCommand {
  static override summary = "List an issue's property values";
  static override examples = ['multica issue property list ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(IssuePropertyList);
    const [issue, properties] = await Promise.all([
      this.api.get('/api/issues/{issue}', { path: issuePath(args.issue) }),
      allProperties(this.api),
    ]);
    this.print(await valueRows(this.api, properties, issue.properties), valueTable);
  }
}
