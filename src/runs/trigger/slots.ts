import { addTo, groupBy, unique } from '../../platform/collections.js';
import type { Author, Draft } from '../../platform/events/event.js';
import { newId } from '../../platform/ids.js';
import type { Instant } from '../../platform/time.js';
import { taskEvent } from '../queue/task.events.js';
import { commentIdsOf, isFinished, laneOf, type QueuedTask, type TaskInput } from '../queue/task.js';

/** A task to be queued. Without a `chain_id`, it starts a chain of its own. */
export type Work = Omit<TaskInput, 'chain_id'> & { chain_id: string | null; id?: string };

export interface Placement {
  status: 'queued' | 'coalesced' | 'deferred';
  task: QueuedTask;
}

const pairKey = (lane: string, agentId: string): string => `${lane} ${agentId}`;

/**
 * The unfinished tasks of some locked lanes, and the changes made to them. A slot is a lane, an agent and a
 * thread, and holds one pending task. Nothing here touches the database.
 */
export class Slots {
  readonly inserted = new Set<QueuedTask>();
  readonly changed = new Set<QueuedTask>();
  readonly events: Draft[] = [];
  private readonly tasks: Map<string, QueuedTask[]>;

  constructor(
    unfinished: QueuedTask[],
    readonly now: Instant,
  ) {
    this.tasks = groupBy(unfinished, (task) => pairKey(laneOf(task), task.agent_id));
  }

  /** Those that were there and those that were added. */
  all(): QueuedTask[] {
    return [...this.tasks.values()].flat();
  }

  unfinishedOf(lane: string, agentId: string): QueuedTask[] {
    return this.tasks.get(pairKey(lane, agentId))?.filter((task) => !isFinished(task)) ?? [];
  }

  /** The task that holds the slot. One that has started no longer does. */
  pendingFor(work: Work): QueuedTask | undefined {
    return this.inSlot(work).find(({ status }) => status === 'queued' || status === 'dispatched');
  }

  /** The running tasks whose thread has comments waiting for a follow-up run. */
  overtaken(): QueuedTask[] {
    return this.all().filter(
      (task) => task.status === 'running' && task.thread_id && !task.origin_type && this.pendingFor(task),
    );
  }

  /** Gives the work a task of its own, or adds it to the one that holds its slot. */
  place(author: Author, work: Work, dueAt: Instant | null = null): Placement {
    const pending = this.pendingFor(work);
    if (!pending) return { status: 'queued', task: this.insert(author, work, dueAt) };

    const comment_ids = commentIdsOf(work);
    if (pending.status === 'queued') join(pending, work);
    // A claimed task's input is frozen, so the comments wait on it until it ends.
    else pending.follow_up_comment_ids = unique([...pending.follow_up_comment_ids, ...comment_ids]);
    this.touch(pending);
    if (comment_ids.length > 0) this.events.push(taskEvent(author, 'task:coalesced', pending, { comment_ids }));
    return { status: pending.status === 'queued' ? 'coalesced' : 'deferred', task: pending };
  }

  private insert(author: Author, work: Work, dueAt: Instant | null): QueuedTask {
    const id = work.id ?? newId();
    const task: QueuedTask = {
      ...work,
      id,
      chain_id: work.chain_id ?? id,
      status: dueAt ? 'deferred' : 'queued',
      due_at: dueAt,
      follow_up_comment_ids: [],
      delivered_comment_ids: [],
      deliveries: 0,
      created_at: this.now,
    };
    for (const retry of this.inSlot(work).filter(({ status }) => status === 'deferred')) {
      join(task, retry);
      retry.status = 'cancelled';
      this.touch(retry);
      this.events.push(taskEvent(author, 'task:cancelled', retry, { reason: 'superseded' }));
    }
    addTo(this.tasks, pairKey(laneOf(task), task.agent_id), task);
    this.inserted.add(task);
    this.events.push(dueAt ? taskEvent(author, 'task:deferred', task, {}) : taskEvent(author, 'task:queued', task, {}));
    return task;
  }

  private inSlot(work: Work): QueuedTask[] {
    return this.unfinishedOf(laneOf(work), work.agent_id).filter((task) => task.thread_id === work.thread_id);
  }

  private touch(task: QueuedTask): void {
    if (!this.inserted.has(task)) this.changed.add(task);
  }
}

/**
 * Adds work to a task that has not been claimed. The newest comment becomes its trigger and gives it its
 * attribution. Everyone who contributed stays on record, so that nobody's text borrows a later commenter's rights.
 */
function join(task: QueuedTask, work: Work): void {
  const commentIds = unique([...commentIdsOf(task), ...commentIdsOf(work)]);
  const principals = unique([...task.attribution.principals, ...work.attribution.principals]);
  const accountable_ids = unique([...task.attribution.accountable_ids, ...work.attribution.accountable_ids]);

  if (work.trigger_comment_id && work.triggered_at >= task.triggered_at) {
    task.trigger_comment_id = work.trigger_comment_id;
    task.trigger_summary = work.trigger_summary;
    task.triggered_at = work.triggered_at;
    task.attribution = work.attribution;
    task.chain_id = work.chain_id ?? task.id;
    task.chain_depth = work.chain_depth;
  }
  if (work.is_leader_task && !task.is_leader_task)
    Object.assign(task, { is_leader_task: true, squad_id: work.squad_id });
  task.handoff_note ??= work.handoff_note;
  task.coalesced_comment_ids = commentIds.filter((id) => id !== task.trigger_comment_id);
  task.attribution = { ...task.attribution, principals, accountable_ids };
}
