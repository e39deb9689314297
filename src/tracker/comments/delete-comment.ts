import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { sql } from '../../platform/database/sql.js';
import { Commands } from '../../platform/events/commands.js';
import { erase } from '../../platform/events/erase.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { lockRelay } from '../../platform/events/outbox.js';
import { checkMayChange, lockComment } from './comment-queries.js';

@Injectable()
export class DeleteComment {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  execute(actor: Actor, id: string): Promise<void> {
    return this.commands.run(actor, async (tx) => {
      lockRelay(tx, actor.workspaceId);
      const { issue, comment } = await lockComment(tx, actor, id);
      checkMayChange(actor, comment);

      const doomed = await tx.rows<{ id: string }>(sql`
        WITH RECURSIVE doomed AS (
          SELECT ${id}::uuid AS id UNION ALL SELECT c.id FROM doomed JOIN comments c ON c.parent_id = doomed.id
        )
        TABLE doomed`);
      const ids = doomed.map((one) => one.id);
      erase(
        tx,
        sql`e.stream_id = ${issue.id} AND e.type <> 'comment:deleted' AND e.payload ->> 'comment_id' = ANY(${ids})`,
        ids,
      );
      await this.events.append(tx, [
        draft(authorOf(actor), 'comment:deleted', issue.id, { comment_id: id, comment_ids: ids }),
      ]);
    });
  }
}
