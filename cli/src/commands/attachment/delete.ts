import { ApiCommand } from '../../command/api-command.js';
import { attachmentArg, outputFlag } from '../../command/flags.js';

export default class AttachmentDelete extends ApiCommand {
  static override summary = 'Delete an attachment';
  static override examples = ['multica attachment delete <attachment id>'];
  static override args = { attachment: attachmentArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(AttachmentDelete);
    const id = args.attachment;
    await this.api.delete('/api/attachments/{id}', { path: { id } });
    this.print({ id, deleted: true }, () => `Deleted attachment ${id}.`);
  }
}
