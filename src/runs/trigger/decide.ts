import { bySystem } from '../../platform/events/event.js';
import { isId } from '../../platform/ids.js';
import { PRIORITIES } from '../../tracker/issues/issue.js';
import type { Attribution } from '../queue/task.js';
import { authorityOf, chainLimitsOf, lineageOf, refusalOf, type Authority, type Lineage } from './authority.js';
import { laneOfCause, type Cause } from './cause.js';
import type { Decision, Outcome, RefusalReason, Verdict } from './decision.js';
import { backersOf, type AgentFacts, type Facts } from './facts.js';
import { assigneeOf, type Route } from './route.js';
import type { Slots, Work } from './slots.js';

const MAX_AGENTS_PER_COMMENT = 50;

type RoutedTarget = Route['targets'][number];

/** Each task that is placed changes `slots`, and its chain's size in `facts`, for the next. */
interface Scene {
  cause: Cause;
  authority: Authority;
  facts: Facts;
  slots: Slots;
}

/** A target that may run. */
interface Admitted {
  agent: AgentFacts;
  target: RoutedTarget;
}

const blocked = (reason_code: RefusalReason): Outcome => ({ status: 'blocked', reason_code });

/** Judges each target of a cause alone, and places its work in `slots`. The preview and the write both call this. */
export function decide(cause: Cause, facts: Facts, slots: Slots): Decision {
  const scene = { cause, authority: authorityOf(cause, facts.runs), facts, slots };
  const judged = cause.route.targets.map((target) => {
    const agentId = target.type === 'agent' ? target.id : facts.leaders.get(target.id);
    const agent = facts.agents.get(agentId ?? '');
    return { target, agentId, agent, refusal: judge(scene, target, agentId) };
  });

  // Several targets can stand for one agent. It gets one task, which is a leader's if any of them is a squad.
  const chosen = new Map<string, Admitted>();
  for (const { target, agent, refusal } of judged) {
    if (refusal || !agent) continue;
    const earlier = chosen.get(agent.id);
    if (!earlier || (earlier.target.type === 'agent' && target.type === 'squad'))
      chosen.set(agent.id, { agent, target });
  }
  const outcomes = new Map(
    [...chosen.values()].map((admitted, i) => [
      admitted.agent.id,
      i < MAX_AGENTS_PER_COMMENT ? enqueue(scene, admitted) : blocked('quota_exceeded'),
    ]),
  );

  const verdicts = judged.map(({ target, agent, agentId = '', refusal }): Verdict => {
    let outcome = refusal ?? outcomes.get(agentId) ?? blocked('target_unavailable');
    if (outcome.status === 'queued' && target.type === 'squad' && chosen.get(agentId)?.target !== target) {
      outcome = { ...outcome, status: 'coalesced', reason_code: 'coalesced' };
    }
    return {
      target_type: target.type,
      target_id: target.id,
      source: target.source,
      agent_id: agent?.id ?? null,
      ...outcome,
    };
  });
  return { cause, rule: cause.route.rule, verdicts };
}

/** Why this target gets no task, if there is a reason. */
function judge(scene: Scene, target: RoutedTarget, agentId: string | undefined): Outcome | undefined {
  const { cause, authority, facts } = scene;
  if (!isId(agentId)) return blocked('target_unavailable');
  if (cause.skip?.includes(agentId)) return { status: 'skipped', reason_code: 'skipped' };
  if (backersOf(cause).some((id) => facts.shutOut.has(id))) return blocked('invocation_not_allowed');
  const agent = facts.agents.get(agentId);
  // An assignment's access was checked by its command. A failed delegation only wakes the agent that made it,
  // and closed sub-issues the one that was assigned.
  const preapproved = ['assign', 'status', 'failed_delegation', 'children_done'].includes(target.source);
  const refusal = refusalOf(agent, preapproved && agent ? { personId: agent.owner_id, run: undefined } : authority);
  if (refusal) return blocked(refusal);
  return cause.author.actor_id === agentId && !cause.origin ? judgeSelfTrigger(scene, target, agentId) : undefined;
}

