import { basename } from 'node:path';
import { Flags } from '@oclif/core';
import { download } from '../../api/transfer.js';
import { ApiCommand } from '../../command/api-command.js';
import { attachmentArg } from '../../command/flags.js';
import { saveFile } from '../../command/save-file.js';
import { withProgress } from '../../views/progress.js';

export default class AttachmentDownload extends ApiCommand {
  static override summary = 'Download an attachment, and print where it is as JSON';
  static override description = 'It never replaces a file: if another has its name, a number is added.';
  static override examples = ['multica attachment download <attachment id> -o downloads'];
  static override args = { attachment: attachmentArg };
  static override flags = {
    'output-dir': Flags.string({ char: 'o', default: '.', helpValue: 'DIR', description: 'Created if it is missing' }),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(AttachmentDownload);
    const { id, filename, download_url, size_bytes } = await this.api.get('/api/attachments/{id}', {
      path: { id: args.attachment },
    });
    const bytes = withProgress(download(this.api, download_url), filename, size_bytes);
    const { path, size } = await saveFile(flags['output-dir'] || '.', filename, bytes);
    this.say(`Saved ${path}.`);
    this.printLine(JSON.stringify({ id, filename: basename(path), path, size: String(size) }, null, 2));
  }
}
