import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { hashToken, newToken, Secrets } from '../../platform/config/secrets.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { bySystem } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { RunBudgets } from '../budgets/run-budgets.js';
import { CancelTasks, RETURN_NONE } from '../queue/cancel-tasks.js';
import { lockTaskAndIssue } from '../queue/task-queries.js';
import { taskView } from '../queue/task.dto.js';
import { byRun, taskEvent, type CancelReason } from '../queue/task.events.js';
import type { Task } from '../queue/task.js';
import { readContext } from './claim-context.js';
import { ClaimParts, type ClaimFields } from './claim-parts.js';
import {
  LEASE,
  lockLostDeliveries,
  lockNextAgents,
  lockStartableTasks,
  type Claimant,
  type ClaimedTask,
} from './claim-queries.js';
import { ALWAYS_FIT, fittingOneClaim } from './claim-size.js';
import type { ClaimDto, ClaimRequestDto } from './claim.dto.js';
import { commentFields, readComments } from './claimed-comments.js';
import { lacksWorktrees } from './claimed-project.js';
import { briefingFields, readSquadBriefing } from './squad-briefing.js';

const MAX_TASKS = 32;
const ATTEMPTS = 3;

/** Hands queued tasks to a daemon. A task's token and the record of what it was given commit before the answer. */
@Injectable()
export class ClaimTasks {
  constructor(
    private readonly db: Database,
    private readonly events: EventStore,
    private readonly secrets: Secrets,
    private readonly cancel: CancelTasks,
    private readonly parts: ClaimParts,
    private readonly runBudgets: RunBudgets,
  ) {}

  async execute(claimant: Claimant): Promise<ClaimDto[]> {
    if (claimant.maxTasks === 0 || claimant.runtimeIds.length === 0) return [];
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const claims = await this.db.transaction(async (tx) => {
        const tasks = await chooseTasks(tx, claimant, this.runBudgets);
        return tasks && Promise.all(tasks.map((task) => this.deliver(tx, task, claimant)));
      });
      if (!claims) continue;
      const fit: ClaimDto[] = [];
      for (const { withdrawn, ...claim } of claims) {
        const reason = lacksWorktrees(claim, claimant.capabilities) ? 'worktree_unsupported' : withdrawn;
        if (reason) await this.withdraw(claim, reason);
        else fit.push(claim);
      }
      if (fit.length > 0) return fit;
    }
    return [];
  }

  /** In a transaction of its own, since cancelling locks the issue first. */
  private withdraw({ id, workspace_id }: ClaimDto, reason: CancelReason): Promise<unknown> {
    return this.db.transaction(async (tx) => {
      await lockTaskAndIssue(tx, id, sql`true`);
      return this.cancel.where(tx, bySystem(workspace_id), sql`t.id = ${id}`, reason, RETURN_NONE);
    });
  }

  private async deliver(
    tx: Tx,
    { budget_units, ...waiting }: ClaimedTask,
    { key, capabilities }: Claimant,
  ): Promise<ClaimDto & ClaimFields> {
    const [comments, context, briefing, parts] = await Promise.all([
      readComments(tx, waiting),
      readContext(tx, this.secrets, waiting),
      readSquadBriefing(tx, waiting),
      this.parts.read(tx, waiting, capabilities),
    ]);
    const now = await tx.now();
    const token = newToken('mat_');
    const task: Task = {
      ...waiting,
      status: 'dispatched',
      is_leader_task: briefing !== undefined,
      dispatched_at: now,
      deliveries: waiting.deliveries + 1,
      delivered_comment_ids: [...comments.coalesced, comments.trigger].flatMap((comment) => comment?.id ?? []),
    };
    tx.send(sql`
      UPDATE agent_task_queue SET
        status = 'dispatched', dispatched_at = ${now}, lease_expires_at = clock_now() + ${LEASE}, deliveries = ${task.deliveries},
        token_hash = ${hashToken(token)}, claim_key = ${key ?? null}, delivered_comment_ids = ${task.delivered_comment_ids},
        is_leader_task = ${task.is_leader_task}
      WHERE id = ${task.id}`);
    await this.events.append(tx, [taskEvent(byRun(task), 'task:dispatch', task, { delivery: task.deliveries })]);

    // Comments that the payload leaves out are not named in it.
    const named = { coalesced_comment_ids: comments.coalesced.map((comment) => comment.id), follow_up_comment_ids: [] };
    return {
      ...taskView({ ...task, ...named }),
      ...context,
      ...commentFields(comments, capabilities),
      ...briefingFields(briefing, context.agent, capabilities),
      ...parts,
      auth_token: token,
      delivery: task.deliveries,
      accountable_user_ids: task.attribution.accountable_ids,
      metered: budget_units.some((unit) => unit !== 'runs') || undefined,
      leader_role_resolved: true,
    };
  }
}

/** `undefined` if there was work and another claim got to it first, so that it is worth looking again. */
async function chooseTasks(tx: Tx, claimant: Claimant, runBudgets: RunBudgets): Promise<ClaimedTask[] | undefined> {
  // A repeat that overtakes its original waits here, and then finds the original's tasks.
  if (claimant.key) tx.send(sql`SELECT pg_advisory_xact_lock(hashtextextended(${claimant.userId + claimant.key}, 2))`);
  const [free, lost] = await Promise.all([lockNextAgents(tx, claimant, 'skip'), lockLostDeliveries(tx, claimant)]);
  if (lost[0]?.repeated) return lost.filter((task) => task.repeated);

  // An empty answer must mean an empty queue, so a claim that skipped every agent waits for one.
  const queues = free.length > 0 || lost.length > 0 ? free : await lockNextAgents(tx, claimant, 'wait');
  const places = claimant.maxTasks - lost.length;
  if (queues.length === 0 || places === 0) return lost;
  const startable = await lockStartableTasks(tx, queues, places);
  const next = startable.length > ALWAYS_FIT ? await fittingOneClaim(tx, startable) : startable;
  const isCounted = next.some((task) => task.budget_units.includes('runs'));
  const tasks = [...lost, ...(isCounted ? await runBudgets.admit(tx, next) : next)];
  return tasks.length > 0 ? tasks : undefined;
}

export const claimantOf = (daemon: SignedIn, request: Partial<ClaimRequestDto>, capabilities: string[]): Claimant => ({
  userId: daemon.userId,
  workspaceId: daemon.workspaceId,
  daemonId: request.daemon_id,
  runtimeIds: request.runtime_ids ?? [],
  maxTasks: Math.min(request.max_tasks ?? 0, MAX_TASKS),
  key: daemon.idempotency?.key,
  capabilities,
});
