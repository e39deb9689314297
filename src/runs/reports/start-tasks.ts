import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { byId } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { GroupCommit } from '../../platform/database/group-commit.js';
import { asFilter, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { invalid } from '../../platform/errors.js';
import { EventStore } from '../../platform/events/event-store.js';
import { findTask, isReportedBy } from '../queue/task-queries.js';
import { byRun, taskEvent } from '../queue/task.events.js';
import { TASK_COLUMNS, type Task } from '../queue/task.js';
import { BY_TASK, isReportedIn, reported, type TaskReport } from './task-report.js';

interface Start extends TaskReport {
  delivery: number | undefined;
}

/** A repeat succeeds and changes nothing. Any other start that loses a race is refused, and the agent is not launched. */
@Injectable()
export class StartTasks {
  private readonly group: GroupCommit<Start, Task>;

  constructor(
    db: Database,
    private readonly events: EventStore,
  ) {
    this.group = new GroupCommit<Start, Task>(db, {
      ...BY_TASK,
      sizeOf: () => 0,
      run: (tx, starts) => this.startAll(tx, starts),
    });
  }

  execute(daemon: SignedIn, id: string, delivery: number | undefined): Promise<Task> {
    return this.group.run({ daemon, id, delivery });
  }

  private async startAll(tx: Tx, starts: Start[]): Promise<Task[]> {
    const started = await tx.rows<Task>(sql`
      UPDATE agent_task_queue t SET status = 'running', started_at = clock_now(), lease_expires_at = NULL, wait_reason = NULL
      WHERE ${isReportedIn(starts)} AND ${asFilter(sql`t.status IN ('dispatched', 'waiting_local_directory')`)}
        AND t.deliveries = coalesce(${reported(starts, (start) => start.delivery, sql`int`)}, t.deliveries)
      RETURNING ${TASK_COLUMNS}`);
    await this.events.append(
      tx,
      started.map((task) => taskEvent(byRun(task), 'task:running', task, {})),
    );
    const tasks = byId(started);
    return Promise.all(starts.map(async (start) => tasks.get(start.id) ?? findStarted(tx, start)));
  }
}

async function findStarted(tx: Tx, { daemon, id, delivery }: Start): Promise<Task> {
  const task = await findTask(tx, id, isReportedBy(daemon));
  if (delivery !== undefined && delivery !== task.deliveries)
    throw invalid('This task has been delivered again since that claim.');
  if (task.status !== 'running') throw invalid(`This task cannot start, because it is ${task.status}.`);
  return task;
}
