import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { emojiArg, issueArg, outputFlag } from '../../../command/flags.js';

export default class IssueReactionAdd extends ApiCommand {
  static override summary = 'React to an issue';
  static override examples = ['multica issue reaction add ACME-12 👍'];
  static override args = { issue: issueArg, emoji: emojiArg };
  static override flags = { output: outputFlag('table') };

  async run(): Promise<void> {
    const { args } = this.read(IssueReactionAdd);
    const inputs = { path: issuePath(args.issue), body: { emoji: args.emoji } };
    this.confirm(await this.api.post('/api/issues/{issue}/reactions', inputs), `Reacted to ${args.issue}.`);
  }
}
