import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { metadataTable } from '../../../views/issues.js';

export default class IssueMetadataList extends ApiCommand {
  static override summary = "List an issue's metadata";
  static override examples = ['multica issue metadata list ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(IssueMetadataList);
    const { metadata } = await this.api.get('/api/issues/{issue}/metadata', { path: issuePath(args.issue) });
    this.print(metadata, metadataTable);
  }
}
