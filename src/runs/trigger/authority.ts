import type { WorkspaceSettings } from '../../access/workspaces/workspace.entity.js';
import { mayInvoke } from '../../agents/agents/agent-access.js';
import { isPresent, unique } from '../../platform/collections.js';
import type { Attribution } from '../queue/task.js';
import type { Cause, Sponsor } from './cause.js';
import type { RefusalReason } from './decision.js';
import type { AgentFacts, RunFacts } from './facts.js';
import type { Work } from './slots.js';

const DEFAULT_MAX_DEPTH = 20;
const DEFAULT_MAX_TASKS = 100;

/** Who stands behind a trigger: a person, a run, or nobody. */
export interface Authority {
  personId: string | null;
  run: RunFacts | undefined;
  sponsor?: Sponsor | undefined;
  /** Who is checked where the run has no originator. */
  standInId?: string | null | undefined;
}

export type Lineage = Pick<Work, 'attribution' | 'chain_id' | 'chain_depth'>;

export function authorityOf({ author, sponsor, comment, issue }: Cause, runs: Map<string, RunFacts>): Authority {
  const run = author.task_id ? runs.get(author.task_id) : undefined;
  const standIn = comment && run?.issue_id === issue?.id ? run?.attribution.stand_in : undefined;
  return {
    sponsor,
    personId: author.actor_type === 'member' ? author.actor_id : null,
    run,
    standInId: standIn?.issue_id === issue?.id ? standIn?.user_id : undefined,
  };
}

/** Access comes first, and an unknown agent gets the same answer as a forbidden one, so that neither leaks. */
export function refusalOf(
  agent: AgentFacts | undefined,
  { personId, run, sponsor, standInId = null }: Authority,
): RefusalReason | undefined {
  const invokers = sponsor
    ? (sponsor.principals ?? [sponsor.invokerId])
    : (run?.attribution.principals.map((id) => id ?? standInId) ?? [personId]);
  if (!agent || !mayInvoke(agent, invokers)) return 'invocation_not_allowed';
  return unreadiness(agent);
}

/** An agent whose runtime is merely offline is ready: its task waits. */
function unreadiness(agent: AgentFacts): RefusalReason | undefined {
  if (agent.archived) return 'target_unavailable';
  if (!agent.runtime_id) return 'agent_runtime_required';
  return agent.offline_reason?.code === 'not_executable' ? 'runtime_unusable' : undefined;
}

/** A run hands its people and its chain on. Each task that a person causes directly starts a chain. */
export function lineageOf(
  { personId, run, sponsor }: Authority,
  agent: AgentFacts,
  evidence: Attribution['evidence'],
  implicit: boolean,
): Lineage {
  const chain = run ? { chain_id: run.chain_id, chain_depth: run.chain_depth + 1 } : { chain_id: null, chain_depth: 0 };
  if (run && !sponsor) {
    const source = implicit ? 'comment_source' : 'delegation';
    const attribution = { ...run.attribution, source, evidence, delegated_from_task_id: run.id } as const;
    return { attribution, ...chain };
  }
  const originator = sponsor ? sponsor.originatorId : personId;
  const accountable = sponsor?.accountableId ?? personId ?? agent.owner_id;
  const attribution: Attribution = {
    source: sponsor?.source ?? (personId ? 'direct_human' : 'owner_fallback'),
    originator_id: originator,
    accountable_id: accountable,
    principals: [originator],
    accountable_ids: [accountable],
    evidence,
    delegated_from_task_id: null,
    stand_in: sponsor?.standIn,
  };
  return { attribution: withPrincipals(attribution, sponsor?.principals ?? []), ...chain };
}

/** For a task that also holds these people's text. */
export const withPrincipals = (attribution: Attribution, others: (string | null)[]): Attribution => ({
  ...attribution,
  principals: unique([...attribution.principals, ...others]),
  accountable_ids: unique([...attribution.accountable_ids, ...others.filter(isPresent)]),
});

export const chainLimitsOf = (settings: WorkspaceSettings): { maxDepth: number; maxTasks: number } => ({
  maxDepth: settings.chain_max_depth ?? DEFAULT_MAX_DEPTH,
  maxTasks: settings.chain_max_tasks ?? DEFAULT_MAX_TASKS,
});
