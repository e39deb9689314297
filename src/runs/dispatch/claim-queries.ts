import { IS_HEALTHY, isRunBy, type DaemonUser } from '../../agents/runtimes/runtime-health.js';
import { gather } from '../../platform/database/gather.js';
import { asFilter, empty, jsonb, sql, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { covers, isAgentOverBudget, isHeldByBudget, type Unit } from '../budgets/budget.js';
import { ACTIVE, laneOf, TASK_COLUMNS, type Task } from '../queue/task.js';

export const LEASE = sql`interval '45 seconds'`;

export interface Claimant extends DaemonUser {
  /** Absent when a single runtime is named in the path. */
  daemonId: string | undefined;
  runtimeIds: string[];
  maxTasks: number;
  /** A repeat of a claim carries the same key. */
  key: string | undefined;
  capabilities: string[];
}

const healthyRuntimes = ({ daemonId, runtimeIds, ...daemon }: Claimant): Sql => sql`
  SELECT r.id FROM runtimes r
  WHERE r.id = ANY(${runtimeIds}::uuid[]) AND r.daemon_id = coalesce(${daemonId ?? null}, r.daemon_id)
    AND ${IS_HEALTHY} AND ${isRunBy(daemon)}`;

const IN_SAME_LANE = sql`coalesce(o.issue_id, o.origin_id) = coalesce(q.issue_id, q.origin_id)`;

const freePlacesOf = (agentId: Sql): Sql => sql`
  (SELECT max_concurrent_tasks FROM agents WHERE id = ${agentId})
  - (SELECT count(*) FROM agent_task_queue WHERE agent_id = ${agentId} AND status IN ${ACTIVE})`;

/**
 * The best tasks that one agent could start on one runtime now. It reads only the head of that agent's queue, so
 * its cost does not depend on how many tasks wait. `OFFSET 0` keeps each check a look-up rather than a join.
 */
const startable = (runtimeId: Sql, agentId: Sql, maxTasks: number): Sql => sql`
  SELECT q.id, q.priority, q.created_at FROM agent_task_queue q
  WHERE q.runtime_id = ${runtimeId} AND q.agent_id = ${agentId} AND q.status = 'queued' AND NOT ${isHeldByBudget('q')}
    AND NOT EXISTS (
      SELECT FROM agent_task_queue o WHERE o.agent_id = q.agent_id AND ${IN_SAME_LANE} AND o.status IN ${ACTIVE} OFFSET 0)
    AND NOT EXISTS (
      SELECT FROM agent_task_queue o
      WHERE ${IN_SAME_LANE} AND o.agent_id = q.agent_id AND o.status IN ('queued', 'dispatched')
        AND ${asFilter(sql`o.runtime_id = q.runtime_id`)} AND (-o.priority, o.created_at, o.id) < (-q.priority, q.created_at, q.id)
        AND NOT ${isHeldByBudget('o')} OFFSET 0)
    AND (q.origin_type IS DISTINCT FROM 'chat' OR NOT EXISTS (
      -- A chat's later messages also wait for a retry that is not due yet.
      SELECT FROM agent_task_queue o
      WHERE o.runtime_id = q.runtime_id AND o.status = 'deferred' AND ${asFilter(sql`o.origin_id = q.origin_id`)} OFFSET 0))
  ORDER BY q.priority DESC, q.created_at, q.id
  LIMIT CASE WHEN ${isAgentOverBudget(agentId)} THEN 0 ELSE greatest(0, least(${maxTasks}::int, ${freePlacesOf(agentId)})) END`;

export interface ClaimedTask extends Task {
  /** The units of the budgets that apply to it. */
  budget_units: Unit[];
}

const CLAIMED_COLUMNS = sql`${TASK_COLUMNS}, ARRAY(SELECT unit FROM budgets b WHERE ${covers('t')}) AS budget_units`;

export interface Queue {
  runtime_id: string;
  agent_id: string;
}

/**
 * Locks the agents whose tasks are next. The lock comes before the count and the claim, in a statement of its
 * own, because a statement's snapshot is older than any lock that it waits for.
 */
export function lockNextAgents(tx: Tx, claimant: Claimant, ifLocked: 'skip' | 'wait'): Promise<Queue[]> {
  // Waiting for one agent only, and holding no other, cannot deadlock.
  const [limit, skipping] = ifLocked === 'skip' ? [claimant.maxTasks, sql`SKIP LOCKED`] : [1, empty];
  return gather(
    tx,
    sql`
    WITH RECURSIVE queues (runtime_id, agent_id) AS (
      SELECT r.id, (SELECT agent_id FROM agent_task_queue WHERE runtime_id = r.id AND status = 'queued' ORDER BY agent_id LIMIT 1)
      FROM (${healthyRuntimes(claimant)}) r
      UNION ALL
      SELECT q.runtime_id, (SELECT agent_id FROM agent_task_queue
                            WHERE runtime_id = q.runtime_id AND status = 'queued' AND agent_id > q.agent_id ORDER BY agent_id LIMIT 1)
      FROM queues q WHERE q.agent_id IS NOT NULL
    )
    SELECT best.*
    FROM (SELECT w.* FROM queues w, LATERAL (${startable(sql`w.runtime_id`, sql`w.agent_id`, 1)}) head
          WHERE w.agent_id IS NOT NULL ORDER BY head.priority DESC, head.created_at, head.id) best,
         LATERAL (SELECT FROM agents WHERE id = best.agent_id FOR NO KEY UPDATE ${skipping}) locked
    LIMIT ${limit}::int`,
  );
}

/** Locks the tasks to hand out, best first, skipping any that someone else holds. */
export async function lockStartableTasks(tx: Tx, queues: Queue[], maxTasks: number): Promise<ClaimedTask[]> {
  const tasks = await gather<ClaimedTask & { free_places: number }>(
    tx,
    sql`
    SELECT ${CLAIMED_COLUMNS}, ${freePlacesOf(sql`t.agent_id`)} AS free_places
    FROM agent_task_queue t
    WHERE ${asFilter(sql`t.status = 'queued'`)} AND t.id = ANY(ARRAY(
      SELECT s.id
      FROM unnest(${queues.map((queue) => queue.runtime_id)}::uuid[], ${queues.map((queue) => queue.agent_id)}::uuid[]) w(runtime_id, agent_id),
           LATERAL (${startable(sql`w.runtime_id`, sql`w.agent_id`, maxTasks)}) s
      ORDER BY s.priority DESC, s.created_at, s.id LIMIT ${maxTasks}::int))
    ORDER BY t.priority DESC, t.created_at, t.id
    FOR NO KEY UPDATE OF t SKIP LOCKED`,
  );

  // An agent that has moved can have tasks on two runtimes of one daemon, which the statement judges separately.
  const taken: ClaimedTask[] = [];
  for (const task of tasks) {
    const sameAgent = taken.filter((other) => other.agent_id === task.agent_id);
    if (sameAgent.length < task.free_places && !sameAgent.some((other) => laneOf(other) === laneOf(task)))
      taken.push(task);
  }
  return taken;
}

/**
 * Tasks whose claim never arrived: it is being repeated, or the daemon has been silent about them for too long.
 * It waits for one that is locked, since a repeat comes only once.
 */
export function lockLostDeliveries(tx: Tx, claimant: Claimant): Promise<(ClaimedTask & { repeated: boolean })[]> {
  return gather(
    tx,
    sql`
    SELECT ${CLAIMED_COLUMNS}, coalesce(t.claim_key = ${claimant.key ?? null}, false) AS repeated
    FROM agent_task_queue t
    WHERE t.runtime_id = ANY(ARRAY(${healthyRuntimes(claimant)})) AND t.status = 'dispatched'
      AND (t.claim_key = ${claimant.key ?? null}
           OR (t.dispatched_at < clock_now() - interval '90 seconds' AND t.lease_expires_at < clock_now()))
    ORDER BY repeated DESC, t.priority DESC, t.created_at, t.id LIMIT ${claimant.maxTasks}::int
    FOR NO KEY UPDATE OF t`,
  );
}

export interface Delivery {
  /** As it is handed out. */
  task: Task;
  tokenHash: Buffer;
  key: string | undefined;
}

export function markDispatched(deliveries: Delivery[]): Sql {
  const rows = deliveries.map(({ task, tokenHash, key }) => ({
    id: task.id,
    dispatched_at: task.dispatched_at,
    deliveries: task.deliveries,
    token_hash: tokenHash.toString('hex'),
    claim_key: key,
    comment_ids: task.delivered_comment_ids,
    is_leader_task: task.is_leader_task,
  }));
  return sql`
    UPDATE agent_task_queue t SET
      status = 'dispatched', dispatched_at = d.dispatched_at, lease_expires_at = clock_now() + ${LEASE}, deliveries = d.deliveries,
      token_hash = decode(d.token_hash, 'hex'), claim_key = d.claim_key, delivered_comment_ids = d.comment_ids,
      is_leader_task = d.is_leader_task
    FROM jsonb_to_recordset(${jsonb(rows)}) AS d(
      id uuid, dispatched_at timestamptz, deliveries smallint, token_hash text, claim_key text, comment_ids uuid[], is_leader_task boolean)
    WHERE t.id = ANY(${rows.map(({ id }) => id)}::uuid[]) AND ${asFilter(sql`t.id = d.id`)}`;
}
