import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import { sql, type Sql } from '../../platform/database/sql.js';
import { daysAgo, Retention } from '../../platform/retention.js';

const MOST_DAYS = 36_500;
// A monthly budget is counted from its month's runs.
const LEAST_RUN_DAYS = 32;

/** An id begins with the time at which it was made, so the primary key finds old runs and no write needs another index. */
const firstIdAt = (time: Sql): Sql =>
  sql`rpad(lpad(to_hex(greatest(0, extract(epoch FROM ${time}) * 1000)::bigint), 12, '0'), 32, '0')::uuid`;

/** `Infinity` unless the operator has set a limit. */
export const runRetentionDays = ({ variables }: Config): number =>
  variables.whole('MULTICA_RUN_RETENTION_DAYS', LEAST_RUN_DAYS, MOST_DAYS, Infinity);

/** Finished runs and their transcripts are history, and are kept unless the operator limits their age. */
@Injectable()
export class RunRetention {
  constructor(config: Config, retention: Retention) {
    const runDays = runRetentionDays(config);
    const transcriptDays = Math.min(
      runDays,
      config.variables.whole('MULTICA_TRANSCRIPT_RETENTION_DAYS', 1, MOST_DAYS, Infinity),
    );
    if (transcriptDays < Infinity) {
      const limit = daysAgo(transcriptDays);
      retention.remove(
        'task_messages',
        sql`r.task_id < ${firstIdAt(limit)} AND (SELECT completed_at FROM agent_task_queue WHERE id = r.task_id) < ${limit}`,
      );
    }
    if (runDays < Infinity) {
      const limit = daysAgo(runDays);
      // The transcript goes first, since a cascade to it would have no bound.
      retention.remove(
        'agent_task_queue',
        sql`r.id < ${firstIdAt(limit)} AND r.completed_at < ${limit}
            AND NOT EXISTS (SELECT FROM task_messages WHERE task_id = r.id OFFSET 0)`,
      );
    }
  }
}
