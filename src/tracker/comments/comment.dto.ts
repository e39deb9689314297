import { Flag, Id, Ids, LongText, OneOf, Optional, Time, Whole } from '../../platform/http/fields.js';
import type { ActorType } from '../../platform/events/event.js';
import { NIL_ID } from '../../platform/ids.js';
import { wholeSeconds } from '../../platform/time.js';
import type { Comment, CommentType } from './comment.js';

export class TriggerOutcomeDto {
  target_type!: 'agent' | 'squad';
  target_id!: string;
  status!: 'queued' | 'coalesced' | 'deferred' | 'blocked';
  reason_code!: string;
  /** The task that carries the comment, unless it was blocked. */
  task_id?: string;
}

export class CommentDto {
  id!: string;
  issue_id!: string;
  author_type!: ActorType;
  /** All zeros when the platform wrote it. */
  author_id!: string;
  content!: string;
  type!: CommentType;
  parent_id!: string | null;
  created_at!: string;
  updated_at!: string;
  revision!: number;
  issue_revision?: number;
  resolved_at!: string | null;
  resolved_by_type!: string | null;
  resolved_by_id!: string | null;
  /** The run that wrote it. */
  source_task_id?: string;
  reactions!: Record<string, unknown>[];
  attachments!: Record<string, unknown>[];
  /** In the answer to a write: one for each agent or squad mentioned. */
  trigger_outcomes?: TriggerOutcomeDto[];
  /** With `roots_only`. */
  reply_count?: number;
  /** With `roots_only`. */
  last_activity_at?: string;
  /** With `summary`. */
  content_truncated?: boolean;
}

export class PostCommentDto {
  /** Markdown. `[@Ada](mention://agent/<id>)` wakes an agent. */
  @LongText({ blank: false }) content!: string;
  @Optional() @OneOf(['comment', 'progress_update']) type?: 'comment' | 'progress_update';
  @Optional() @Id() parent_id?: string;
  /** Agents that this comment would wake, and should not. */
  @Optional() @Ids() suppress_agent_ids?: string[];
}

export class EditCommentDto {
  @LongText({ blank: false }) content!: string;
  /** Agents that the new text would wake, and should not. */
  @Optional() @Ids() suppress_agent_ids?: string[];
  /** Refuse the edit with 409 unless the comment is at this revision. */
  @Optional() @Whole(1) expected_revision?: number;
  /** Refuse the edit with 409 unless this is the comment's present text. */
  @Optional() @LongText() content_base?: string;
}

export class ListCommentsDto {
  /** Only comments created after this time. */
  @Optional() @Time() since?: string;
  /** Only the thread that holds this comment. */
  @Optional() @Id() thread?: string;
  /** With `thread`: the root and this many of the newest replies. */
  @Optional() @Whole(0) tail?: number;
  /** This many threads, whole, the one with the latest activity last. */
  @Optional() @Whole(1) recent?: number;
  @Optional() @Flag() roots_only?: boolean;
  /** Cut each text to 200 characters. */
  @Optional() @Flag() summary?: boolean;
  /** From the header `X-Multica-Next-Before`. */
  @Optional() @Time() before?: string;
  /** From the header `X-Multica-Next-Before-Id`. */
  @Optional() @Id() before_id?: string;
}

export const commentView = (comment: Comment): CommentDto => ({
  id: comment.id,
  issue_id: comment.issue_id,
  author_type: comment.author_type,
  author_id: comment.author_id ?? NIL_ID,
  content: comment.content,
  type: comment.type,
  parent_id: comment.parent_id,
  created_at: wholeSeconds(comment.created_at),
  updated_at: wholeSeconds(comment.updated_at),
  revision: comment.revision,
  resolved_at: null,
  resolved_by_type: null,
  resolved_by_id: null,
  source_task_id: comment.source_task_id ?? undefined,
  reactions: [],
  attachments: [],
});
