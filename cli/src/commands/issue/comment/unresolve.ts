import { ApiCommand } from '../../../command/api-command.js';
import { commentArg, outputFlag } from '../../../command/flags.js';

export default class IssueCommentUnresolve extends ApiCommand {
  static override summary = 'Reopen a resolved thread';
  static override examples = ['multica issue comment unresolve <comment id>'];
  static override args = { comment: commentArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(IssueCommentUnresolve);
    const comment = await this.api.delete('/api/comments/{id}/resolve', { path: { id: args.comment } });
    this.confirm(comment, `Reopened comment ${comment.id}.`);
  }
}