/** An agent may wake itself elsewhere, but not in ways that would only repeat the run that it is in. */
function judgeSelfTrigger(
  { cause, authority: { run }, facts, slots }: Scene,
  target: RoutedTarget,
  agentId: string,
): Outcome | undefined {
  const unfinished = slots.unfinishedOf(laneOfCause(cause), agentId);
  const suppressed = blocked('self_trigger_suppressed');
  const covered: Outcome | undefined = unfinished[0] && {
    status: 'deferred',
    reason_code: 'already_active',
    task_id: unfinished[0].id,
  };

  if (['returned', 'failed_delegation', 'autopilot'].includes(target.source)) return undefined;
  if (target.source === 'assign') return covered;
  if (target.source === 'status' || target.type === 'agent')
    return run?.issue_id === cause.issue?.id ? suppressed : undefined;

  // A leader that worked on the issue as an ordinary agent reports back to itself as leader.
  const latest =
    unfinished.findLast((task) => slots.inserted.has(task)) ??
    facts.latestTasks.find((task) => task.issue_id === cause.issue?.id && task.agent_id === agentId);
  return latest && !latest.is_leader_task && latest.squad_id === target.id ? undefined : (covered ?? suppressed);
}

function enqueue({ cause, authority, facts, slots }: Scene, { agent, target }: Admitted): Outcome {
  const lineage = lineageOf(authority, agent, evidenceOf(cause), target.source === 'issue_assignee');
  if (lineage.attribution.source === 'owner_fallback' && facts.settings.forbid_owner_fallback)
    return blocked('attribution_blocked');

  const work = { ...workFor(cause, agent, target.type === 'squad' ? target.id : null, lineage), ...cause.fixes };
  const pending = slots.pendingFor(work);
  if (pending && !cause.comment) return { status: 'deferred', reason_code: 'already_active', task_id: pending.id };

  if (work.chain_id) {
    const { maxDepth, maxTasks } = chainLimitsOf(facts.settings);
    const size = (facts.chainSizes.get(work.chain_id) ?? 1) + (pending?.chain_id === work.chain_id ? 0 : 1);
    if (work.chain_depth > maxDepth || size > maxTasks) return blocked('chain_limit');
    facts.chainSizes.set(work.chain_id, size);
  }
  const author = {
    ...bySystem(work.workspace_id),
    originator_id: work.attribution.originator_id,
    caused_by: cause.eventId,
  };
  const { status, task } = slots.place(author, work);
  return { status, reason_code: status, task_id: task.id };
}

function evidenceOf(cause: Cause): Attribution['evidence'] {
  if (cause.origin) return { kind: cause.origin.type, ref_id: cause.origin.id };
  return cause.comment ? { kind: 'comment', ref_id: cause.comment.id } : { kind: 'issue', ref_id: laneOfCause(cause) };
}

function workFor(cause: Cause, agent: AgentFacts, leaderOf: string | null, lineage: Lineage): Work {
  const assignee = cause.issue && assigneeOf(cause.issue);
  return {
    ...lineage,
    workspace_id: cause.author.workspace_id,
    agent_id: agent.id,
    runtime_id: agent.runtime_id!,
    issue_id: cause.issue?.id ?? null,
    origin_type: cause.origin?.type ?? null,
    origin_id: cause.origin?.id ?? null,
    origin_data: cause.origin?.data ?? null,
    thread_id: cause.comment?.thread_id ?? null,
    priority: PRIORITIES.length - 1 - PRIORITIES.indexOf(cause.issue?.priority ?? 'none'),
    squad_id: leaderOf ?? (assignee?.type === 'squad' ? assignee.id : null),
    is_leader_task: leaderOf !== null,
    handoff_note: cause.handoffNote || null,
    trigger_comment_id: cause.comment?.id ?? null,
    trigger_summary: cause.comment?.summary ?? null,
    triggered_at: cause.comment?.written_at ?? cause.occurredAt,
    coalesced_comment_ids: [],
    attempt: 1,
    parent_task_id: null,
    rerun_of_task_id: null,
    fresh_start: false,
  };
}
