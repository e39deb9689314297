import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { metadataKeyFlag } from '../../../command/metadata-values.js';
import { UserError } from '../../../errors.js';
import { metadataTable } from '../../../views/issues.js';

export default class IssueMetadataGet extends ApiCommand {
  static override summary = "Show one value of an issue's metadata";
  static override examples = ['multica issue metadata get ACME-12 --key pr'];
  static override args = { issue: issueArg };
  static override flags = { key: metadataKeyFlag, output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(IssueMetadataGet);
    const { metadata } = await this.api.get('/api/issues/{issue}/metadata', { path: issuePath(args.issue) });
    if (!Object.hasOwn(metadata, flags.key)) throw new UserError(`${args.issue} has no metadata named "${flags.key}".`);
    this.print(metadata[flags.key], (value) => metadataTable({ [flags.key]: value }));
  }
}
