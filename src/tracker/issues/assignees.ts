import { principalsOf, type Actor } from '../../access/auth/caller.js';
import { mayInvoke, type AgentAccess } from '../../agents/agents/agent-access.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { forbidden, invalid } from '../../platform/errors.js';
import type { AssigneeType, IssueFacts } from './issue.js';

type Assignment = Partial<Pick<IssueFacts, 'assignee_type' | 'assignee_id'>>;

/** For a squad, `archived` and `access` take in its leader. */
interface Candidate {
  type: AssigneeType;
  id: string;
  archived: boolean;
  access: AgentAccess | null;
}

export async function findCandidates(
  db: Queryable,
  workspaceId: string,
  assignments: Assignment[],
): Promise<Candidate[]> {
  const ids = assignments.flatMap(({ assignee_id }) => assignee_id ?? []);
  if (ids.length === 0) return [];
  const access = sql`jsonb_build_object(
    'owner_id', a.owner_id, 'permission_mode', a.permission_mode, 'invocation_targets', a.invocation_targets)`;
  const candidates = await db.rows<Candidate & { workspace_id: string }>(sql`
    SELECT 'agent' AS type, a.id, a.workspace_id, a.archived_at IS NOT NULL AS archived, ${access} AS access
    FROM agents a WHERE a.id = ANY(${ids}::uuid[])
    UNION ALL
    SELECT 'squad', s.id, s.workspace_id, s.archived_at IS NOT NULL OR a.archived_at IS NOT NULL, ${access}
    FROM (SELECT * FROM squads WHERE id = ANY(${ids}::uuid[]) FOR KEY SHARE) s JOIN agents a ON a.id = s.leader_id
    UNION ALL
    SELECT 'member', user_id, workspace_id, false, NULL
    FROM members WHERE workspace_id = ${workspaceId} AND user_id = ANY(${ids}::uuid[])`);
  return candidates.filter((candidate) => candidate.workspace_id === workspaceId);
}

/** Refuses an assignment whole. Having no assignee is always allowed. */
export function checkAssignment(
  actor: Actor,
  { assignee_type: type, assignee_id: id }: Assignment,
  candidates: Candidate[],
): void {
  if (!type && !id) return;
  if (!type || !id) throw invalid('assignee_type and assignee_id must be given together.');
  const candidate = candidates.find((one) => one.type === type && one.id === id);
  if (!candidate) throw invalid(`assignee_id is not ${type === 'agent' ? 'an' : 'a'} ${type} of this workspace.`);
  const subject = type === 'squad' ? "This squad's leader" : 'This agent';
  if (candidate.archived)
    throw invalid(type === 'squad' ? 'This squad or its leader is archived.' : 'This agent is archived.');
  if (candidate.access && !mayInvoke(candidate.access, principalsOf(actor))) {
    throw forbidden(`${subject} is not open to you. Its owner can give you access.`, {
      reason_code: 'invocation_not_allowed',
    });
  }
}
