import { ApiCommand } from '../../../command/api-command.js';
import { commentArg, outputFlag } from '../../../command/flags.js';
import { readMarkdown } from '../../../command/markdown-input.js';
import { requireGiven, textFlags } from '../../../command/text-input.js';
import { outcomeLines } from '../../../views/outcomes.js';

export default class CommentEdit extends ApiCommand {
  static override summary = "Replace a comment's text";
  static override description =
    'Its unfinished runs are cancelled, and the new text wakes agents as if you had just posted it.';
  static override examples = ['multica issue comment edit <comment id> --content "Only the login page"'];
  static override args = { comment: commentArg };
  static override flags = { ...textFlags('content', 'Markdown'), output: outputFlag('json') };

  async run(): Promise<void> {
    const { args, flags } = this.read(CommentEdit);
    const comment = await this.api.put('/api/comments/{id}', {
      path: { id: args.comment },
      body: { content: requireGiven('content', await readMarkdown(flags, 'content')) },
    });
    this.confirm(
      comment,
      [`Edited comment ${comment.id}.`, ...outcomeLines(comment.trigger_outcomes, comment.content)].join('\n'),
    );
  }
}
