import { oneBatch, type Counted } from '../database/one-batch.js';
import { sql, type Queryable, type Sql } from '../database/sql.js';
import type { EventType, Recorded } from './event.js';
import { EVENT_BYTES, EVENT_COLUMNS } from './outbox.js';

// The relay numbers a workspace's events under its lock, so they become visible in order and with no gap.

export type Numbered<T extends EventType = EventType> = Recorded<T> & { seq: number };

/** `shownBytes` is what the reader will load for the event `e`, beyond the event itself. */
export const readEventsAfter = (
  db: Queryable,
  workspaceId: string,
  after: number,
  limit: number,
  shownBytes: Sql,
): Promise<(Numbered & Counted)[]> =>
  db.rows(
    oneBatch(
      sql`
    SELECT s.seq, ${EVENT_COLUMNS}, ${EVENT_BYTES} + ${shownBytes} AS bytes
    FROM (SELECT seq, position FROM event_sequence WHERE workspace_id = ${workspaceId} AND seq > ${after} ORDER BY seq LIMIT ${limit}) s
    JOIN events e USING (position)`,
      'seq',
    ),
  );

export const readLastSeqs = (
  db: Queryable,
  workspaceIds: string[],
): Promise<{ workspace_id: string; last_seq: number }[]> =>
  db.rows(sql`SELECT workspace_id, last_seq FROM event_counters WHERE workspace_id = ANY(${workspaceIds}::uuid[])`);
