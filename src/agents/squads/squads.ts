import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { given, groupBy } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import { checkEligible, findSquad, findSquadMembers, lockManagedSquad } from './squad-queries.js';
import { squadView, type CreateSquadDto, type SquadDto, type UpdateSquadDto } from './squad.dto.js';
import { Squad } from './squad.entity.js';

@Injectable()
export class Squads {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  async list({ workspaceId }: Actor): Promise<SquadDto[]> {
    const { manager } = this.db;
    const squads = await manager.find(Squad, {
      where: { workspace_id: workspaceId, archived_at: IsNull() },
      order: { id: 'ASC' },
    });
    const members = groupBy(
      await findSquadMembers(
        manager,
        squads.map(({ id }) => id),
      ),
      (member) => member.squad_id,
    );
    return squads.map((squad) => squadView(squad, members.get(squad.id) ?? []));
  }

  async get(actor: Actor, id: string): Promise<SquadDto> {
    return squadView(await findSquad(this.db.manager, actor, id), await findSquadMembers(this.db.manager, [id]));
  }

  create(
    actor: Actor,
    { name, leader_id, description = '', instructions = '', avatar_url }: CreateSquadDto,
  ): Promise<SquadDto> {
    return this.commands.run(actor, async (tx) => {
      await checkEligible(tx, actor, { member_type: 'agent', member_id: leader_id });
      const now = await tx.now();
      const squad: Squad = {
        id: newId(),
        workspace_id: actor.workspaceId,
        creator_id: actor.userId,
        name,
        leader_id,
        description,
        instructions,
        avatar_url: avatar_url ?? null,
        created_at: now,
        updated_at: now,
        archived_at: null,
        archived_by: null,
      };
      await tx.manager.insert(Squad, squad);
      seatLeader(tx, squad.id, leader_id);
      await this.events.append(tx, [draft(authorOf(actor), 'squad:created', squad.id, { name, leader_id })]);
      return squadView(squad, await findSquadMembers(tx.manager, [squad.id]));
    });
  }

  update(actor: Actor, id: string, input: UpdateSquadDto): Promise<SquadDto> {
    return this.commands.run(actor, async (tx) => {
      const squad = await lockManagedSquad(tx, actor, id);
      if (input.leader_id && input.leader_id !== squad.leader_id) {
        await checkEligible(tx, actor, { member_type: 'agent', member_id: input.leader_id });
        seatLeader(tx, id, input.leader_id);
      }
      const changes = given(input, ['name', 'description', 'instructions', 'avatar_url', 'leader_id']);
      const updated_at = await tx.now();
      await tx.manager.update(Squad, id, { ...changes, updated_at });
      await this.events.append(tx, [draft(authorOf(actor), 'squad:updated', id, { fields: Object.keys(changes) })]);
      return squadView({ ...squad, ...changes, updated_at }, await findSquadMembers(tx.manager, [id]));
    });
  }

  archive(actor: Actor, id: string): Promise<void> {
    return this.commands.run(actor, async (tx) => {
      const { leader_id } = await lockManagedSquad(tx, actor, id);
      const now = await tx.now();
      await tx.manager.update(Squad, id, { archived_at: now, archived_by: actor.userId, updated_at: now });
      await this.events.append(tx, [draft(authorOf(actor), 'squad:archived', id, { leader_id })]);
    });
  }
}

/** The leader before, if there was one, stays in the squad as an ordinary member. */
function seatLeader(tx: Tx, squadId: string, agentId: string): void {
  tx.send(sql`UPDATE squad_members SET role = 'member' WHERE squad_id = ${squadId} AND role = 'leader'`);
  tx.send(sql`
    INSERT INTO squad_members (id, squad_id, member_type, member_id, role, created_at)
    VALUES (${newId()}, ${squadId}, 'agent', ${agentId}, 'leader', clock_now())
    ON CONFLICT ON CONSTRAINT one_squad_membership DO UPDATE SET role = 'leader'`);
}
