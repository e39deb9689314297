import { sql, type Queryable } from '../../platform/database/sql.js';
import type { UsageDto } from './usage.dto.js';

export async function usageOfTasks(db: Queryable, taskIds: string[]): Promise<Map<string, UsageDto[]>> {
  const rows = await db.rows<{ task_id: string; usage: UsageDto[] }>(sql`
    SELECT task_id, jsonb_agg(jsonb_strip_nulls(to_jsonb(shown)) ORDER BY u.provider, u.model) AS usage
    FROM task_usage u, LATERAL (
      SELECT provider, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd_ticks) shown
    WHERE task_id = ANY(${taskIds}::uuid[]) GROUP BY task_id`);
  return new Map(rows.map((row) => [row.task_id, row.usage]));
}
