import { Flags } from '@oclif/core';
import { issuePath } from '../../../api/references.js';
import type { Comment } from '../../../api/types.js';
import { ApiCommand } from '../../../command/api-command.js';
import { issueArg, outputFlag } from '../../../command/flags.js';
import { UserError } from '../../../errors.js';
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
      min: 0,
      dependsOn: ['thread'],
    }),
    recent: Flags.integer({
      description: 'This many threads, those with the latest activity',
      min: 1,
      exclusive: ['roots-only'],
    }),
    'roots-only': Flags.boolean({ description: 'Only the first comment of each thread' }),
    summary: Flags.boolean({ description: 'Cut each text to 200 characters' }),
    full: Flags.boolean({ description: 'Show every reply of resolved threads too' }),
    compact: Flags.boolean({ description: 'Leave empty and repeated fields out of the JSON' }),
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
    if (before && recent === undefined && tail === undefined)
      throw new UserError('--before goes with --recent, or with --thread and --tail.');
    const fold = !flags.full && !since && tail === undefined && !flags['roots-only'];
    const comments = await this.api.get('/api/issues/{issue}/comments', {
      path: issuePath(args.issue),
      query: {
        since,
        thread,
        tail,
        recent,
        summary,
        fold: fold || undefined,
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
    await this.printWithNames(flags.compact ? comments.map(compact) : comments, (directory) =>
      table(comments, {
        ID: (comment) => comment.id,
        PARENT: (comment) => comment.parent_id ?? '-',
        AUTHOR: (comment) => directory.label(comment.author_type, comment.author_id),
        TYPE: (comment) => comment.type,
        CONTENT: (comment) =>
          oneLine(comment.content, 100) + (comment.folded_count ? ` [resolved; ${comment.folded_count} hidden]` : ''),
        CREATED: (comment) => minute(comment.created_at),
      }),
    );
  }
}

function compact({ issue_id: _issue, source_task_id: _task, updated_at, ...rest }: Comment): Partial<Comment> {
  const fields = Object.entries({ ...rest, updated_at: updated_at === rest.created_at ? null : updated_at });
  return Object.fromEntries(
    fields.filter(([, value]) => value !== null && !(Array.isArray(value) && value.length === 0)),
  );
}
