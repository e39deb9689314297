import { Ids } from '../../platform/http/fields.js';

export class CheckIssuesDto {
  @Ids(500) issue_ids!: string[];
}

export class IssueStateDto {
  status!: string;
  updated_at!: string;
}

export class CheckedIssueDto {
  id!: string;
  found!: boolean;
  status?: string;
  updated_at?: string;
}

export class CheckedIssuesDto {
  issues!: CheckedIssueDto[];
}

export class TaskStateDto {
  status!: string;
  completed_at!: string | null;
}
