import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Signals } from '../../platform/database/signals.js';
import { sql, whenTaken, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found } from '../../platform/errors.js';
import { byMember, draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import { wholeSeconds } from '../../platform/time.js';
import type { MemberDto } from './member.dto.js';
import { Membership, type Role } from './membership.entity.js';

@Injectable()
export class Members {
  constructor(
    private readonly db: Database,
    private readonly events: EventStore,
    private readonly signals: Signals,
  ) {}

  list(workspaceId: string): Promise<MemberDto[]> {
    return readMembers(this.db, sql`m.workspace_id = ${workspaceId}`);
  }

  async add(tx: Tx, workspaceId: string, userId: string, role: Role): Promise<MemberDto> {
    const id = newId();
    await tx.manager
      .insert(Membership, { id, workspace_id: workspaceId, user_id: userId, role, created_at: await tx.now() })
      .catch(whenTaken('one_membership', 'You are already a member of this workspace.'));
    const payload = { member_id: id, user_id: userId, role };
    await this.events.append(tx, [draft(byMember(workspaceId, userId), 'member:added', id, payload)]);
    tx.afterCommit(() => this.signals.send('workspaces_changed', userId));
    return found((await readMembers(tx, sql`m.id = ${id}`))[0], 'member');
  }
}

async function readMembers(db: Queryable, condition: Sql): Promise<MemberDto[]> {
  const members = await db.rows<MemberDto>(sql`
    SELECT m.id, m.workspace_id, m.user_id, m.role, m.created_at, u.name, u.email, u.avatar_url
    FROM members m JOIN users u ON u.id = m.user_id
    WHERE ${condition} ORDER BY m.created_at, m.id`);
  return members.map((member) => ({ ...member, created_at: wholeSeconds(member.created_at) }));
}
