import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { metadataKeyFlag } from '../../../command/metadata-values.js';
import { metadataTable } from '../../../views/issues.js';

export default class IssueMetadataDelete extends ApiCommand {
  static override summary = "Remove a value from an issue's metadata";
  static override examples = ['multica issue metadata delete ACME-12 --key pr'];
  static override args = { issue: issueArg };
  static override flags = { key: metadataKeyFlag, output: outputFlag('table') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueMetadataDelete);
    const path = { ...issuePath(args.issue), key: flags.key };
    this.print((await this.api.delete('/api/issues/{issue}/metadata/{key}', { path })).metadata, metadataTable);
  }
}
