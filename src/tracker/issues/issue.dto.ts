import { ApiProperty } from '@nestjs/swagger';
import {
  Clearable,
  Day,
  Flag,
  Id,
  Ids,
  LongText,
  Name,
  Nested,
  Numeric,
  OneOf,
  Optional,
  ShortText,
  Whole,
} from '../../platform/http/fields.js';
import { AttachmentDto } from '../attachments/attachment.dto.js';
import { LabelDto } from '../labels/label.dto.js';
import { ReactionDto } from '../reactions/reaction.dto.js';
import { StatusKey } from '../statuses/status.dto.js';
import { ASSIGNEE_TYPES, PRIORITIES, type AssigneeType, type Priority, type Status } from './issue.js';

export class IssueDto {
  id!: string;
  workspace_id!: string;
  number!: number;
  /** Such as `ACME-12`. */
  identifier!: string;
  title!: string;
  description!: string | null;
  /** A built-in status, or the key of a custom one. */
  status!: string;
  /** The built-in status that it behaves as. */
  status_category!: Status;
  @ApiProperty({ enum: PRIORITIES }) priority!: Priority;
  assignee_type!: AssigneeType | null;
  assignee_id!: string | null;
  creator_type!: 'member' | 'agent';
  creator_id!: string;
  parent_issue_id!: string | null;
  project_id!: string | null;
  position!: number;
  stage!: number | null;
  start_date!: string | null;
  due_date!: string | null;
  created_at!: string;
  updated_at!: string;
  revision!: number;
  last_activity_at!: string;
  metadata!: Record<string, unknown>;
  /** By the property's id. */
  properties!: Record<string, unknown>;
  labels!: LabelDto[];
  /** When one issue is read, if it has any. */
  reactions?: ReactionDto[];
  /** When one issue is read, if it has any. */
  attachments?: AttachmentDto[];
}

export class IssuesDto {
  issues!: IssueDto[];
}

export class IssuePageDto extends IssuesDto {
  /** The number of matches, on all pages. */
  total!: number;
  /** There are more matches than `count_up_to`. */
  total_capped?: boolean;
  limit!: number;
  offset!: number;
}

/** What decides where on a board an issue stands. */
class PlacementDto {
  /** A built-in status, or the key of a custom one. */
  @Optional() @StatusKey() status?: string;
  @Clearable() @OneOf(ASSIGNEE_TYPES) assignee_type?: AssigneeType | null;
  @Clearable() @Id() assignee_id?: string | null;
  @Clearable() @Id() parent_issue_id?: string | null;
  @Clearable() @Id() project_id?: string | null;
}

export class MoveIssueDto extends PlacementDto {
  /** The issue that is to come before it. Required, and `null` at the top. */
  @Clearable() @Id() before_id?: string | null;
  /** The issue that is to come after it. Required, and `null` at the bottom. */
  @Clearable() @Id() after_id?: string | null;
  @Optional() @Whole(1) expected_revision?: number;
}

class IssueWriteDto extends PlacementDto {
  @Optional() @LongText() description?: string;
  @Optional() @OneOf(PRIORITIES) priority?: Priority;
  /** The caller's own uploads, to attach. Others are ignored. */
  @Optional() @Ids() attachment_ids?: string[];
  @Clearable() @Whole(1) stage?: number | null;
  @Clearable() @Day() start_date?: string | null;
  @Clearable() @Day() due_date?: string | null;
  /** Save without starting an agent. */
  @Optional() @Flag() suppress_run?: boolean;
  /** Given to the run that this write starts, and not kept on the issue. */
  @Optional() @LongText() handoff_note?: string;
}

export class CreateIssueDto extends IssueWriteDto {
  @Name() title!: string;
  @Optional() @Ids(100) label_ids?: string[];
  /** Create it even if an open issue has the same title, project and parent. */
  @Optional() @Flag() allow_duplicate?: boolean;
}

export class UpdateIssueDto extends IssueWriteDto {
  @Optional() @Name() title?: string;
  @Optional() @Numeric() position?: number;
  /** Refuse the write with 409 unless this is the present title. */
  @Optional() @ShortText() title_base?: string;
  /** Refuse the write with 409 unless this is the present description. */
  @Optional() @LongText() description_base?: string;
  /** Refuse the write with 409 unless the issue is at this revision. */
  @Optional() @Whole(1) expected_revision?: number;
}

export class IssueIdsDto {
  /** Unknown ones are left out. */
  @Ids() issue_ids!: string[];
}

export class BatchUpdateDto extends IssueIdsDto {
  @Nested(UpdateIssueDto) updates!: UpdateIssueDto;
}

export class BatchUpdatedDto {
  updated!: number;
}

export class BatchDeletedDto {
  deleted!: number;
}
