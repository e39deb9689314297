import type { AgentAccess } from '../../agents/agents/agent-access.js';
import { oneBatch, type Counted } from '../../platform/database/one-batch.js';
import { asFilter, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { EventType } from '../../platform/events/event.js';
import type { Numbered } from '../../platform/events/sequence.js';

/** An event with all that it takes to show it, and to judge who may see it. */
export type Stored<T extends EventType = EventType> = Numbered<T> & {
  /** The comment or description that it wrote, as that reads now: what someone has edited out is not given again. */
  text: string | null;
  /** The agent that it is about. */
  agent: (AgentAccess & { id: string }) | null;
  issue_prefix: string;
};

/** One batch of the first `limit` events of these types whose place `s` in the sequence meets `range`. */
export const readStored = (
  db: Queryable,
  workspaceId: string,
  range: Sql,
  types: readonly string[],
  limit: number,
): Promise<(Stored & Counted)[]> =>
  db.rows(
    oneBatch(
      sql`SELECT *, coalesce(octet_length(text), 0) AS bytes FROM (
    SELECT e.seq, e.id, e.stream_id, e.type, e.actor_type, e.actor_id, e.task_id, e.occurred_at, e.erased,
           jsonb_set(e.payload - '{content,mentions,handoff_note}'::text[] #- '{issue,description}',
                     '{changes,description}', 'null', false) AS payload,
           CASE WHEN e.type IN ('comment:created', 'comment:updated')
                  THEN (SELECT content FROM comments WHERE id = (e.payload ->> 'comment_id')::uuid)
                WHEN e.type = 'issue:created' OR e.payload #> '{changes,description}' IS NOT NULL
                  THEN (SELECT description FROM issues WHERE id = e.stream_id) END AS text,
           (SELECT jsonb_build_object('id', id, 'owner_id', owner_id, 'permission_mode', permission_mode,
                                      'invocation_targets', invocation_targets)
            FROM agents WHERE id = CASE WHEN e.type LIKE 'agent:%' THEN e.stream_id
                                        WHEN e.type LIKE 'task:%' THEN (e.payload ->> 'agent_id')::uuid END) AS agent,
           (SELECT issue_prefix FROM workspaces WHERE id = ${workspaceId})
    FROM (
      SELECT s.seq, e.* FROM event_sequence s,
        LATERAL (SELECT * FROM events WHERE position = s.position AND ${asFilter(sql`type = ANY(${types}::text[])`)} LIMIT 1) e
      WHERE s.workspace_id = ${workspaceId} AND ${range} ORDER BY s.seq LIMIT ${limit}
    ) e OFFSET 0) stored`,
      'seq',
    ),
  );
