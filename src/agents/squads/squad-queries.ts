import { In, type EntityManager } from 'typeorm';
import { isAdmin, principalsOf, type Actor } from '../../access/auth/caller.js';
import { Membership } from '../../access/members/membership.entity.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, forbidden, found, invalid } from '../../platform/errors.js';
import { mayInvoke } from '../agents/agent-access.js';
import { Agent } from '../agents/agent.entity.js';
import type { SquadSeatDto } from './squad.dto.js';
import { Squad, SquadMember } from './squad.entity.js';

export const findSquad = async (manager: EntityManager, actor: Actor, id: string): Promise<Squad> =>
  found(await manager.findOneBy(Squad, { id, workspace_id: actor.workspaceId }), 'squad');

export const findSquadMembers = (manager: EntityManager, squadIds: string[]): Promise<SquadMember[]> =>
  manager.find(SquadMember, { where: { squad_id: In(squadIds) }, order: { id: 'ASC' } });

/** The lock is exclusive, so no issue is assigned to the squad while it is being archived. */
export async function lockManagedSquad(tx: Tx, actor: Actor, id: string): Promise<Squad> {
  const where = { id, workspace_id: actor.workspaceId };
  const squad = found(await tx.manager.findOne(Squad, { where, lock: { mode: 'pessimistic_write' } }), 'squad');
  if (squad.creator_id !== actor.userId && !isAdmin(actor))
    throw forbidden("Only the squad's creator or an admin may change it.");
  if (squad.archived_at) throw conflict('This squad is archived.');
  return squad;
}

/** A squad holds people of the workspace, and agents that whoever adds them may start. */
export async function checkEligible(tx: Tx, actor: Actor, { member_type, member_id }: SquadSeatDto): Promise<void> {
  const workspace_id = actor.workspaceId;
  if (member_type === 'member') {
    if (await tx.manager.existsBy(Membership, { workspace_id, user_id: member_id })) return;
    throw invalid(`${member_id} is not a member of this workspace.`);
  }
  const agent = await tx.manager.findOneBy(Agent, { id: member_id, workspace_id });
  if (!agent || agent.archived_at) throw invalid(`${member_id} is not an active agent of this workspace.`);
  if (!mayInvoke(agent, principalsOf(actor)))
    throw forbidden('This agent is not open to you. Its owner can give you access.');
}
