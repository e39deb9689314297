import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Signals } from '../../platform/database/signals.js';
import { jsonb, sql, type Sql } from '../../platform/database/sql.js';
import { found } from '../../platform/errors.js';
import { charging, covers, describeBudget, STANDING, tokensOf } from '../budgets/budget.js';
import { BudgetWatch } from '../budgets/budget-watch.js';
import { isReportedBy } from '../queue/task-queries.js';
import { AbandonedTasks } from '../reports/abandoned-tasks.js';
import type { ReportUsageDto, UsageDto } from './usage.dto.js';

@Injectable()
export class RecordUsage {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
    private readonly watch: BudgetWatch,
    private readonly abandoned: AbandonedTasks,
  ) {}

  /** It is accepted whatever became of the task. A run's last report never stops it: its work is done and paid for. */
  async execute(daemon: SignedIn, taskId: string, { usage, running }: ReportUsageDto): Promise<void> {
    const { runtime_id, pressed } = found(
      await this.db.row<{ runtime_id: string; pressed: string[] }>(storing(daemon, taskId, usage)),
      'task',
    );
    for (const id of pressed) {
      const budget = await this.db.transaction((tx) => this.watch.review(tx, id));
      if (!running || budget?.standing !== 'reached') continue;
      const error = `It was stopped because ${describeBudget(budget)} is spent.`;
      await this.abandoned.failAll(sql`t.id = ${taskId} AND t.status = 'running'`, {
        failure_reason: 'budget_exceeded',
        error,
      });
      this.signals.send('task_cancelled', `${runtime_id}/${taskId}`);
    }
  }
}

/**
 * Replaces the task's row for each provider and model, and charges the difference to its budgets. The row keeps what it
 * held before, because only the update itself sees that under a lock. `pressed` are the budgets that are used up, or whose standing is news.
 */
const storing = (daemon: SignedIn, taskId: string, usage: UsageDto[]): Sql => sql`
  WITH task AS (
    SELECT t.id, t.workspace_id, t.agent_id, t.runtime_id, t.issue_id, t.attribution, (SELECT provider FROM runtimes WHERE id = t.runtime_id)
    FROM agent_task_queue t WHERE t.id = ${taskId} AND ${isReportedBy(daemon)}
  ), stored AS (
    INSERT INTO task_usage AS kept (task_id, provider, model, input_tokens, output_tokens, cache_read_tokens,
                                    cache_write_tokens, cost_usd_ticks, reported_at, workspace_id,
                                    agent_id, runtime_id, issue_id, accountable_id)
    SELECT task.id, coalesce(nullif(lower(trim(u.provider)), ''), task.provider), coalesce(u.model, ''),
           coalesce(sum(u.input_tokens), 0), coalesce(sum(u.output_tokens), 0), coalesce(sum(u.cache_read_tokens), 0),
           coalesce(sum(u.cache_write_tokens), 0), nullif(sum(u.cost_usd_ticks), 0), clock_now(), task.workspace_id,
           task.agent_id, task.runtime_id, task.issue_id, (task.attribution ->> 'accountable_id')::uuid
    FROM task, jsonb_populate_recordset(NULL::task_usage, ${jsonb(usage)}) u
    GROUP BY 1, 2, 3, 10, 11, 12, 13, 14
    ON CONFLICT (task_id, provider, model) DO UPDATE SET
      input_tokens = excluded.input_tokens, output_tokens = excluded.output_tokens,
      cache_read_tokens = excluded.cache_read_tokens, cache_write_tokens = excluded.cache_write_tokens,
      cost_usd_ticks = excluded.cost_usd_ticks, reported_at = excluded.reported_at,
      earlier_tokens = ${tokensOf('kept')}, earlier_ticks = coalesce(kept.cost_usd_ticks, 0)
    RETURNING ${tokensOf('kept')} - earlier_tokens AS tokens, coalesce(cost_usd_ticks, 0) - earlier_ticks AS ticks
  ), charged AS (
    UPDATE budgets b SET ${charging(sql`(SELECT coalesce(sum(CASE b.unit WHEN 'usd' THEN ticks ELSE tokens END), 0) FROM stored)`)}
    WHERE b.id = ANY(ARRAY(SELECT b.id FROM task, budgets b WHERE ${covers('task')} AND b.unit <> 'runs' ORDER BY b.id FOR NO KEY UPDATE OF b))
    RETURNING b.id, ${STANDING} AS standing, b.announced
  )
  SELECT runtime_id, ARRAY(SELECT id FROM charged WHERE standing <> announced OR standing = 'reached') AS pressed FROM task`;
