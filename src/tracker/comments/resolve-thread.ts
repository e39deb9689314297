import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { sql } from '../../platform/database/sql.js';
import { Commands } from '../../platform/events/commands.js';
import { authorOfEvent, draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { lockComment } from './comment-queries.js';
import { showComment } from './comment-views.js';
import type { CommentDto } from './comment.dto.js';

/** A thread has at most one mark: on its root, or on the reply that concludes it. */
@Injectable()
export class ResolveThread {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {
    events.addStep('comment:created', async (tx, event) => {
      if (!event.payload.reopens) return;
      await events.append(tx, [
        draft(authorOfEvent(event), 'comment:unresolved', event.stream_id, { comment_id: event.payload.thread_id }),
      ]);
    });
  }

  execute(actor: Actor, id: string, resolved: boolean): Promise<CommentDto> {
    return this.commands.run(actor, async (tx) => {
      const { issue, comment } = await lockComment(tx, actor, id);
      if (resolved !== (comment.resolved_at !== null)) {
        const marks = await tx.rows<{ comment_id: string }>(
          sql`SELECT id AS comment_id FROM comments WHERE thread_id = ${comment.thread_id} AND resolved_at IS NOT NULL`,
        );
        await this.events.append(tx, [
          ...marks.map((mark) => draft(authorOf(actor), 'comment:unresolved', issue.id, mark)),
          ...(resolved ? [draft(authorOf(actor), 'comment:resolved', issue.id, { comment_id: id })] : []),
        ]);
      }
      return showComment(tx, id);
    });
  }
}
