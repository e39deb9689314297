import type { ActorType } from '../../platform/events/event.js';
import type { Status } from '../issues/issue.js';

export class InboxItemDto {
  id!: string;
  workspace_id!: string;
  recipient_type!: 'member';
  recipient_id!: string;
  /** Such as `new_comment`, `mentioned` or `task_failed`. */
  type!: string;
  severity!: 'action_required' | 'attention' | 'info';
  issue_id!: string | null;
  title!: string;
  /** At most 500 characters. */
  body!: string | null;
  read!: boolean;
  archived!: boolean;
  created_at!: string;
  issue_status!: Status | null;
  actor_type!: ActorType | null;
  actor_id!: string | null;
  details!: Record<string, unknown>;
}
