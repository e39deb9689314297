import { Flag, Id, Ids, LongText, OneOf, Optional, Time, Whole } from '../../platform/http/fields.js';
import type { ActorType } from '../../platform/events/event.js';
import { AttachmentDto } from '../attachments/attachment.dto.js';
import { ReactionDto } from '../reactions/reaction.dto.js';
import type { CommentType } from './comment.js';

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
  reactions!: ReactionDto[];
  attachments!: AttachmentDto[];
  /** In the answer to a write: one for each agent or squad mentioned. */
  trigger_outcomes?: TriggerOutcomeDto[];
  /** With `roots_only`. */
  reply_count?: number;
  /** With `roots_only`. */
  last_activity_at?: string;
  /** With `summary`. */
  content_truncated?: boolean;
  /** With `fold`, on the root of a resolved thread. */
  thread_resolved?: boolean;
  /** With `fold`: how many replies were left out. */
  folded_count?: number;
}

export class PostCommentDto {
  /** Markdown. `[@Ada](mention://agent/<id>)` wakes an agent. */
  @LongText({ blank: false }) content!: string;
  @Optional() @OneOf(['comment', 'progress_update']) type?: 'comment' | 'progress_update';
  @Optional() @Id() parent_id?: string;
  /** The caller's own uploads, to attach. Others are ignored. */
  @Optional() @Ids() attachment_ids?: string[];
  /** Agents that this comment would wake, and should not. */
  @Optional() @Ids() suppress_agent_ids?: string[];
}

export class EditCommentDto {
  @LongText({ blank: false }) content!: string;
  /** Replaces the comment's attachments. Those that it leaves out are deleted. */
  @Optional() @Ids() attachment_ids?: string[];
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
  /** Another spelling of `roots_only`. */
  @Optional() @Flag() 'roots-only'?: boolean;
  /** Reduce each resolved thread to its root and its conclusion. */
  @Optional() @Flag() fold?: boolean;
  /** Cut each text to 200 characters. */
  @Optional() @Flag() summary?: boolean;
  /** From the header `X-Multica-Next-Before`. */
  @Optional() @Time() before?: string;
  /** From the header `X-Multica-Next-Before-Id`. */
  @Optional() @Id() before_id?: string;
  /** Another spelling of `before_id`. */
  @Optional() @Id() 'before-id'?: string;
}
