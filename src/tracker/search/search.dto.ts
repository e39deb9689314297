import { Flag, Name, Optional, Paging } from '../../platform/http/fields.js';
import { IssueDto } from '../issues/issue.dto.js';
import { ProjectDto } from '../projects/project.dto.js';

export class SearchDto {
  /** Words, each of which must occur somewhere, even inside a longer word. For issues, also a key or number. */
  @Name(200) q!: string;
  /** By default 20, and at most 50. */
  @Optional() @Paging(1, 50) limit?: number;
  @Optional() @Paging(0) offset?: number;
  @Optional() @Flag() include_closed?: boolean;
}

export class FoundIssueDto extends IssueDto {
  match_source!: 'title' | 'description' | 'comment';
  /** From the description or comment that `match_source` names. */
  matched_snippet?: string;
  matched_description_snippet?: string;
  matched_comment_snippet?: string;
}

export class FoundIssuesDto {
  issues!: FoundIssueDto[];
  /** The number of matches, up to 1,000. */
  total!: number;
  /** There are more matches than `total`. */
  total_capped!: boolean;
  limit!: number;
  offset!: number;
}

export class FoundProjectDto extends ProjectDto {
  match_source!: 'title' | 'description';
  matched_snippet?: string;
}

export class FoundProjectsDto {
  projects!: FoundProjectDto[];
  total!: number;
}
