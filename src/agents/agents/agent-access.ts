import { isAdmin, principalsOf, type Actor } from '../../access/auth/caller.js';
import type { Tx } from '../../platform/database/tx.js';
import { forbidden, found } from '../../platform/errors.js';
import { Agent } from './agent.entity.js';

export type AgentAccess = Pick<Agent, 'owner_id' | 'permission_mode' | 'invocation_targets'>;

export const isOpenToWorkspace = (agent: AgentAccess): boolean =>
  agent.permission_mode === 'public_to' &&
  agent.invocation_targets.some((target) => target.target_type === 'workspace');

/** Whether every one of these people may start the agent. `null` is "no person". No role grants this right. */
export function mayInvoke(agent: AgentAccess, principals: readonly (string | null)[]): boolean {
  if (isOpenToWorkspace(agent)) return true;
  const isListed = (userId: string): boolean =>
    agent.permission_mode === 'public_to' &&
    agent.invocation_targets.some((target) => target.target_type === 'member' && target.target_id === userId);
  return principals.length > 0 && principals.every((id) => id !== null && (id === agent.owner_id || isListed(id)));
}

export const maySee = (actor: Actor, agent: AgentAccess & { id: string }): boolean =>
  isAdmin(actor) || actor.run?.agentId === agent.id || mayInvoke(agent, principalsOf(actor));

export const mayManage = (actor: Actor, agent: AgentAccess): boolean =>
  isAdmin(actor) || agent.owner_id === actor.userId;

/** The lock is exclusive, so no task is queued for the agent or claimed by it while it changes. */
export async function lockManaged(tx: Tx, actor: Actor, id: string): Promise<Agent> {
  const where = { id, workspace_id: actor.workspaceId };
  const agent = found(await tx.manager.findOne(Agent, { where, lock: { mode: 'pessimistic_write' } }), 'agent');
  if (!mayManage(actor, agent)) throw forbidden("Only the agent's owner or an admin may change it.");
  return agent;
}
