import { Column, Entity } from 'typeorm';
import { InstantColumn, WorkspaceRow } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';

export type InvitationStatus = 'pending' | 'accepted' | 'declined' | 'expired' | 'revoked';

@Entity('invitations')
export class Invitation extends WorkspaceRow {
  @Column('uuid') inviter_id!: string;
  @Column('text') invitee_email!: string;
  @Column('uuid', { nullable: true }) invitee_user_id!: string | null;
  @Column('text') role!: 'admin' | 'member';
  @Column('text') status!: InvitationStatus;
  @InstantColumn() expires_at!: Instant;
}
