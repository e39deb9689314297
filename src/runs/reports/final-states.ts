import { jsonb, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { Instant } from '../../platform/time.js';
import type { QueueHints } from '../queue/queue-hints.js';
import type { Task } from '../queue/task.js';
import type { EndDto } from './report.dto.js';

type Outcome = Pick<Task, 'status'> & Partial<Pick<Task, 'result' | 'error' | 'failure_reason'>>;

export interface Ending {
  task: Task;
  report: EndDto;
}

export const endingOf = (before: Task, outcome: Outcome, report: EndDto, now: Instant): Ending => ({
  report,
  task: {
    ...before,
    ...outcome,
    completed_at: now,
    work_dir: report.work_dir || before.work_dir,
    durable_work_dir: report.durable_work_dir || before.durable_work_dir,
    branch_name: report.branch_name || before.branch_name,
  },
});

/** Sets the final state of locked tasks, and revokes their tokens. */
export function saveEndings(tx: Tx, hints: QueueHints, endings: Ending[]): void {
  const rows = endings.map(({ task, report }) => ({
    id: task.id,
    status: task.status,
    completed_at: task.completed_at,
    result: task.result,
    error: task.error,
    failure_reason: task.failure_reason,
    work_dir: task.work_dir,
    durable_work_dir: task.durable_work_dir,
    branch_name: task.branch_name,
    session_id: report.session_id || null,
    retired_session_id: report.retired_session_id || null,
    session_is_lost: report.session_rollout_missing,
  }));
  const sessionId = sql`coalesce(e.session_id, t.session_id)`;
  hints.freePlaces(
    tx,
    sql`
    UPDATE agent_task_queue t SET
      status = e.status, completed_at = e.completed_at, token_hash = NULL, lease_expires_at = NULL,
      result = e.result, error = e.error, failure_reason = e.failure_reason,
      work_dir = e.work_dir, durable_work_dir = e.durable_work_dir, branch_name = e.branch_name, session_id = ${sessionId},
      retired_session_id = CASE WHEN e.session_is_lost THEN ${sessionId} ELSE e.retired_session_id END
    FROM jsonb_to_recordset(${jsonb(rows)}) AS e(
      id uuid, status text, completed_at timestamptz, result jsonb, error text, failure_reason text, work_dir text,
      durable_work_dir text, branch_name text, session_id text, retired_session_id text, session_is_lost boolean)
    WHERE t.id = ANY(${rows.map(({ id }) => id)}::uuid[]) AND (t.id = e.id) IS TRUE`,
  );
}
