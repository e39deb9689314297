import { issuePath } from '../../api/references.js';
import { ApiCommand } from '../../command/api-command.js';
import { issueArg, outputFlag } from '../../command/flags.js';
import { minute, table } from '../../views/table.js';

export default class AttachmentList extends ApiCommand {
  static override summary = 'List the files attached to an issue and its comments';
  static override examples = ['multica attachment list ACME-12'];
  static override args = { issue: issueArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(AttachmentList);
    this.print(await this.api.get('/api/issues/{issue}/attachments', { path: issuePath(args.issue) }), (files) =>
      table(files, {
        ID: (file) => file.id,
        FILENAME: (file) => file.filename,
        TYPE: (file) => file.content_type,
        BYTES: (file) => file.size_bytes,
        CREATED: (file) => minute(file.created_at),
      }),
    );
  }
}
