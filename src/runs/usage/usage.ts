import type { SignedIn } from '../../access/auth/caller.js';
import { jsonb, sql, type Queryable } from '../../platform/database/sql.js';
import { found } from '../../platform/errors.js';
import { isReportedBy } from '../queue/task-queries.js';
import type { UsageDto } from './usage.dto.js';

/** Replaces the task's row for each provider and model. It is accepted whatever became of the task. */
export async function recordUsage(db: Queryable, daemon: SignedIn, taskId: string, usage: UsageDto[]): Promise<void> {
  const task = await db.row(sql`
    WITH task AS (
      SELECT t.id, t.workspace_id, (SELECT provider FROM runtimes WHERE id = t.runtime_id)
      FROM agent_task_queue t WHERE t.id = ${taskId} AND ${isReportedBy(daemon)}
    ), stored AS (
      INSERT INTO task_usage (task_id, provider, model, input_tokens, output_tokens, cache_read_tokens,
                              cache_write_tokens, cost_usd_ticks, reported_at, workspace_id)
      SELECT task.id, coalesce(nullif(lower(trim(u.provider)), ''), task.provider), coalesce(u.model, ''),
             coalesce(sum(u.input_tokens), 0), coalesce(sum(u.output_tokens), 0), coalesce(sum(u.cache_read_tokens), 0),
             coalesce(sum(u.cache_write_tokens), 0), nullif(sum(u.cost_usd_ticks), 0), clock_now(), task.workspace_id
      FROM task, jsonb_populate_recordset(NULL::task_usage, ${jsonb(usage)}) u
      GROUP BY 1, 2, 3, task.workspace_id
      ON CONFLICT (task_id, provider, model) DO UPDATE SET
        input_tokens = excluded.input_tokens, output_tokens = excluded.output_tokens,
        cache_read_tokens = excluded.cache_read_tokens, cache_write_tokens = excluded.cache_write_tokens,
        cost_usd_ticks = excluded.cost_usd_ticks, reported_at = excluded.reported_at
    )
    SELECT id FROM task`);
  found(task, 'task');
}

export async function usageOfTasks(db: Queryable, taskIds: string[]): Promise<Map<string, UsageDto[]>> {
  const rows = await db.rows<{ task_id: string; usage: UsageDto[] }>(sql`
    SELECT task_id, jsonb_agg(jsonb_strip_nulls(to_jsonb(u)) - '{task_id,workspace_id,reported_at}'::text[] ORDER BY provider, model) AS usage
    FROM task_usage u WHERE task_id = ANY(${taskIds}::uuid[]) GROUP BY task_id`);
  return new Map(rows.map((row) => [row.task_id, row.usage]));
}
