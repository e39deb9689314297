import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { asFilter, sql } from '../../platform/database/sql.js';
import { found, invalid } from '../../platform/errors.js';
import { EventStore } from '../../platform/events/event-store.js';
import { LEASE } from '../dispatch/claim-queries.js';
import { ChatTaskStopped } from '../queue/chat-hooks.js';
import { isReportedBy, lockTasks, TAKES_TEXT } from '../queue/task-queries.js';
import { byRun, taskEvent } from '../queue/task.events.js';
import { TASK_COLUMNS, type Task } from '../queue/task.js';
import { storedError } from './failure-reasons.js';
import type { CancelAckDto, SessionDto, TaskStatusDto } from './report.dto.js';

/** What a daemon reports between a claim and the end of its run. */
@Injectable()
export class TaskUpkeep {
  constructor(
    private readonly db: Database,
    private readonly events: EventStore,
    private readonly chatTaskStopped: ChatTaskStopped,
  ) {}

  /** Another task holds the local directory that this one is to work in. It waits there without limit. */
  waitForDirectory(daemon: SignedIn, id: string, wait_reason = ''): Promise<Task> {
    return this.db.transaction(async (tx) => {
      const [task] = await lockTasks(tx, sql`t.id = ${id} AND ${isReportedBy(daemon)}`);
      const { status } = found(task, 'task');
      if (status !== 'dispatched' && status !== 'waiting_local_directory')
        throw invalid(`This task cannot wait, because it is ${status}.`);
      const waiting = await tx.one<Task>(sql`
        UPDATE agent_task_queue t SET status = 'waiting_local_directory', wait_reason = ${wait_reason}, lease_expires_at = NULL
        WHERE t.id = ${id} RETURNING ${TASK_COLUMNS}`);
      if (status === 'dispatched') {
        await this.events.append(tx, [
          taskEvent(byRun(waiting), 'task:waiting_local_directory', waiting, { wait_reason }),
        ]);
      }
      return waiting;
    });
  }

  /** Keeps what the daemon says of a cancelled task's leftovers. It changes no state, and overwrites nothing. */
  async acknowledgeCancel(daemon: SignedIn, id: string, ack: CancelAckDto): Promise<void> {
    if ((await this.status(daemon, id)).status !== 'cancelled') return;
    const task = await this.db.row<Pick<Task, 'origin_type'>>(sql`
      UPDATE agent_task_queue t SET
        branch_name = coalesce(branch_name, ${ack.branch_name || null}),
        durable_work_dir = coalesce(durable_work_dir, ${ack.durable_work_dir || null}),
        error = coalesce(error, ${storedError(ack.error_message) || null}),
        failure_reason = coalesce(failure_reason, ${ack.failure_reason || null})
      WHERE t.id = ${id} AND ${asFilter(TAKES_TEXT)} RETURNING origin_type`);
    if (task?.origin_type === 'chat') await this.chatTaskStopped.call(id);
  }

  async renewLease(daemon: SignedIn, id: string): Promise<Task> {
    const task = await this.db.row<Task>(sql`
      UPDATE agent_task_queue t SET lease_expires_at = CASE WHEN t.status = 'dispatched' THEN clock_now() + ${LEASE} END
      WHERE t.id = ${id} AND ${isReportedBy(daemon)} RETURNING ${TASK_COLUMNS}`);
    return found(task, 'task');
  }

  async saveSession(daemon: SignedIn, id: string, { session_id, work_dir }: SessionDto): Promise<void> {
    if (!session_id && !work_dir) throw invalid('Give a session_id, a work_dir or both.');
    const task = await this.db.row(sql`
      UPDATE agent_task_queue t
      SET session_id = coalesce(${session_id || null}, session_id), work_dir = coalesce(${work_dir || null}, work_dir)
      WHERE t.id = ${id} AND ${isReportedBy(daemon)} RETURNING true`);
    found(task, 'task');
  }

  async status(daemon: SignedIn, id: string): Promise<TaskStatusDto> {
    return found(
      await this.db.row<TaskStatusDto>(
        sql`SELECT t.status FROM agent_task_queue t WHERE t.id = ${id} AND ${isReportedBy(daemon)}`,
      ),
      'task',
    );
  }
}
