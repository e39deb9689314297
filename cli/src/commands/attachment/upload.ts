import { Args, Flags } from '@oclif/core';
import { upload } from '../../api/transfer.js';
import { ApiCommand } from '../../command/api-command.js';
import { externalFileFlag, fileToUpload } from '../../command/local-file.js';
import { UserError } from '../../errors.js';

export default class AttachmentUpload extends ApiCommand {
  static override summary = 'For an agent: send a file with its reply in a chat, and print Markdown for it as JSON';
  static override examples = ['multica attachment upload chart.png'];
  static override args = { path: Args.string({ required: true, description: 'The file' }) };
  static override flags = {
    task: Flags.string({ helpValue: 'ID', description: 'By default the run that calls this' }),
    'allow-external-file': externalFileFlag,
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(AttachmentUpload);
    const task_id = flags.task || process.env.MULTICA_TASK_ID;
    if (!task_id)
      throw new UserError(
        'This is for an agent that is answering a chat. Elsewhere, use --attachment on the command that writes.',
      );
    const file = fileToUpload(args.path, flags['allow-external-file']);
    const { id, filename, markdown_url, content_type } = await upload(this.api, '/api/upload-file', file, { task_id });
    const label = filename.replace(/[\\`*_[\]<>&]/g, '\\$&');
    const markdown = `${content_type.startsWith('image/') ? '!' : '!file'}[${label}](${markdown_url})`;
    this.printLine(JSON.stringify({ id, filename, markdown_url, markdown }, null, 2));
  }
}
