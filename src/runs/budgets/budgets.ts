import { Injectable } from '@nestjs/common';
import { authorOf, isAdmin, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import { budgetView, type BudgetDto, type CreateBudgetDto } from './budget.dto.js';
import {
  BUDGET_COLUMNS,
  covers,
  PERIOD_END,
  PERIOD_START,
  TICKS_PER_DOLLAR,
  tokensOf,
  type Budget,
  type Unit,
} from './budget.js';
import { BudgetWatch } from './budget-watch.js';

const readBudgets = (db: Queryable, condition: Sql): Promise<Budget[]> =>
  db.rows(
    sql`SELECT ${BUDGET_COLUMNS} FROM budgets b WHERE ${condition} ORDER BY b.scope <> 'workspace', b.scope, b.created_at`,
  );

@Injectable()
export class Budgets {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly watch: BudgetWatch,
  ) {}

  async list(actor: Actor): Promise<BudgetDto[]> {
    const isTheirs = sql`b.subject_id IN (b.workspace_id, ${actor.userId}) OR (SELECT owner_id FROM agents WHERE id = b.subject_id) = ${actor.userId}`;
    return (
      await readBudgets(this.db, sql`b.workspace_id = ${actor.workspaceId} AND (${isAdmin(actor)} OR ${isTheirs})`)
    ).map(budgetView);
  }

  create(actor: Actor, input: CreateBudgetDto): Promise<BudgetDto> {
    const { scope, period, unit, timezone = 'UTC', subject_id = actor.workspaceId } = input;
    const [id, amount] = [newId(), amountOf(input.limit, unit)];
    return this.commands.run(actor, async (tx) => {
      await checkFields(tx, actor, { ...input, subject_id, timezone });
      const inserted = await tx.row(sql`
          INSERT INTO budgets (id, workspace_id, scope, subject_id, period, timezone, unit, amount, created_at, updated_at)
          VALUES (${id}, ${actor.workspaceId}, ${scope}, ${subject_id}, ${period}, ${timezone}, ${unit}, ${amount}, clock_now(), clock_now())
          ON CONFLICT DO NOTHING RETURNING true`);
      if (!inserted) throw conflict('There is already such a budget. Change its limit instead.');
      tx.send(
        sql`UPDATE budgets b SET period_end = ${PERIOD_END}, spent = coalesce((${spentSoFar(unit)}), 0) WHERE id = ${id}`,
      );
      await this.events.append(tx, [draft(authorOf(actor), 'budget:created', id, {})]);
      return budgetView(found(await this.watch.review(tx, id), 'budget'));
    });
  }

  setLimit(actor: Actor, id: string, limit: number): Promise<BudgetDto> {
    return this.commands.run(actor, async (tx) => {
      const [budget] = await readBudgets(tx, sql`b.id = ${id} AND b.workspace_id = ${actor.workspaceId}`);
      tx.send(
        sql`UPDATE budgets SET amount = ${amountOf(limit, found(budget, 'budget').unit)}, updated_at = clock_now() WHERE id = ${id}`,
      );
      await this.events.append(tx, [draft(authorOf(actor), 'budget:updated', id, { fields: ['limit'] })]);
      return budgetView(found(await this.watch.review(tx, id), 'budget'));
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.commands.run(actor, async (tx) => {
      found(
        await tx.row(sql`DELETE FROM budgets WHERE id = ${id} AND workspace_id = ${actor.workspaceId} RETURNING true`),
        'budget',
      );
      await this.events.append(tx, [draft(authorOf(actor), 'budget:deleted', id, {})]);
      this.watch.releaseTasks(tx, actor.workspaceId);
    });
  }
}

function amountOf(limit: number, unit: Unit): bigint {
  if (unit !== 'usd' && !Number.isInteger(limit)) throw invalid(`limit must be a whole number of ${unit}.`);
  return BigInt(Math.round(unit === 'usd' ? limit * TICKS_PER_DOLLAR : limit));
}

/** A new budget starts from what its period has already cost. */
const spentSoFar = (unit: Unit): Sql =>
  unit === 'runs'
    ? sql`SELECT count(*) FROM agent_task_queue t WHERE ${covers('t')} AND t.dispatched_at >= ${PERIOD_START}`
    : sql`SELECT sum(${unit === 'usd' ? sql`u.cost_usd_ticks` : tokensOf('u')})
          FROM task_usage u WHERE u.workspace_id = b.workspace_id AND u.reported_at >= ${PERIOD_START}
            AND b.subject_id IN (b.workspace_id, u.agent_id, u.accountable_id)`;

async function checkFields(
  tx: Tx,
  { workspaceId }: Actor,
  { scope, subject_id, timezone }: Required<CreateBudgetDto>,
): Promise<void> {
  const { subject_scope, is_zone } = await tx.one<{ subject_scope: string | null; is_zone: boolean }>(sql`
    SELECT coalesce((SELECT 'agent' FROM agents WHERE id = ${subject_id} AND workspace_id = ${workspaceId}),
                    (SELECT 'person' FROM members WHERE user_id = ${subject_id} AND workspace_id = ${workspaceId}),
                    CASE WHEN ${subject_id === workspaceId} THEN 'workspace' END) AS subject_scope,
           EXISTS (SELECT FROM pg_timezone_names WHERE lower(name) = lower(${timezone})) AS is_zone`);
  if (subject_scope !== scope) {
    const wanted = {
      workspace: 'left out',
      agent: 'the id of an agent of this workspace',
      person: "a member's user id",
    }[scope];
    throw invalid(`For the scope ${scope}, subject_id must be ${wanted}.`);
  }
  if (!is_zone) throw invalid('timezone must be an IANA time zone, such as Europe/Paris.');
}
