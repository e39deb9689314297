import { ApiCommand } from '../../../../command/api-command.js';
import { commentArg, emojiArg, outputFlag } from '../../../../command/flags.js';

export default class IssueCommentReactionAdd extends ApiCommand {
  static override summary = 'React to a comment';
  static override examples = ['multica issue comment reaction add <comment id> 👍'];
  static override args = { comment: commentArg, emoji: emojiArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(IssueCommentReactionAdd);
    const inputs = { path: { id: args.comment }, body: { emoji: args.emoji } };
    this.confirm(await this.api.post('/api/comments/{id}/reactions', inputs), `Reacted to comment ${args.comment}.`);
  }
}
