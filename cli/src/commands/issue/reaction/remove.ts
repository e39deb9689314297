import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { emojiArg, issueArg, outputFlag } from '../../../command/flags.js';

export default class IssueReactionRemove extends ApiCommand {
  static override summary = 'Take back your reaction to an issue';
  static override examples = ['multica issue reaction remove ACME-12 👍'];
  static override args = { issue: issueArg, emoji: emojiArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(IssueReactionRemove);
    await this.api.delete('/api/issues/{issue}/reactions', {
      path: issuePath(args.issue),
      body: { emoji: args.emoji },
    });
    this.confirm({ removed: true }, `Removed your reaction from ${args.issue}.`);
  }
}
