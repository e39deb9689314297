import { OneOf, Optional } from '../../platform/http/fields.js';
import { Email } from '../users/user.dto.js';
import type { InvitationStatus } from './invitation.entity.js';

export class InvitationDto {
  id!: string;
  workspace_id!: string;
  workspace_name!: string;
  inviter_id!: string;
  inviter_name!: string;
  inviter_email!: string;
  invitee_email!: string;
  invitee_user_id!: string | null;
  role!: 'admin' | 'member';
  status!: InvitationStatus;
  created_at!: string;
  updated_at!: string;
  expires_at!: string;
}

export class InviteDto {
  @Email() email!: string;
  @Optional() @OneOf(['admin', 'member']) role?: 'admin' | 'member';
}
