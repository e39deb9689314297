import type { Actor, SignedIn } from '../../access/auth/caller.js';
import { mayReadChat } from '../../access/auth/privacy.js';
import { isRunBy } from '../../agents/runtimes/runtime-health.js';
import { asFilter, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found } from '../../platform/errors.js';
import { lockIssueHeads } from '../../tracker/issues/issue-queries.js';
import type { IssueHead } from '../../tracker/issues/issue.js';
import { ACTIVE, TASK_COLUMNS, type Task } from './task.js';

/** SQL for "the task `t` is on a runtime of this daemon's user". Nobody else may report on it. */
export const isReportedBy = (daemon: Parameters<typeof isRunBy>[0]): Sql =>
  sql`(SELECT ${isRunBy(daemon)} FROM runtimes r WHERE r.id = t.runtime_id)`;

/** SQL for "what the task `t` answers still exists". Once its issue or chat message is gone, it stores no more text. */
export const TAKES_TEXT: Sql = sql`(t.issue_id IS NOT NULL OR t.origin_type IN ('quick_create', 'autopilot')
  OR (t.origin_type = 'chat' AND t.thread_id IS NOT NULL))`;

/** SQL for "the task `t` is of no chat, or of the caller's". */
export const isNotPrivateFrom = (caller: SignedIn): Sql =>
  mayReadChat(caller, sql`(CASE t.origin_type WHEN 'chat' THEN t.origin_id END)`);

/** SQL for "the task `t` exists for this member or run". */
export const isVisibleTo = (actor: Actor): Sql =>
  sql`t.workspace_id = ${actor.workspaceId} AND ${isNotPrivateFrom(actor)}`;

/** SQL for "the task `t` is unfinished and on this runtime", in the three parts that have an index each. */
export const isUnfinishedOn = (runtimeId: Sql | string): Sql => sql`(
  (t.runtime_id = ${runtimeId} AND t.status = 'queued') OR (t.runtime_id = ${runtimeId} AND t.status = 'deferred')
  OR (t.runtime_id = ${runtimeId} AND t.status IN ${ACTIVE}))`;

export const isTaskOfAgent = (workspaceId: string, agentId: string): Sql =>
  sql`t.workspace_id = ${workspaceId} AND t.agent_id = ${agentId}`;

export const findTasks = (db: Queryable, condition: Sql): Promise<Task[]> =>
  db.rows(sql`SELECT ${TASK_COLUMNS} FROM agent_task_queue t WHERE ${condition} ORDER BY t.created_at, t.id`);

export const findTask = async (db: Queryable, id: string, condition: Sql): Promise<Task> =>
  found(
    await db.row<Task>(
      sql`SELECT ${TASK_COLUMNS} FROM agent_task_queue t WHERE t.id = ${id} AND ${asFilter(condition)}`,
    ),
    'task',
  );

export const lockTasks = (tx: Tx, condition: Sql): Promise<Task[]> =>
  tx.rows(sql`SELECT ${TASK_COLUMNS} FROM agent_task_queue t WHERE ${condition} ORDER BY t.id FOR NO KEY UPDATE`);

export const lockIssuesOfTasks = (tx: Tx, taskIds: string[]): Promise<IssueHead[]> =>
  lockIssueHeads(tx, sql`i.id = ANY(ARRAY(SELECT issue_id FROM agent_task_queue WHERE id = ANY(${taskIds}::uuid[])))`);

export interface LockedTask {
  task: Task;
  issue: IssueHead | undefined;
}

/** Takes the locks for ending a task or changing its slot, in order. `mayRetry` keeps its agent from being archived meanwhile. */
export async function lockTaskAndIssue(
  tx: Tx,
  id: string,
  condition: Sql,
  { mayRetry = false } = {},
): Promise<LockedTask | undefined> {
  const issues = lockIssuesOfTasks(tx, [id]);
  if (mayRetry)
    tx.send(sql`SELECT FROM agents WHERE id = (SELECT agent_id FROM agent_task_queue WHERE id = ${id}) FOR KEY SHARE`);
  const [[issue], [task]] = await Promise.all([issues, lockTasks(tx, sql`t.id = ${id} AND ${asFilter(condition)}`)]);
  return task && { task, issue };
}
