import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { Config } from '../../platform/config/config.js';
import { jsonb, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { bySystem, type Draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { clipBytes, MAX_TEXT_BYTES } from '../../platform/text.js';
import { commentCreated, type NewComment } from '../../tracker/comments/comment.js';
import { findCommentHead } from '../../tracker/comments/comment-queries.js';
import { subscribersOf } from '../../tracker/inbox/notice.js';
import { NotifyMembers } from '../../tracker/inbox/notify-members.js';
import { issueUpdated } from '../../tracker/issues/update-issue.js';
import { QueueHints } from '../queue/queue-hints.js';
import { isReportedBy, lockTaskAndIssue, type LockedTask } from '../queue/task-queries.js';
import { taskView, type TaskDto } from '../queue/task.dto.js';
import { byRun, commentsReturned, taskEvent } from '../queue/task.events.js';
import { isActive, isFinished, soleReaderOfTask, undeliveredCommentIds, type Task } from '../queue/task.js';
import { checkInOf, replyParentOf } from '../queue/wakeup-task.js';
import { redact } from '../transcripts/redact.js';
import { delegationFailed } from '../trigger/failed-delegations.js';
import { Retries } from '../trigger/retries.js';
import { SlotStore } from '../trigger/slot-store.js';
import { failureComment, fallbackComment } from './closing-comments.js';
import { classifyFailure, failureInOutput, storedError } from './failure-reasons.js';
import type { CompleteDto, EndDto, FailDto } from './report.dto.js';

type Ending = Pick<Task, 'status'> & Partial<Pick<Task, 'result' | 'error' | 'failure_reason'>>;

/**
 * The terminal transaction. One commit sets the final state, revokes the token, and writes whatever must follow:
 * the fallback comment, the retry, the failure's notice, and the return of comments that the run never got.
 */
@Injectable()
export class EndTasks {
  constructor(
    private readonly config: Config,
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly hints: QueueHints,
    private readonly retries: Retries,
    private readonly slotStore: SlotStore,
    notify: NotifyMembers,
  ) {
    notify.addRule(
      'task:failed',
      ({ stream_id, payload: { task_id, agent_id, failure_reason, error, retry_pending } }) => {
        const about = { body: error, details: { task_id, agent_id, failure_reason }, reachesDelegators: true };
        return retry_pending ? [] : [[{ type: 'task_failed', to: [subscribersOf(stream_id)], ...about }]];
      },
    );
  }

  complete(daemon: SignedIn, id: string, report: CompleteDto): Promise<TaskDto> {
    const output = clipBytes(redact(report.output ?? ''), MAX_TEXT_BYTES);
    const failure = failureInOutput(output);
    return this.commands.run(daemon, async (tx) => {
      const [lock, replied] = await Promise.all([lockTaskAndIssue(tx, id, isReportedBy(daemon)), hasReplied(tx, id)]);
      const locked = found(lock, 'task');
      if (isFinished(locked.task)) return taskView(locked.task);
      if (locked.task.status !== 'running') throw invalid('This task has not started, so it cannot complete.');
      if (failure)
        return taskView((await this.fail(tx, locked, { ...report, error: output, failure_reason: failure })).task);

      const { session_id, work_dir, pr_url } = report;
      const task = await this.end(
        tx,
        locked.task,
        { status: 'completed', result: { output, session_id, work_dir, pr_url } },
        report,
      );
      const silent = replied || task.evaluation === 'no_action' || checkInOf(task) !== undefined;
      await this.events.append(tx, [
        ...(silent ? [] : await closingComment(tx, locked, fallbackComment(output, id, this.config.publicUrl))),
        taskEvent(byRun(task), 'task:completed', task, {}),
        ...commentsReturned(byRun(task), task, undeliveredCommentIds(task)),
      ]);
      return taskView(task);
    });
  }

  reportFailure(daemon: SignedIn, id: string, report: FailDto): Promise<TaskDto> {
    return this.commands.run(daemon, async (tx) => {
      const locked = found(await lockTaskAndIssue(tx, id, isReportedBy(daemon), { mayRetry: true }), 'task');
      if (isFinished(locked.task)) return taskView(locked.task);
      if (!isActive(locked.task)) throw invalid('This task has not been claimed, so it cannot fail.');
      return taskView((await this.fail(tx, locked, report)).task);
    });
  }

  /** The effects are the same whoever found the failure. */
  async fail(tx: Tx, locked: LockedTask, report: FailDto): Promise<{ task: Task; retried: boolean }> {
    const error = storedError(report.error);
    const failure_reason = report.failure_reason?.trim() || classifyFailure(error);
    const task = await this.end(tx, locked.task, { status: 'failed', error, failure_reason }, report);
    const { slots, retried } = await this.retries.plan(tx, task, failure_reason);

    const events: Draft[] = [
      taskEvent(byRun(task), 'task:failed', task, {
        failure_reason,
        error: soleReaderOfTask(task) ? '' : error,
        retry_pending: retried,
      }),
    ];
    if (!retried) {
      events.push(...(await closingComment(tx, locked, failureComment(failure_reason, error))));
      events.push(...(await delegationFailed(tx, task)));
    }
    if (locked.issue?.status_category === 'in_progress' && slots.all().length === 0) {
      events.push(issueUpdated(bySystem(task.workspace_id), locked.issue, { status: 'todo', status_category: 'todo' }));
    }
    // A task that was never claimed keeps its comments: routing them again would only repeat its wait.
    if (task.deliveries > 0) events.push(...commentsReturned(byRun(task), task, undeliveredCommentIds(task)));
    await this.events.append(tx, events);
    await this.slotStore.save(tx, slots);
    return { task, retried };
  }

  private async end(tx: Tx, before: Task, ending: Ending, report: EndDto): Promise<Task> {
    const task: Task = {
      ...before,
      ...ending,
      completed_at: await tx.now(),
      work_dir: report.work_dir || before.work_dir,
      durable_work_dir: report.durable_work_dir || before.durable_work_dir,
      branch_name: report.branch_name || before.branch_name,
    };
    const sessionId = sql`coalesce(${report.session_id || null}, session_id)`;
    this.hints.freePlaces(
      tx,
      sql`
      UPDATE agent_task_queue t SET
        status = ${task.status}, completed_at = ${task.completed_at}, token_hash = NULL, lease_expires_at = NULL,
        result = nullif(${jsonb(task.result)}, 'null'), error = ${task.error}, failure_reason = ${task.failure_reason},
        work_dir = ${task.work_dir}, durable_work_dir = ${task.durable_work_dir}, branch_name = ${task.branch_name},
        session_id = ${sessionId},
        retired_session_id = CASE WHEN ${report.session_rollout_missing ?? false} THEN ${sessionId} ELSE ${report.retired_session_id || null} END
      WHERE id = ${task.id}`,
    );
    return task;
  }
}

async function hasReplied(tx: Tx, taskId: string): Promise<boolean> {
  const reply = await tx.row(sql`
    SELECT true FROM agent_task_queue t, LATERAL (
      SELECT FROM comments c WHERE c.issue_id = t.issue_id AND c.created_at >= t.started_at AND c.author_id = t.agent_id LIMIT 1
    ) reply
    WHERE t.id = ${taskId}`);
  return reply !== undefined;
}

/** The agent's comment, under the one that started the run. */
async function closingComment(tx: Tx, { task, issue }: LockedTask, comment: NewComment): Promise<Draft[]> {
  if (!issue) return [];
  return [commentCreated(byRun(task), issue, { ...comment, parent: await findCommentHead(tx, replyParentOf(task)) })];
}
