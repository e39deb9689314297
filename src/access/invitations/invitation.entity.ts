import { Column, Entity, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns.js';
import type { Instant } from '../../platform/time.js';

export type InvitationStatus = 'pending' | 'accepted' | 'declined' | 'expired' | 'revoked';

@Entity('invitations')
export class Invitation {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') workspace_id!: string;
  @Column('uuid') inviter_id!: string;
  @Column('text') invitee_email!: string;
  @Column('uuid', { nullable: true }) invitee_user_id!: string | null;
  @Column('text') role!: 'admin' | 'member';
  @Column('text') status!: InvitationStatus;
  @InstantColumn() created_at!: Instant;
  @InstantColumn() updated_at!: Instant;
  @InstantColumn() expires_at!: Instant;
}
