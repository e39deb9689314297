import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { EventStore } from '../../platform/events/event-store.js';
import { CancelTasks } from '../queue/cancel-tasks.js';
import { findTask, findTasks, isReportedBy, lockTaskAndIssue, lockTasks } from '../queue/task-queries.js';
import { byRun, taskEvent } from '../queue/task.events.js';
import { commentIdsOf, type Task } from '../queue/task.js';
import type { ConfirmSteeringDto, SteeringCommentDto } from './steering.dto.js';

const MAX_AT_ONCE = 10;

/** SQL for "the task `t` is the follow-up to this one". A rerun, or a turn in another role, is a run in its own right. */
const followsUp = (task: Task): Sql => sql`
  t.issue_id = ${task.issue_id} AND t.agent_id = ${task.agent_id} AND t.thread_id = ${task.thread_id}
  AND t.status = 'queued' AND t.rerun_of_task_id IS NULL AND t.is_leader_task = ${task.is_leader_task}`;

/** Lets a comment reach the run that is already working in its thread, in place of a follow-up run. */
@Injectable()
export class Steering {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly cancel: CancelTasks,
  ) {}

  async waitingFor(daemon: SignedIn, id: string): Promise<SteeringCommentDto[]> {
    const task = await findTask(this.db, id, isReportedBy(daemon));
    const [followUp] = await findTasks(this.db, followsUp(task));
    return steerable(this.db, task, waitingIds(task, followUp));
  }

  confirm(daemon: SignedIn, id: string, { comment_id, digest }: ConfirmSteeringDto): Promise<boolean> {
    return this.commands.run(daemon, async (tx) => {
      // The issue's lock keeps out edits and new comments, and the task's keeps out its ending.
      const { task } = found(await lockTaskAndIssue(tx, id, isReportedBy(daemon)), 'task');
      const [followUp] = await lockTasks(tx, followsUp(task));
      const [comment] = await steerable(
        tx,
        task,
        waitingIds(task, followUp).filter((one) => one === comment_id),
      );
      if (comment?.digest !== digest) return false;

      tx.send(sql`
        UPDATE agent_task_queue SET
          coalesced_comment_ids = array_append(array_remove(coalesced_comment_ids, ${comment_id}::uuid), ${comment_id}::uuid),
          delivered_comment_ids = array_append(delivered_comment_ids, ${comment_id}::uuid),
          follow_up_comment_ids = array_remove(follow_up_comment_ids, ${comment_id}::uuid)
        WHERE id = ${id}`);
      await this.events.append(tx, [taskEvent(byRun(task), 'task:steered', task, { comment_ids: [comment_id] })]);
      if (followUp) await this.takeFrom(tx, followUp, comment_id, task);
      return true;
    });
  }

  private async takeFrom(tx: Tx, followUp: Task, commentId: string, running: Task): Promise<void> {
    if (followUp.trigger_comment_id !== commentId) {
      tx.send(sql`
        UPDATE agent_task_queue SET coalesced_comment_ids = array_remove(coalesced_comment_ids, ${commentId}::uuid)
        WHERE id = ${followUp.id}`);
      return;
    }
    // A task has its trigger's attribution. Any other comments are routed again, so that they run as their own authors.
    await this.cancel.where(
      tx,
      byRun(running),
      sql`t.id = ${followUp.id}`,
      'steered',
      (task) => task.coalesced_comment_ids,
    );
  }
}

const waitingIds = (task: Task, followUp: Task | undefined): string[] =>
  [...task.follow_up_comment_ids, ...(followUp ? commentIdsOf(followUp) : [])].filter(
    (id) => !task.delivered_comment_ids.includes(id),
  );

/** The run has its originator's rights, so nobody else's text may join it. */
async function steerable(db: Queryable, task: Task, ids: string[]): Promise<SteeringCommentDto[]> {
  if (task.status !== 'running' || ids.length === 0) return [];
  return db.rows(sql`
    SELECT c.id, u.name AS author_name, c.content, encode(sha256(convert_to(c.content, 'UTF8')), 'hex') AS digest
    FROM comments c JOIN users u ON u.id = c.author_id
    WHERE c.id = ANY(${ids}::uuid[]) AND c.author_type = 'member' AND c.author_id = ${task.attribution.originator_id}
      AND coalesce(c.rewritten_by, c.author_id) = c.author_id
    ORDER BY c.created_at, c.id LIMIT ${MAX_AT_ONCE}`);
}
