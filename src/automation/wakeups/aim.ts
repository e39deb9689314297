import { sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Attribution } from '../../runs/queue/task.js';
import type { Sponsor } from '../../runs/trigger/cause.js';
import type { AgentFacts } from '../../runs/trigger/facts.js';
import type { Target } from '../../runs/trigger/route.js';
import { isBuiltIn, type Rule } from './rule.js';
import type { RuleIssue } from './scene.js';

/** By squad. */
export type Leaders = Map<string | null, string>;

export async function findLeaders(db: Queryable, issues: RuleIssue[]): Promise<Leaders> {
  const ids = issues.flatMap((issue) => (issue.assignee_type === 'squad' ? [issue.assignee_id] : []));
  if (ids.length === 0) return new Map();
  const squads = await db.rows<{ id: string; leader_id: string }>(
    sql`SELECT id, leader_id FROM squads WHERE id = ANY(${ids}::uuid[]) AND archived_at IS NULL`,
  );
  return new Map(squads.map((squad) => [squad.id, squad.leader_id]));
}

/** The rule's agent or, for `child_done`, the one that the issue is assigned to now. */
export const wokenBy = (rule: Rule, issue: RuleIssue, leaders: Leaders): string | null | undefined =>
  rule.agent_id ?? (issue.assignee_type === 'agent' ? issue.assignee_id : leaders.get(issue.assignee_id));

/** The leader of the assigned squad is woken as its leader. */
export const targetFor = (agentId: string, { assignee_id }: RuleIssue, leaders: Leaders): Target =>
  assignee_id && leaders.get(assignee_id) === agentId
    ? { type: 'squad', id: assignee_id }
    : { type: 'agent', id: agentId };

/** SQL for "all of these people are members". */
export const areMembers = (workspaceId: string, userIds: Sql): Sql => sql`
  NOT EXISTS (SELECT FROM unnest(${userIds}) p(id) WHERE p.id IS NOT NULL
                AND (SELECT true FROM members WHERE workspace_id = ${workspaceId}::uuid AND user_id = p.id) IS NULL)`;

type People = Pick<Attribution, 'originator_id' | 'accountable_id' | 'principals' | 'stand_in'> &
  Pick<Sponsor, 'source'>;

/** The people behind a rule or, for `child_done`, behind the creation of its issue. Nobody if one of them has left. */
export async function findSponsor(db: Queryable, rule: Rule, issue: RuleIssue): Promise<Sponsor | undefined> {
  const people = isBuiltIn(rule) ? await creatorsOf(db, issue) : principalsOf(rule);
  const { source, originator_id: originatorId, accountable_id: accountableId, principals, stand_in: standIn } = people;
  const { present } = await db.one<{ present: boolean }>(
    sql`SELECT ${areMembers(rule.workspace_id, sql`${[accountableId, ...principals]}::uuid[]`)} AS present`,
  );
  return present ? { source, invokerId: accountableId, originatorId, accountableId, principals, standIn } : undefined;
}

const principalsOf = ({ principal_id, principals }: Rule): People => ({
  source: 'trigger_owner',
  originator_id: principal_id,
  accountable_id: principal_id!,
  principals,
});

/** An autopilot's issue names only its agent as creator, so its people are read from the run that the autopilot started. */
async function creatorsOf(db: Queryable, { id, source_task_id, creator_id }: RuleIssue): Promise<People> {
  const taskId = source_task_id
    ? sql`${source_task_id}`
    : sql`(SELECT task_id FROM autopilot_runs WHERE issue_id = ${id} LIMIT 1)`;
  const run = await db.row<{ attribution: Attribution }>(
    sql`SELECT attribution FROM agent_task_queue WHERE id = ${taskId}`,
  );
  if (!run)
    return { source: 'direct_human', originator_id: creator_id, accountable_id: creator_id, principals: [creator_id] };
  const isDelegated = source_task_id && run.attribution.source !== 'owner_fallback';
  return isDelegated ? { ...run.attribution, source: 'delegation' } : run.attribution;
}

export const ownerOf = ({ owner_id }: AgentFacts): Sponsor => ({
  source: 'owner_fallback',
  invokerId: owner_id,
  originatorId: null,
  accountableId: owner_id,
});
