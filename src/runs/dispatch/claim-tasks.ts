import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { hashToken, newToken, Secrets } from '../../platform/config/secrets.js';
import { Database } from '../../platform/database/database.js';
import { GroupCommit } from '../../platform/database/group-commit.js';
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
import { chooseTasks } from './choose-tasks.js';
import { readContext } from './claim-context.js';
import { ClaimParts, type ClaimFields } from './claim-parts.js';
import { markDispatched, type Claimant, type ClaimedTask, type Delivery } from './claim-queries.js';
import type { ClaimDto, ClaimRequestDto } from './claim.dto.js';
import { commentFields, readComments } from './claimed-comments.js';
import { lacksWorktrees } from './claimed-project.js';
import { briefingFields, readSquadBriefing } from './squad-briefing.js';

const MAX_TASKS = 32;
const ATTEMPTS = 3;

/** `undefined` if there was work and another claim got to it first, so that it is worth looking again. */
type Claims = (ClaimDto & ClaimFields)[] | undefined;

/** Hands queued tasks to a daemon. A task's token and the record of what it was given commit before the answer. */
@Injectable()
export class ClaimTasks {
  private readonly group: GroupCommit<Claimant, Claims>;

  constructor(
    private readonly db: Database,
    private readonly events: EventStore,
    private readonly secrets: Secrets,
    private readonly cancel: CancelTasks,
    private readonly parts: ClaimParts,
    private readonly runBudgets: RunBudgets,
  ) {
    this.group = new GroupCommit<Claimant, Claims>(db, {
      laneOf: () => '',
      subjectOf: ({ userId, daemonId, runtimeIds }) => userId + (daemonId ?? runtimeIds.join()),
      sizeOf: () => 0,
      run: (tx, claimants) => this.claimAll(tx, claimants),
    });
  }

  async execute(claimant: Claimant): Promise<ClaimDto[]> {
    if (claimant.maxTasks === 0 || claimant.runtimeIds.length === 0) return [];
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const claims = await this.group.run(claimant);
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

  private async claimAll(tx: Tx, claimants: Claimant[]): Promise<Claims[]> {
    const chosen = await chooseTasks(tx, claimants, this.runBudgets);
    const deliveries = await Promise.all(
      chosen.map(async (tasks, i) => tasks && Promise.all(tasks.map((task) => this.prepare(tx, task, claimants[i]!)))),
    );
    const all = deliveries.flatMap((some) => some ?? []);
    if (all.length > 0) tx.send(markDispatched(all));
    await this.events.append(
      tx,
      all.map(({ task }) => taskEvent(byRun(task), 'task:dispatch', task, { delivery: task.deliveries })),
    );
    return deliveries.map((some) => some?.map(({ claim }) => claim));
  }

  /** In a transaction of its own, since cancelling locks the issue first. */
  private withdraw({ id, workspace_id }: ClaimDto, reason: CancelReason): Promise<unknown> {
    return this.db.transaction(async (tx) => {
      await lockTaskAndIssue(tx, id, sql`true`);
      return this.cancel.where(tx, bySystem(workspace_id), sql`t.id = ${id}`, reason, RETURN_NONE);
    });
  }

  private async prepare(
    tx: Tx,
    { budget_units, ...waiting }: ClaimedTask,
    { key, capabilities }: Claimant,
  ): Promise<Delivery & { claim: ClaimDto & ClaimFields }> {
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

    // Comments that the payload leaves out are not named in it.
    const named = { coalesced_comment_ids: comments.coalesced.map((comment) => comment.id), follow_up_comment_ids: [] };
    const claim = {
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
    return { task, tokenHash: hashToken(token), key, claim };
  }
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
