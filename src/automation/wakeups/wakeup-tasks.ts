import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { mayInvoke, type AgentAccess } from '../../agents/agents/agent-access.js';
import { gather } from '../../platform/database/gather.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { invalid } from '../../platform/errors.js';
import { EventStore } from '../../platform/events/event-store.js';
import { ClaimParts, type ClaimFields } from '../../runs/dispatch/claim-parts.js';
import type { ClaimedWakeupDto } from '../../runs/dispatch/claim.dto.js';
import { CancelTasks } from '../../runs/queue/cancel-tasks.js';
import { findTasks } from '../../runs/queue/task-queries.js';
import { originIdIf, type Task } from '../../runs/queue/task.js';
import { IS_CLOSED } from '../../tracker/issues/issue.js';
import { areMembers } from './aim.js';
import { findChildDone } from './child-done-settings.js';
import { carriedBy, MAX_BYTES, within, type Facts } from './facts.js';
import { isBuiltIn, mayStillRun, type Rule } from './rule.js';

const MAX_JOINED_BYTES = 12_000;

type Fields = 'id' | 'kind' | 'instruction' | 'parent_comment_id' | 'principals' | 'switched_on' | 'riding';

interface ClaimedRule extends Pick<Rule, Fields | 'revision' | 'disabled_at'> {
  issue_closed: boolean;
  are_members: boolean;
  agent: AgentAccess | null;
}

/** What stands between a rule's task and its run: the rule is read again when the task is claimed. */
@Injectable()
export class WakeupTasks {
  constructor(
    parts: ClaimParts,
    events: EventStore,
    private readonly cancel: CancelTasks,
  ) {
    parts.add((tx, task, capabilities) => (task.issue_id ? claimFields(tx, task, capabilities) : undefined));
    events.addStep('issue:rerun_requested', (tx, { payload }) => checkRerun(tx, payload.rerun_of_task_id));
  }

  /** Cancels the tasks that have not been claimed. */
  async withdraw(tx: Tx, actor: Actor, rules: { id: string }[]): Promise<void> {
    const unclaimed = sql`t.origin_id = ANY(${rules.map(({ id }) => id)}::uuid[]) AND t.status IN ('queued', 'deferred')`;
    await this.cancel.where(tx, authorOf(actor), unclaimed, 'wakeup_withdrawn');
  }
}

/**
 * The task's own rule, and those that ride on it or rode on an earlier attempt at it. For most tasks this finds
 * nothing in one look at an index.
 */
const findRulesOf = (db: Queryable, task: Task): Promise<ClaimedRule[]> =>
  gather(
    db,
    sql`
    SELECT w.id, w.kind, w.instruction, w.parent_comment_id, w.principals, w.switched_on, w.riding, w.revision, w.disabled_at,
           (SELECT ${IS_CLOSED} FROM issues i WHERE i.id = w.issue_id) AS issue_closed,
           ${areMembers(task.workspace_id, sql`w.principals`)} AS are_members,
           (SELECT jsonb_build_object('owner_id', owner_id, 'permission_mode', permission_mode, 'invocation_targets', invocation_targets)
            FROM agents WHERE id = w.agent_id) AS agent
    FROM wakeup_rules w
    WHERE w.issue_id = ${task.issue_id}::uuid AND (w.id = ${task.origin_id}::uuid OR w.riding ->> 'task_id' = ${task.id}
      OR coalesce((w.riding ->> 'task_id')::uuid, w.last_task_id) IN (
        ${task.parent_task_id}::uuid, (SELECT parent_task_id FROM agent_task_queue WHERE id = ${task.parent_task_id}::uuid))) IS TRUE
    ORDER BY w.id`,
  );

const isWithdrawn = (rule: ClaimedRule | undefined, task: Task): boolean =>
  !rule ||
  rule.issue_closed ||
  !mayStillRun(rule, carriedBy(task).revision) ||
  !rule.are_members ||
  (rule.agent !== null && !mayInvoke(rule.agent, rule.principals));

async function claimFields(tx: Tx, task: Task, capabilities: string[]): Promise<ClaimFields> {
  const rules = await findRulesOf(tx, task);
  const own = rules.find((rule) => rule.id === task.origin_id);
  if (task.origin_type === 'wakeup' && isWithdrawn(own, task)) return { withdrawn: 'wakeup_withdrawn' };
  if (rules.length === 0) return {};

  const claimed = async (rule: ClaimedRule, facts: Facts, bytes: number): Promise<ClaimedWakeupDto> => {
    const { instruction } = isBuiltIn(rule) ? await findChildDone(tx, task.workspace_id, rule) : rule;
    const { facts: kept, omitted } = within(facts, bytes - Buffer.byteLength(instruction));
    return { id: rule.id, kind: rule.kind, instruction, facts: kept, facts_omitted: omitted };
  };
  const wakeup = own && {
    ...(await claimed(own, carriedBy(task), MAX_BYTES)),
    parent_comment_id: own.parent_comment_id ?? undefined,
  };
  const joined = await Promise.all(
    rules
      .filter((rule) => rule !== own && (rule.riding || (rule.are_members && mayStillRun(rule, rule.revision))))
      // A rule gives up its facts when the first attempt starts, so a retry has only its instruction.
      .map((rule) => claimed(rule, rule.riding ?? { facts: [], omitted: 0 }, MAX_JOINED_BYTES)),
  );
  if (capabilities.includes('turn-context-v1'))
    return { wakeup, joined_wakeups: joined.length > 0 ? joined : undefined };
  const first = wakeup ? asNote(wakeup) : task.handoff_note;
  return { handoff_note: [first ?? [], joined.map(asNote)].flat().join('\n\n') };
}

/** For a daemon that knows only the handoff note. */
const asNote = ({ id, instruction, facts, facts_omitted, parent_comment_id }: ClaimedWakeupDto): string =>
  [
    instruction,
    `The wakeup rule ${id} fired for these facts. They are not proof that the goal is met, so read the issue first.`,
    ...facts.map((fact) => JSON.stringify(fact)),
    ...(facts_omitted > 0 ? [`${facts_omitted} older facts are left out.`] : []),
    ...(parent_comment_id ? [`Post your reply with --parent ${parent_comment_id}.`] : []),
  ].join('\n');

/** The claim would only withdraw such a task, so whoever asks for it is told at once. */
async function checkRerun(tx: Tx, taskId: string | null): Promise<void> {
  const [task] = taskId ? await findTasks(tx, sql`t.id = ${taskId}`) : [];
  const ruleId = task && originIdIf('wakeup', task);
  if (!task || !ruleId) return;
  const rule = (await findRulesOf(tx, task)).find(({ id }) => id === ruleId);
  if (isWithdrawn(rule, task))
    throw invalid('The wakeup rule behind this run has since changed or ended, so the run cannot be repeated.');
}
