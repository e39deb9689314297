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
  Paging,
  ShortText,
  Whole,
} from '../../platform/http/fields.js';
import { wholeSeconds } from '../../platform/time.js';
import {
  ASSIGNEE_TYPES,
  PRIORITIES,
  STATUSES,
  type AssigneeType,
  type Issue,
  type Priority,
  type Status,
} from './issue.js';

export class IssueDto {
  id!: string;
  workspace_id!: string;
  number!: number;
  /** Such as `ACME-12`. */
  identifier!: string;
  title!: string;
  description!: string | null;
  status!: Status;
  status_category!: Status;
  priority!: Priority;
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
  properties!: Record<string, unknown>;
  labels!: Record<string, unknown>[];
}

export class IssuePageDto {
  issues!: IssueDto[];
  /** The number of matches, on all pages. */
  total!: number;
  limit!: number;
  offset!: number;
}

class IssueWriteDto {
  @Optional() @LongText() description?: string;
  @Optional() @OneOf(STATUSES) status?: Status;
  @Optional() @OneOf(PRIORITIES) priority?: Priority;
  @Clearable() @OneOf(ASSIGNEE_TYPES) assignee_type?: AssigneeType | null;
  @Clearable() @Id() assignee_id?: string | null;
  @Clearable() @Id() parent_issue_id?: string | null;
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
  /** Create it even if an open issue has the same title and parent. */
  @Optional() @Flag() allow_duplicate?: boolean;
}

export class UpdateIssueDto extends IssueWriteDto {
  @Optional() @Name() title?: string;
  @Optional() @Numeric() position?: number;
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

export class ListIssuesDto {
  /** A comma-separated list. */
  @Optional() @ShortText() status?: string;
  /** A comma-separated list. */
  @Optional() @ShortText() priority?: string;
  @Optional() @Id() assignee_id?: string;
  /** At most 100, which is the default. */
  @Optional() @Paging(1, 100) limit?: number;
  @Optional() @Paging(0) offset?: number;
}

export const issueView = (issue: Issue, prefix: string): IssueDto => ({
  id: issue.id,
  workspace_id: issue.workspace_id,
  number: issue.number,
  identifier: `${prefix}-${issue.number}`,
  title: issue.title,
  description: issue.description,
  status: issue.status,
  status_category: issue.status,
  priority: issue.priority,
  assignee_type: issue.assignee_type,
  assignee_id: issue.assignee_id,
  creator_type: issue.creator_type,
  creator_id: issue.creator_id,
  parent_issue_id: issue.parent_issue_id,
  project_id: null,
  position: issue.position,
  stage: issue.stage,
  start_date: issue.start_date,
  due_date: issue.due_date,
  created_at: wholeSeconds(issue.created_at),
  updated_at: wholeSeconds(issue.updated_at),
  revision: issue.revision,
  last_activity_at: issue.last_activity_at,
  metadata: {},
  properties: {},
  labels: [],
});
