import { CommaList, Optional } from '../../platform/http/fields.js';
import { isId } from '../../platform/ids.js';

export class ParentIdsDto {
  /** A comma-separated list of at most 200. */
  @Optional() @CommaList('UUIDs', isId, 200) parent_ids?: string;
}

export class ParentProgressDto {
  parent_issue_id!: string;
  total!: number;
  /** Done or cancelled. */
  done!: number;
  visible_total!: number;
  visible_done!: number;
  hidden_total!: number;
}

export class ChildProgressDto {
  progress!: ParentProgressDto[];
}

export class PullRequestsDto {
  pull_requests!: Record<string, unknown>[];
}
