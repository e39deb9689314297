import { Injectable } from '@nestjs/common';
import type { Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { sql, type Sql } from '../../platform/database/sql.js';
import { EventStore } from '../../platform/events/event-store.js';
import type { CountDto } from '../../platform/http/common.dto.js';
import { wholeSeconds } from '../../platform/time.js';
import type { InboxItemDto } from './inbox.dto.js';

const inInboxOf = ({ userId, workspaceId }: Actor): Sql =>
  sql`n.recipient_id = ${userId} AND n.workspace_id = ${workspaceId} AND NOT n.archived`;

@Injectable()
export class Inbox {
  constructor(
    private readonly db: Database,
    events: EventStore,
  ) {
    events.addStep('member:removed', async (tx, { workspace_id, payload }) => {
      tx.send(sql`DELETE FROM inbox_items WHERE recipient_id = ${payload.user_id} AND workspace_id = ${workspace_id}`);
    });
    events.addStep('comment:deleted', async (tx, { stream_id, payload }) => {
      tx.send(
        sql`DELETE FROM inbox_items WHERE issue_id = ${stream_id} AND details ->> 'comment_id' = ANY(${payload.comment_ids})`,
      );
    });
  }

  async list(actor: Actor): Promise<InboxItemDto[]> {
    const items = await this.db.rows<InboxItemDto>(sql`
      SELECT n.id, n.workspace_id, 'member' AS recipient_type, n.recipient_id, n.type, n.severity, n.issue_id, n.title,
             n.body, n.read, n.archived, n.created_at, n.actor_type, n.actor_id, n.details,
             (SELECT status FROM issues WHERE id = n.issue_id) AS issue_status
      FROM inbox_items n WHERE ${inInboxOf(actor)}
      ORDER BY n.created_at DESC, n.id DESC`);
    for (const item of items) item.created_at = wholeSeconds(item.created_at);
    return items;
  }

  countUnread(actor: Actor): Promise<CountDto> {
    return this.db.one(sql`SELECT count(*) FROM inbox_items n WHERE ${inInboxOf(actor)} AND NOT n.read`);
  }
}
