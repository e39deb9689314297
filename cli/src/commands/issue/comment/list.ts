import { Flags } from '@oclif/core';
import { issuePath } from '../../../api/references.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { minute, oneLine, table } from '../../../views/table.js';

export default class CommentList extends ApiCommand {
  static override summary = "List an issue's comments, oldest first";
  static override examples = [
    'multica issue comment list ACME-12',
    'multica issue comment list ACME-12 --thread <comment id> --tail 30',
  ];
  static override args = { issue: issueArg };
  static override flags = {
    since: Flags.string({ helpValue: 'TIME', description: 'Only comments after this RFC 3339 time' }),
    thread: Flags.string({
      helpValue: 'ID',
      description: 'Only the thread that holds this comment',
      exclusive: ['recent', 'roots-only'],
    }),
    tail: Flags.integer({
      description: 'With --thread: its root and this many of its newest replies',
      dependsOn: ['thread'],
    }),
    recent: Flags.integer({
      description: 'This many threads, those with the latest activity',
      exclusive: ['roots-only'],
    }),
    'roots-only': Flags.boolean({ description: 'Only the first comment of each thread' }),
    summary: Flags.boolean({ description: 'Cut each text to 200 characters' }),
    before: Flags.string({
      helpValue: 'TIME',
      description: 'From the cursor of the page before',
      dependsOn: ['before-id'],
    }),
    'before-id': Flags.string({ helpValue: 'ID', description: 'From the same cursor', dependsOn: ['before'] }),
    output: outputFlag('table'),
  };

  async run(): Promise<void> {
    const { args, flags } = this.read(CommentList);
    const { since, thread, tail, recent, summary, before } = flags;
    const comments = await this.api.get('/api/issues/{issue}/comments', {
      path: issuePath(args.issue),
      query: {
        since,
        thread,
        tail,
        recent,
        summary,
        before,
        before_id: flags['before-id'],
        roots_only: flags['roots-only'],
      },
      onHeaders: ({
        'x-multica-next-before': time,
        'x-multica-next-before-id': id,
        'x-comments-truncated': truncated,
      }) => {
        // Scripts parse this line.
        if (time)
          this.say(`Next ${thread ? 'reply' : 'thread'} cursor: --before ${String(time)} --before-id ${String(id)}`);
        if (truncated) this.say('This issue has more comments than one list holds. Page through them with --recent.');
      },
    });
    await this.printWithNames(comments, (directory) =>
      table(comments, {
        ID: (comment) => comment.id,
        PARENT: (comment) => comment.parent_id ?? '-',
        AUTHOR: (comment) => directory.label(comment.author_type, comment.author_id),
        TYPE: (comment) => comment.type,
        CONTENT: (comment) => oneLine(comment.content, 100),
        CREATED: (comment) => minute(comment.created_at),
      }),
    );
  }
}
