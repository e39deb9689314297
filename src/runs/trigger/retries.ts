import { Injectable } from '@nestjs/common';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { bySystem } from '../../platform/events/event.js';
import { plusSeconds } from '../../platform/time.js';
import { retryAfter } from '../queue/retry-policy.js';
import { inputOf, type Task } from '../queue/task.js';
import { lockAgents } from './facts.js';
import { SlotStore } from './slot-store.js';
import type { Slots } from './slots.js';

@Injectable()
export class Retries {
  constructor(private readonly slotStore: SlotStore) {}

  /**
   * Plans what follows a task that has just been marked failed: a new attempt or, if its slot is taken, its
   * comments joining the task there. The caller saves the slots once it has recorded the failure.
   */
  async plan(tx: Tx, failed: Task, reason: string): Promise<{ slots: Slots; retried: boolean }> {
    const [agents, slots] = await Promise.all([
      lockAgents(tx, failed.workspace_id, sql`${[failed.agent_id]}::uuid[]`),
      this.slotStore.lock(tx, failed.issue_id ? [failed.issue_id] : []),
    ]);
    const retry = retryAfter(reason, failed.attempt);
    if (!retry || !failed.issue_id || agents.get(failed.agent_id)?.archived !== false) return { slots, retried: false };

    const work = {
      ...inputOf(failed),
      attempt: failed.attempt + 1,
      parent_task_id: failed.id,
      fresh_start: retry.freshStart,
    };
    const author = { ...bySystem(failed.workspace_id), originator_id: failed.attribution.originator_id };
    const dueAt = retry.deferFor === undefined ? null : plusSeconds(slots.now, retry.deferFor);
    return { slots, retried: slots.place(author, work, dueAt).status === 'queued' };
  }
}
