import { ApiCommand } from '../../../command/api-command.js';
import { commentArg, outputFlag } from '../../../command/flags.js';

export default class IssueCommentResolve extends ApiCommand {
  static override summary = 'Resolve a thread, with this comment as its conclusion';
  static override examples = ['multica issue comment resolve <comment id>'];
  static override args = { comment: commentArg };
  static override flags = { output: outputFlag('json') };

  async run(): Promise<void> {
    const { args } = this.read(IssueCommentResolve);
    const comment = await this.api.post('/api/comments/{id}/resolve', { path: { id: args.comment } });
    this.confirm(comment, `Resolved comment ${comment.id}.`);
  }
}
