import { jsonb, sql, type Queryable } from '../../platform/database/sql.js';
import type { ActorType } from '../../platform/events/event.js';
import type { Instant } from '../../platform/time.js';
import { wakes, type Mention } from '../../tracker/mentions/mentions.js';
import { wasAccepted, type Verdict } from './decision.js';
import type { Target } from './route.js';

interface Thread {
  root_author_type: ActorType | null;
  root_mentions: Mention[] | null;
  root_verdicts: Verdict[] | null;
  last_agent_id: string | null;
}

/** For each reply, the agents of its thread as it stood when the reply was written. */
export async function findThreadAgents(
  db: Queryable,
  replies: { thread_id: string; at: Instant }[],
): Promise<Target[][]> {
  if (replies.length === 0) return [];
  const threads = await db.rows<Thread>(sql`
    SELECT root.author_type AS root_author_type, root.mentions AS root_mentions,
           (SELECT targets FROM trigger_decisions d
            WHERE d.comment_id = r.thread_id AND d.targets <> '[]' AND d.cause IN ('comment', 'comment_edit')
              AND d.created_at >= root.written_at
            ORDER BY d.created_at DESC LIMIT 1) AS root_verdicts,
           (SELECT author_id FROM comments c
            WHERE c.thread_id = r.thread_id AND c.author_type = 'agent' AND c.created_at < r.at
            ORDER BY c.created_at DESC LIMIT 1) AS last_agent_id
    FROM ROWS FROM (jsonb_to_recordset(${jsonb(replies)}) AS (thread_id uuid, at timestamptz)) WITH ORDINALITY r(thread_id, at, n)
    LEFT JOIN comments root ON root.id = r.thread_id
    ORDER BY r.n`);
  return threads.map(agentsOf);
}

/** The first that exists: whom a person's root mentions first, whom it was routed to, or the agent that spoke last. */
function agentsOf({ root_author_type, root_mentions, root_verdicts, last_agent_id }: Thread): Target[] {
  if (root_author_type === 'member') {
    const mentioned = root_mentions?.find(wakes);
    if (mentioned) return [mentioned];
    const routed = root_verdicts?.filter(wasAccepted) ?? [];
    if (routed.length > 0) return routed.map(({ target_type: type, target_id: id }) => ({ type, id }));
  }
  return last_agent_id ? [{ type: 'agent', id: last_agent_id }] : [];
}
