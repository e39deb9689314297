import type { ActorType } from '../../platform/events/event.js';
import type { CommentType } from '../comments/comment.js';

export class EntryDto {
  type!: 'activity' | 'comment';
  id!: string;
  actor_type!: ActorType;
  actor_id!: string;
  created_at!: string;
  /** Of an activity, such as `status_changed` or `task_failed`. */
  action?: string;
  details?: Record<string, unknown>;
  content?: string;
  parent_id?: string;
  updated_at?: string;
  revision?: number;
  comment_type?: CommentType;
  source_task_id?: string;
}
