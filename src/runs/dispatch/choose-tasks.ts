import { unique } from '../../platform/collections.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict } from '../../platform/errors.js';
import type { RunBudgets } from '../budgets/run-budgets.js';
import {
  lockLostDeliveries,
  lockNextAgents,
  lockStartableTasks,
  type Claimant,
  type ClaimedTask,
} from './claim-queries.js';
import { ALWAYS_FIT, fittingOneClaim } from './claim-size.js';

interface Choice {
  /** Handed out before, and never heard of again. */
  lost: ClaimedTask[];
  next: ClaimedTask[];
  hadWork?: boolean;
}

/** Locks the tasks for each claimant. `undefined` is for one that had work and got none. */
export async function chooseTasks(
  tx: Tx,
  claimants: Claimant[],
  runBudgets: RunBudgets,
): Promise<(ClaimedTask[] | undefined)[]> {
  const keys = claimants.flatMap(({ userId, key }) => (key ? userId + key : [])).sort();
  // A repeat that overtakes its original waits here, and then finds the original's tasks.
  if (keys.length > 0)
    tx.send(sql`SELECT pg_advisory_xact_lock(hashtextextended(key, 2)) FROM unnest(${keys}::text[]) key`);
  const choices = await Promise.all(claimants.map((claimant) => choose(tx, claimant)));
  // The claims of one transaction share its locks, so those do not keep them apart.
  const agentIds = choices.flatMap(({ lost, next }) => unique([...lost, ...next].map((task) => task.agent_id)));
  if (unique(agentIds).length < agentIds.length) throw conflict("An agent's tasks are handed out one claim at a time.");

  const wanted = choices.flatMap(({ next }) => next);
  const isCounted = wanted.some((task) => task.budget_units.includes('runs'));
  const admitted = new Set(isCounted ? await runBudgets.admit(tx, wanted) : wanted);
  return choices.map(({ lost, next, hadWork }) => {
    const tasks = [...lost, ...next.filter((task) => admitted.has(task))];
    return hadWork && tasks.length === 0 ? undefined : tasks;
  });
}

async function choose(tx: Tx, claimant: Claimant): Promise<Choice> {
  const [free, lost] = await Promise.all([lockNextAgents(tx, claimant, 'skip'), lockLostDeliveries(tx, claimant)]);
  if (lost[0]?.repeated) return { lost: lost.filter((task) => task.repeated), next: [] };

  // An empty answer must mean an empty queue, so a claim that skipped every agent waits for one.
  const queues = free.length > 0 || lost.length > 0 ? free : await lockNextAgents(tx, claimant, 'wait');
  const places = claimant.maxTasks - lost.length;
  if (queues.length === 0 || places === 0) return { lost, next: [] };
  const startable = await lockStartableTasks(tx, queues, places);
  const next = startable.length > ALWAYS_FIT ? await fittingOneClaim(tx, startable) : startable;
  return { lost, next, hadWork: true };
}
