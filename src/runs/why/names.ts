import type { Actor } from '../../access/auth/caller.js';
import { maySee, type AgentAccess } from '../../agents/agents/agent-access.js';
import { unique } from '../../platform/collections.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { isId } from '../../platform/ids.js';

export type Names = Map<string | null | undefined, string>;

/** The names of those among the people, agents and squads that the caller may know. */
export async function findNames(db: Queryable, actor: Actor, candidates: (string | null)[]): Promise<Names> {
  const ids = unique(candidates.filter(isId));
  const [others, agents] = await Promise.all([
    db.rows<{ id: string; name: string }>(sql`
      SELECT id, name FROM squads WHERE id = ANY(${ids}::uuid[]) AND workspace_id = ${actor.workspaceId}
      UNION ALL
      SELECT u.id, u.name FROM members m JOIN users u ON u.id = m.user_id
      WHERE m.workspace_id = ${actor.workspaceId} AND m.user_id = ANY(${ids}::uuid[])`),
    db.rows<AgentAccess & { id: string; name: string }>(sql`
      SELECT id, name, owner_id, permission_mode, invocation_targets FROM agents
      WHERE id = ANY(${ids}::uuid[]) AND workspace_id = ${actor.workspaceId}`),
  ]);
  return new Map([...others, ...agents.filter((agent) => maySee(actor, agent))].map(({ id, name }) => [id, name]));
}
