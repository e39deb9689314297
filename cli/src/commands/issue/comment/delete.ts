import { ApiCommand } from '../../../command/api-command.js';
import { commentArg } from '../../../command/flags.js';

export default class CommentDelete extends ApiCommand {
  static override summary = 'Delete a comment and its replies, and cancel their runs';
  static override examples = ['multica issue comment delete <comment id>'];
  static override args = { comment: commentArg };

  async run(): Promise<void> {
    const id = this.read(CommentDelete).args.comment;
    await this.api.delete('/api/comments/{id}', { path: { id } });
    this.say(`Deleted comment ${id}.`);
  }
}
