import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import type { Tx } from '../../platform/database/tx.js';
import { found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { bySystem, type Draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { subscribersOf } from '../../tracker/inbox/notice.js';
import { NotifyMembers } from '../../tracker/inbox/notify-members.js';
import { issueUpdated } from '../../tracker/issues/update-issue.js';
import { QueueHints } from '../queue/queue-hints.js';
import { isReportedBy, lockTaskAndIssue, type LockedTask } from '../queue/task-queries.js';
import { taskView, type TaskDto } from '../queue/task.dto.js';
import { byRun, commentsReturned, taskEvent } from '../queue/task.events.js';
import { isActive, isFinished, soleReaderOfTask, undeliveredCommentIds, type Task } from '../queue/task.js';
import { delegationFailed } from '../trigger/failed-delegations.js';
import { Retries } from '../trigger/retries.js';
import { SlotStore } from '../trigger/slot-store.js';
import { closingComment, failureComment } from './closing-comments.js';
import { classifyFailure, storedError } from './failure-reasons.js';
import { endingOf, saveEndings } from './final-states.js';
import type { FailDto } from './report.dto.js';

/**
 * One commit sets the final state and writes whatever must follow: the retry, the failure's comment and notice, and
 * the return of comments that the run never got.
 */
@Injectable()
export class FailTasks {
  constructor(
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

  execute(daemon: SignedIn, id: string, report: FailDto): Promise<TaskDto> {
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
    const ending = endingOf(locked.task, { status: 'failed', error, failure_reason }, report, await tx.now());
    const { task } = ending;
    saveEndings(tx, this.hints, [ending]);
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
}
