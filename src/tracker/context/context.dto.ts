import { Id, Optional, Whole } from '../../platform/http/fields.js';
import { CommentDto } from '../comments/comment.dto.js';
import { IssueDto } from '../issues/issue.dto.js';
import type { Status } from '../issues/issue.js';

export class ContextQueryDto {
  /** Any comment of the thread to show. */
  @Optional() @Id() thread?: string;
  /** The most characters of JSON to return. By default 24,000. The issue's own fields are given even if they exceed it. */
  @Optional() @Whole(4000, 1_000_000) budget?: number;
}

export class RelatedIssueDto {
  id!: string;
  identifier!: string;
  title!: string;
  status!: string;
  status_category!: Status;
  assignee_type!: string | null;
  assignee_id!: string | null;
  stage!: number | null;
}

export class OmissionDto {
  what!: string;
  /** The command that fetches it. */
  command!: string;
}

export class IssueContextDto {
  /** With its metadata, labels and attachments. */
  issue!: IssueDto;
  parent!: RelatedIssueDto | null;
  children!: RelatedIssueDto[];
  /** Oldest first. Empty without `thread`. */
  thread!: CommentDto[];
  /** The start of each other root, with its reply count. The liveliest comes last. */
  other_threads!: CommentDto[];
  omitted!: OmissionDto[];
}
