import { Injectable } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { lockRow } from '../../platform/database/rows.js';
import { sql, whenTaken, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, forbidden, found, gone, invalid, notFound } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { byMember, draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import { plusSeconds, SECONDS_PER_DAY, wholeSeconds } from '../../platform/time.js';
import type { Actor, SignedIn } from '../auth/caller.js';
import type { MemberDto } from '../members/member.dto.js';
import { Members } from '../members/members.js';
import { Membership } from '../members/membership.entity.js';
import { User } from '../users/user.entity.js';
import { checkInvitationLimits } from './invitation-limits.js';
import type { InvitationDto, InviteDto } from './invitation.dto.js';
import { Invitation } from './invitation.entity.js';

const LIFETIME_DAYS = 7;
const LIVE = sql`i.status = 'pending' AND i.expires_at > clock_now()`;

@Injectable()
export class Invitations {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly members: Members,
  ) {}

  listFor({ userId }: SignedIn): Promise<InvitationDto[]> {
    return readInvitations(this.db, sql`i.invitee_email = (SELECT email FROM users WHERE id = ${userId}) AND ${LIVE}`);
  }

  listOfWorkspace({ workspaceId }: Actor): Promise<InvitationDto[]> {
    return readInvitations(this.db, sql`i.workspace_id = ${workspaceId} AND ${LIVE}`);
  }

  async get(caller: SignedIn, id: string): Promise<InvitationDto> {
    const invitation = found((await readInvitations(this.db, sql`i.id = ${id}`))[0], 'invitation');
    checkAddressee(invitation, await this.db.manager.findOneByOrFail(User, { id: caller.userId }));
    return invitation;
  }

  invite(actor: Actor, { email, role = 'member' }: InviteDto): Promise<InvitationDto> {
    return this.commands.run(actor, async (tx) => {
      const now = await tx.now();
      const invitee = await tx.manager.findOneBy(User, { email });
      if (
        invitee &&
        (await tx.manager.existsBy(Membership, { workspace_id: actor.workspaceId, user_id: invitee.id }))
      ) {
        throw conflict(`${email} is already a member.`);
      }
      const pending = { workspace_id: actor.workspaceId, invitee_email: email, status: 'pending' as const };
      await tx.manager.update(Invitation, { ...pending, expires_at: LessThanOrEqual(now) }, { status: 'expired' });

      const invitation: Invitation = {
        ...pending,
        id: newId(),
        inviter_id: actor.userId,
        invitee_user_id: invitee?.id ?? null,
        role,
        created_at: now,
        updated_at: now,
        expires_at: plusSeconds(now, LIFETIME_DAYS * SECONDS_PER_DAY),
      };
      await tx.manager
        .insert(Invitation, invitation)
        .catch(whenTaken('one_live_invitation', `${email} is already invited.`));
      await checkInvitationLimits(tx, invitation);
      await this.record(tx, actor, 'invitation:created', invitation);
      return found((await readInvitations(tx, sql`i.id = ${invitation.id}`))[0], 'invitation');
    });
  }

  revoke(actor: Actor, id: string): Promise<void> {
    return this.commands.run(actor, async (tx) => {
      const invitation = await lockRow(tx, Invitation, actor.workspaceId, id, 'invitation');
      if (invitation.status !== 'pending') throw notFound('invitation');
      await tx.manager.update(Invitation, id, { status: 'revoked', updated_at: await tx.now() });
      await this.record(tx, actor, 'invitation:revoked', invitation);
    });
  }

  accept(caller: SignedIn, id: string): Promise<MemberDto> {
    return this.commands.run(caller, async (tx) => {
      const { workspace_id, role } = await this.answer(tx, caller, id, 'accepted');
      return this.members.add(tx, workspace_id, caller.userId, role);
    });
  }

  async decline(caller: SignedIn, id: string): Promise<void> {
    await this.commands.run(caller, (tx) => this.answer(tx, caller, id, 'declined'));
  }

  private async answer(tx: Tx, caller: SignedIn, id: string, status: 'accepted' | 'declined'): Promise<Invitation> {
    const invitation = found(
      await tx.manager.findOne(Invitation, { where: { id }, lock: { mode: 'for_no_key_update' } }),
      'invitation',
    );
    const [user, now] = [await tx.manager.findOneByOrFail(User, { id: caller.userId }), await tx.now()];
    checkAddressee(invitation, user);
    if (invitation.status === 'expired' || (invitation.status === 'pending' && invitation.expires_at <= now)) {
      throw gone('This invitation has expired. Ask for a new one.');
    }
    if (invitation.status !== 'pending') throw invalid(`This invitation was already ${invitation.status}.`);

    await tx.manager.update(Invitation, id, { status, invitee_user_id: user.id, updated_at: now });
    await this.record(tx, caller, `invitation:${status}`, invitation);
    return invitation;
  }

  private async record(
    tx: Tx,
    { userId }: SignedIn,
    type: `invitation:${'created' | 'accepted' | 'declined' | 'revoked'}`,
    { id, workspace_id, invitee_email, role }: Invitation,
  ): Promise<void> {
    await this.events.append(tx, [
      draft(byMember(workspace_id, userId), type, id, { invitation_id: id, invitee_email, role }),
    ]);
  }
}

function checkAddressee({ invitee_email }: { invitee_email: string }, user: User): void {
  if (invitee_email !== user.email) throw forbidden('This invitation is for another email address.');
}

export async function readInvitations(db: Queryable, condition: Sql): Promise<InvitationDto[]> {
  const invitations = await db.rows<InvitationDto>(sql`
    SELECT i.id, i.workspace_id, w.name AS workspace_name, i.inviter_id, u.name AS inviter_name,
           u.email AS inviter_email, i.invitee_email, i.invitee_user_id, i.role,
           CASE WHEN i.status = 'pending' AND NOT (${LIVE}) THEN 'expired' ELSE i.status END AS status,
           i.created_at, i.updated_at, i.expires_at
    FROM invitations i JOIN workspaces w ON w.id = i.workspace_id JOIN users u ON u.id = i.inviter_id
    WHERE ${condition} ORDER BY i.created_at DESC`);
  return invitations.map((invitation) => ({
    ...invitation,
    created_at: wholeSeconds(invitation.created_at),
    updated_at: wholeSeconds(invitation.updated_at),
    expires_at: wholeSeconds(invitation.expires_at),
  }));
}
