import { withinBytes } from '../../platform/collections.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import type { Task } from '../queue/task.js';

const MAX_BYTES = 8 * 1024 * 1024;
/** So few are handed out without the round trip that weighs them. */
export const ALWAYS_FIT = 4;

/** The first tasks, until their texts and skills come to 8 MiB. The rest stay queued for the next claim. */
export async function fittingOneClaim<T extends Task>(db: Queryable, tasks: T[]): Promise<T[]> {
  const rows = await db.rows<{ id: string; bytes: number }>(sql`
    SELECT t.id, coalesce(octet_length(t.handoff_note), 0) + coalesce(octet_length(t.origin_data::text), 0)
      + (SELECT octet_length(instructions) FROM agents WHERE id = t.agent_id)
      + (SELECT coalesce(octet_length(context), 0) FROM workspaces WHERE id = t.workspace_id)
      + (SELECT coalesce(sum(octet_length(content)), 0) FROM comments WHERE id = ANY(t.coalesced_comment_ids || t.trigger_comment_id))
      + (SELECT coalesce(sum((SELECT octet_length(content) FROM skills WHERE id = b.item_id)
                + (SELECT coalesce(sum(octet_length(content)), 0) FROM skill_files WHERE skill_id = b.item_id)), 0)::bigint
         FROM agent_skills b WHERE b.agent_id = t.agent_id AND b.enabled) AS bytes
    FROM agent_task_queue t WHERE t.id = ANY(${tasks.map((task) => task.id)}::uuid[])`);
  const sizes = new Map(rows.map(({ id, bytes }) => [id, bytes]));
  return withinBytes(tasks, MAX_BYTES, (task) => sizes.get(task.id) ?? 0);
}
