import { Flags } from '@oclif/core';
import { namedButNotMentioned, withMentions } from '../../../api/mentions.js';
import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { attachmentFlag, attachmentsFrom, withUploads } from '../../../command/attachments.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { readMarkdown } from '../../../command/markdown-input.js';
import { requireGiven, textFlags } from '../../../command/text-input.js';
import { isInTask } from '../../../config/task-context.js';
import { outcomeLines, previewText } from '../../../views/outcomes.js';
import { oneLine } from '../../../views/table.js';

export default class CommentAdd extends ApiCommand {
  static override summary = 'Comment on an issue';
  static override examples = [
    'multica issue comment add ACME-12 --mention Ada --content "Please take a look"',
    'multica issue comment add ACME-12 --parent <comment id> --content-file reply.md --attachment shot.png',
  ];
  static override args = { issue: issueArg };
  static override flags = {
    ...textFlags('content', 'Markdown'),
    parent: Flags.string({ helpValue: 'ID', description: 'The comment to reply to' }),
    attachment: attachmentFlag,
    mention: Flags.string({
      multiple: true,
      helpValue: 'NAME',
      description: 'Start the comment with a mention, which wakes an agent',
    }),
    'dry-run': Flags.boolean({ description: 'Post nothing, and show who it would wake' }),
    output: outputFlag('json'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(CommentAdd);
    const [path, files] = [issuePath(args.issue), attachmentsFrom(flags, (text) => this.say(text))];
    const body = {
      content: await withMentions(
        this.api,
        requireGiven('content', await readMarkdown(flags, 'content')),
        flags.mention,
      ),
      parent_id: flags.parent,
    };
    // An agent names others in plain text on purpose, so as not to wake them.
    for (const { name } of isInTask() ? [] : await namedButNotMentioned(this.api, body.content))
      this.say(oneLine(`A name after @ is only text. To mention ${name}, use --mention "${name}".`));
    if (flags['dry-run']) {
      const preview = await this.api.post('/api/issues/{issue}/comments/trigger-preview', { path, body });
      return this.print(preview, () => previewText(preview, body.content));
    }
    const comment = await withUploads(this.api, files, (attachment_ids) =>
      this.api.post('/api/issues/{issue}/comments', { path, body: { ...body, attachment_ids } }),
    );
    this.confirm(
      comment,
      [`Commented on ${args.issue}.`, ...outcomeLines(comment.trigger_outcomes, comment.content)].join('\n'),
    );
  }
}
