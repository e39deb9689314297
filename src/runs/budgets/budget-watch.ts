import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { bySystem, draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { Jobs } from '../../platform/jobs.js';
import { wholeSeconds } from '../../platform/time.js';
import { NotifyMembers } from '../../tracker/inbox/notify-members.js';
import { QueueHints } from '../queue/queue-hints.js';
import { BUDGET_COLUMNS, PERIOD_END, SPENT, describeBudget, STANDING, type Budget, type Standing } from './budget.js';

const ORDER: Standing[] = ['under', 'warned', 'reached'];

/** Tells people when a budget passes 80% or its limit, and daemons when it has room again. The claim enforces it alone. */
@Injectable()
export class BudgetWatch {
  constructor(
    private readonly db: Database,
    private readonly events: EventStore,
    private readonly hints: QueueHints,
    notify: NotifyMembers,
    config: Config,
    jobs: Jobs,
  ) {
    jobs.every(config.sweepIntervalMs, 'review of budgets', () => this.reviewChanged());
    notify.addRule('budget:crossed', ({ stream_id, payload: { standing, text, recipient_ids } }) => [
      [
        {
          type: standing === 'reached' ? 'budget_reached' : 'budget_warning',
          to: recipient_ids.map((userId) => ({ of: 'member', userId })),
          title: text,
          details: { budget_id: stream_id },
        },
      ],
    ]);
  }

  /** Acts on any change in a budget's standing since it was last announced. */
  async review(tx: Tx, id: string): Promise<Budget | undefined> {
    const row = await tx.row<Budget & { announced: Standing; recipient_ids: string[] }>(sql`
      SELECT ${BUDGET_COLUMNS}, b.announced, ARRAY(
               SELECT user_id FROM members WHERE workspace_id = b.workspace_id
                 AND (role <> 'member' OR user_id IN (b.subject_id, (SELECT owner_id FROM agents WHERE id = b.subject_id)))) AS recipient_ids
      FROM budgets b WHERE b.id = ${id} FOR NO KEY UPDATE`);
    if (!row) return undefined;
    const { announced, recipient_ids, ...budget } = row;
    const { standing, workspace_id } = budget;
    tx.send(sql`
      UPDATE budgets b SET spent = ${SPENT}, period_end = ${PERIOD_END}, announced = ${standing}
      WHERE id = ${id} AND (announced, period_end) IS DISTINCT FROM (${standing}, ${PERIOD_END})`);
    if (announced === 'reached' && standing !== 'reached') this.releaseTasks(tx, workspace_id);
    if (standing !== 'under' && ORDER.indexOf(standing) > ORDER.indexOf(announced)) {
      const text =
        standing === 'warned'
          ? `80% of ${describeBudget(budget)} is spent.`
          : `All of ${describeBudget(budget)} is spent. New runs wait until it is raised, or until ${wholeSeconds(budget.resets_at)}.`;
      await this.events.append(tx, [
        draft(bySystem(workspace_id), 'budget:crossed', id, { standing, text, recipient_ids }),
      ]);
    }
    return budget;
  }

  releaseTasks(tx: Tx, workspaceId: string): void {
    this.hints.afterCommit(
      tx,
      sql`SELECT ARRAY(SELECT id FROM runtimes WHERE workspace_id = ${workspaceId}) AS runtime_ids`,
    );
  }

  /** Finds the periods that have ended, and any crossing that a crash left unannounced. */
  private async reviewChanged(): Promise<void> {
    const changed = await this.db.rows<{ id: string }>(sql`
      SELECT id FROM budgets b WHERE b.announced <> ${STANDING} OR b.period_end <= clock_now()`);
    for (const { id } of changed) await this.db.transaction((tx) => this.review(tx, id));
  }
}
