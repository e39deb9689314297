import { ApiCommand } from '../../../../command/api-command.js';
import { commentArg, emojiArg, outputFlag } from '../../../../command/flags.js';

export default class IssueCommentReactionRemove extends ApiCommand {
  static override summary = 'Take back your reaction to a comment';
  static override examples = ['multica issue comment reaction remove <comment id> 👍'];
  static override args = { comment: commentArg, emoji: emojiArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(IssueCommentReactionRemove);
    await this.api.delete('/api/comments/{id}/reactions', { path: { id: args.comment }, body: { emoji: args.emoji } });
    this.confirm({ removed: true }, `Removed your reaction from comment ${args.comment}.`);
  }
}
