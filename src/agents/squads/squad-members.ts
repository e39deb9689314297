import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { whenTaken } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import { checkEligible, findSquad, findSquadMembers, lockManagedSquad } from './squad-queries.js';
import { squadMemberView, type SquadMemberDto, type SquadSeatDto } from './squad.dto.js';
import { SquadMember, type Squad } from './squad.entity.js';

@Injectable()
export class SquadMembers {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  async list(actor: Actor, squadId: string): Promise<SquadMemberDto[]> {
    await findSquad(this.db.manager, actor, squadId);
    return (await findSquadMembers(this.db.manager, [squadId])).map(squadMemberView);
  }

  add(actor: Actor, squadId: string, seat: SquadSeatDto): Promise<SquadMemberDto> {
    return this.change(actor, squadId, async (tx) => {
      await checkEligible(tx, actor, seat);
      const member: SquadMember = {
        ...seat,
        id: newId(),
        squad_id: squadId,
        role: seat.role ?? 'member',
        created_at: await tx.now(),
      };
      await tx.manager
        .insert(SquadMember, member)
        .catch(whenTaken('one_squad_membership', 'They are already in this squad.'));
      return squadMemberView(member);
    });
  }

  setRole(actor: Actor, squadId: string, seat: SquadSeatDto): Promise<SquadMemberDto> {
    return this.change(actor, squadId, async (tx) => {
      const member = { ...(await findSeat(tx, squadId, seat)), role: seat.role ?? '' };
      await tx.manager.update(SquadMember, member.id, { role: member.role });
      return squadMemberView(member);
    });
  }

  remove(actor: Actor, squadId: string, seat: SquadSeatDto): Promise<void> {
    return this.change(actor, squadId, async (tx, squad) => {
      if (seat.member_id === squad.leader_id)
        throw invalid('The leader cannot be removed. Give the squad another leader first.');
      await tx.manager.delete(SquadMember, (await findSeat(tx, squadId, seat)).id);
    });
  }

  private change<T>(actor: Actor, squadId: string, work: (tx: Tx, squad: Squad) => Promise<T>): Promise<T> {
    return this.commands.run(actor, async (tx) => {
      const result = await work(tx, await lockManagedSquad(tx, actor, squadId));
      await this.events.append(tx, [draft(authorOf(actor), 'squad:updated', squadId, { fields: ['members'] })]);
      return result;
    });
  }
}

const findSeat = async (tx: Tx, squad_id: string, { member_type, member_id }: SquadSeatDto): Promise<SquadMember> =>
  found(await tx.manager.findOneBy(SquadMember, { squad_id, member_type, member_id }), 'squad member');
