import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { byId, unique } from '../../platform/collections.js';
import { Config } from '../../platform/config/config.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, found, invalid } from '../../platform/errors.js';
import { Commands, type GroupedCommand } from '../../platform/events/commands.js';
import type { Draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { clipBytes, MAX_TEXT_BYTES } from '../../platform/text.js';
import { QueueHints } from '../queue/queue-hints.js';
import { lockIssuesOfTasks, lockTasks, type LockedTask } from '../queue/task-queries.js';
import { taskView, type TaskDto } from '../queue/task.dto.js';
import { byRun, commentsReturned, taskEvent } from '../queue/task.events.js';
import { isFinished, undeliveredCommentIds } from '../queue/task.js';
import { checkInOf } from '../queue/wakeup-task.js';
import { redact } from '../transcripts/redact.js';
import { closingComment, fallbackComment } from './closing-comments.js';
import { FailTasks } from './fail-tasks.js';
import { failureInOutput } from './failure-reasons.js';
import { endingOf, saveEndings, type Ending } from './final-states.js';
import type { CompleteDto } from './report.dto.js';
import { BY_TASK, isReportedIn, type TaskReport } from './task-report.js';

interface Completion extends TaskReport {
  report: CompleteDto;
  /** Redacted. */
  output: string;
}

/** One commit sets the final state, writes the fallback comment, and returns the comments that the run never got. */
@Injectable()
export class CompleteTasks {
  private readonly complete: GroupedCommand<Completion, TaskDto>;

  constructor(
    private readonly config: Config,
    commands: Commands,
    private readonly events: EventStore,
    private readonly hints: QueueHints,
    private readonly failures: FailTasks,
  ) {
    this.complete = commands.grouped<Completion, TaskDto>({
      ...BY_TASK,
      sizeOf: ({ output }) => output.length,
      run: (tx, completions) => this.completeAll(tx, completions),
    });
  }

  execute(daemon: SignedIn, id: string, report: CompleteDto): Promise<TaskDto> {
    const output = clipBytes(redact(report.output ?? ''), MAX_TEXT_BYTES);
    return this.complete(daemon, { daemon, id, report, output });
  }

  private async completeAll(tx: Tx, completions: Completion[]): Promise<TaskDto[]> {
    const ids = completions.map(({ id }) => id);
    const [issues, tasks, replied] = await Promise.all([
      lockIssuesOfTasks(tx, ids).then(byId),
      lockTasks(tx, isReportedIn(completions)).then(byId),
      findReplied(tx, ids),
    ]);
    const issueIds = [...tasks.values()].flatMap((task) => task.issue_id ?? []);
    if (unique(issueIds).length < issueIds.length) throw conflict('The runs on one issue end one at a time.');

    const endings: Ending[] = [];
    const events: Draft[] = [];
    for (const { id, report, output } of completions) {
      const task = found(tasks.get(id), 'task');
      if (isFinished(task)) continue;
      if (task.status !== 'running') throw invalid('This task has not started, so it cannot complete.');
      const issue = issues.get(task.issue_id ?? '');
      const failure_reason = failureInOutput(output);
      if (failure_reason) {
        const failure = { ...report, error: output, failure_reason };
        tasks.set(id, (await this.failures.fail(tx, { task, issue }, failure)).task);
        continue;
      }
      const result = { output, session_id: report.session_id, work_dir: report.work_dir, pr_url: report.pr_url };
      const ending = endingOf(task, { status: 'completed', result }, report, await tx.now());
      endings.push(ending);
      tasks.set(id, ending.task);
      events.push(...(await this.eventsOf(tx, { task: ending.task, issue }, output, replied.has(id))));
    }
    saveEndings(tx, this.hints, endings);
    await this.events.append(tx, events);
    return ids.map((id) => taskView(tasks.get(id)!));
  }

  private async eventsOf(tx: Tx, ended: LockedTask, output: string, replied: boolean): Promise<Draft[]> {
    const { task } = ended;
    const silent = replied || task.evaluation === 'no_action' || checkInOf(task) !== undefined;
    return [
      ...(silent ? [] : await closingComment(tx, ended, fallbackComment(output, task.id, this.config.publicUrl))),
      taskEvent(byRun(task), 'task:completed', task, {}),
      ...commentsReturned(byRun(task), task, undeliveredCommentIds(task)),
    ];
  }
}

/** Those of the tasks whose agent has commented on the issue since they started. */
async function findReplied(tx: Tx, taskIds: string[]): Promise<Set<string>> {
  const rows = await tx.rows<{ id: string }>(sql`
    SELECT t.id FROM agent_task_queue t, LATERAL (
      SELECT FROM comments c WHERE c.issue_id = t.issue_id AND c.created_at >= t.started_at AND c.author_id = t.agent_id LIMIT 1
    ) reply
    WHERE t.id = ANY(${taskIds}::uuid[])`);
  return new Set(rows.map(({ id }) => id));
}
