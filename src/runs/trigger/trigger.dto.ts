import { Clearable, Flag, Id, Ids, LongText, OneOf, Optional } from '../../platform/http/fields.js';
import { TriggerOutcomeDto } from '../../tracker/comments/comment.dto.js';
import { ASSIGNEE_TYPES, type AssigneeType } from '../../tracker/issues/issue.js';
import { StatusKey } from '../../tracker/statuses/status.dto.js';
import type { Source } from './route.js';

export class RerunDto {
  /** The run to repeat, with its agent and comments. By default, the assignee starts afresh. */
  @Optional() @Id() task_id?: string;
}

export class PreviewCommentDto {
  @Optional() @LongText() content?: string;
  @Optional() @Id() parent_id?: string;
  /** For an edit: the comment, whose own runs the edit would cancel. */
  @Optional() @Id() editing_comment_id?: string;
  @Optional() @Ids() suppress_agent_ids?: string[];
}

export class PreviewedAgentDto {
  id!: string;
  name!: string;
  avatar_url?: string;
  source!: Source;
  /** The source, in words. */
  reason!: string;
}

export class CommentPreviewDto {
  agents!: PreviewedAgentDto[];
  /** The mentions that would be refused. */
  blocked?: TriggerOutcomeDto[];
}

export class PreviewIssuesDto {
  @Optional() @Ids(500) issue_ids?: string[];
  /** Preview a new issue rather than changes to `issue_ids`. */
  @Optional() @Flag() is_create?: boolean;
  @Clearable() @OneOf(ASSIGNEE_TYPES) assignee_type?: AssigneeType | null;
  @Clearable() @Id() assignee_id?: string | null;
  @Optional() @StatusKey() status?: string;
}

export class PreviewedRunDto {
  /** Empty for a new issue. */
  issue_id!: string;
  agent_id!: string;
  source!: Source;
  /** Whether the agent's daemon is new enough to pass a handoff note on. */
  handoff_supported!: boolean;
}

export class IssuesPreviewDto {
  triggers!: PreviewedRunDto[];
  total_count!: number;
}
