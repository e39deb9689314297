import { oneBatch, type Counted } from '../database/one-batch.js';
import { raw, sql, type Queryable, type Sql } from '../database/sql.js';
import type { Tx } from '../database/tx.js';
import type { Instant } from '../time.js';
import type { Recorded } from './event.js';

export type Logged = Recorded & { position: number };

/** `meets` holds the answers to the listeners' conditions. */
export type Pending = Logged & Counted & { meets: boolean[] };

const ATTEMPTS_BEFORE_PARKING = 5;

export const EVENT_COLUMNS = raw(`e.position, e.id, e.workspace_id, e.stream_id, e.type, e.version, e.actor_type,
  e.actor_id, e.originator_id, e.task_id, e.caused_by, e.occurred_at, e.erased, e.payload`);

/** A generous guess at the bytes of the event `e`, made without unpacking it. */
export const EVENT_BYTES = raw(`CASE WHEN pg_column_compression(e.payload) IS NULL THEN pg_column_size(e.payload)
  ELSE least(pg_column_size(e.payload) * 256::bigint, 2097152) END`);

/** Whoever holds this is the only one handling the workspace's events. It is taken before any row lock. */
export function lockRelay(tx: Tx, workspaceId: string): void {
  tx.send(sql`SELECT pg_advisory_xact_lock(hashtextextended(${workspaceId}, 0))`);
}

/**
 * Takes the workspace's relay lock, then its oldest pending events. It reads what is in the outbox rather than
 * what follows a cursor, which would skip slow commits. A failed event holds back only its own stream.
 */
export function takePending(tx: Tx, workspaceId: string, limit: number, conditions: Sql): Promise<Pending[]> {
  lockRelay(tx, workspaceId);
  return tx.rows(
    oneBatch(
      sql`
    SELECT ${EVENT_COLUMNS}, ${conditions} AS meets, ${EVENT_BYTES} AS bytes
    FROM (
      SELECT o.position FROM outbox o
      WHERE o.workspace_id = ${workspaceId}
        AND NOT EXISTS (
          SELECT FROM outbox failed
          WHERE failed.stream_id = o.stream_id AND failed.position <= o.position AND failed.attempts > 0
            AND (failed.parked_at IS NOT NULL OR failed.retry_at > clock_now()))
      ORDER BY o.position LIMIT ${limit}
    ) pending
    JOIN events e USING (position)`,
      'position',
    ),
  );
}

/** Removes the entries, and gives each event the workspace's next `seq`. */
export function markRelayed(tx: Tx, workspaceId: string, events: readonly Logged[]): void {
  const positions = events.map((event) => event.position);
  tx.send(sql`
    WITH removed AS (
      DELETE FROM outbox WHERE workspace_id = ${workspaceId} AND position = ANY(${positions}::bigint[])
    ), counter AS (
      INSERT INTO event_counters AS c VALUES (${workspaceId}, ${positions.length})
      ON CONFLICT (workspace_id) DO UPDATE SET last_seq = c.last_seq + excluded.last_seq
      RETURNING workspace_id, last_seq - ${positions.length} AS before
    )
    INSERT INTO event_sequence (workspace_id, seq, position)
    SELECT workspace_id, before + n, position
    FROM counter, unnest(${positions}::bigint[]) WITH ORDINALITY AS relayed(position, n)`);
}

/** Counts a failure and delays the next attempt. Says whether the event is now parked. */
export async function markFailed(db: Queryable, event: Logged, reason: string): Promise<boolean> {
  const entry = await db.row<{ parked: boolean }>(sql`
    UPDATE outbox SET
      attempts = attempts + 1,
      last_error = ${reason},
      retry_at = clock_now() + interval '100 ms' * 2 ^ least(attempts, 10),
      parked_at = CASE WHEN attempts + 1 >= ${ATTEMPTS_BEFORE_PARKING} THEN clock_now() END
    WHERE workspace_id = ${event.workspace_id} AND position = ${event.position}
    RETURNING parked_at IS NOT NULL AS parked`);
  return entry?.parked ?? false;
}

export async function workspacesWithPendingEvents(db: Queryable): Promise<string[]> {
  const rows = await db.rows<{ workspace_id: string }>(
    sql`SELECT DISTINCT workspace_id FROM outbox WHERE parked_at IS NULL`,
  );
  return rows.map((row) => row.workspace_id);
}

export interface ParkedEvent {
  id: string;
  type: string;
  workspace_id: string;
  stream_id: string;
  attempts: number;
  last_error: string;
  parked_at: Instant;
}

export interface OutboxReport {
  pending: number;
  parked: ParkedEvent[];
}

export async function reportOutbox(db: Queryable): Promise<OutboxReport> {
  const { pending } = await db.one<{ pending: number }>(
    sql`SELECT count(*) AS pending FROM outbox WHERE parked_at IS NULL`,
  );
  const parked = await db.rows<ParkedEvent>(sql`
    SELECT e.id, e.type, e.workspace_id, e.stream_id, o.attempts, o.last_error, o.parked_at
    FROM outbox o JOIN events e USING (position)
    WHERE o.attempts > 0 AND o.parked_at IS NOT NULL
    ORDER BY o.position`);
  return { pending, parked };
}

/** Makes parked events pending again. Returns the workspace of each. */
export async function unpark(db: Queryable): Promise<string[]> {
  const rows = await db.rows<{ workspace_id: string }>(sql`
    UPDATE outbox SET attempts = 0, retry_at = NULL, parked_at = NULL
    WHERE attempts > 0 AND parked_at IS NOT NULL
    RETURNING workspace_id`);
  return rows.map((row) => row.workspace_id);
}

/** How many events of these types wait on one stream, and whether a parked event holds it up. */
export const countUnrelayed = (
  db: Queryable,
  workspaceId: string,
  streamId: string,
  types: readonly string[],
): Promise<{ count: number; parked: boolean }> =>
  db.one(sql`
    SELECT count(*) FILTER (WHERE (SELECT type FROM events WHERE position = o.position) = ANY(${types})) AS count,
           coalesce(bool_or(o.parked_at IS NOT NULL), false) AS parked
    FROM outbox o WHERE o.workspace_id = ${workspaceId} AND o.stream_id = ${streamId}`);
