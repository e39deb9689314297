import { Controller, Get, Param, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { commaSeparated } from '../../platform/http/fields.js';
import { inFull } from '../../platform/http/long-texts.js';
import { findChildren, findProgress } from './children.js';
import { findIssueHead } from './issue-queries.js';
import { IssuesDto } from './issue.dto.js';
import { ChildProgressDto, ParentIdsDto, PullRequestsDto } from './relations.dto.js';

@Controller('api/issues')
export class RelationsController {
  constructor(private readonly db: Database) {}

  /** An issue's sub-issues, by number. */
  @Get(':issue/children')
  @Allow('actor')
  async listChildren(@Caller() actor: Actor, @Param('issue') issue: string): Promise<IssuesDto> {
    const { id } = await findIssueHead(this.db.lookups, actor, issue);
    return inFull({ issues: await findChildren(this.db, actor, [id]) });
  }

  /** The sub-issues of several issues, by number. */
  @Get('children')
  @Allow('actor')
  async listChildrenOfMany(@Caller() actor: Actor, @Query() query: ParentIdsDto): Promise<IssuesDto> {
    return inFull({ issues: await findChildren(this.db, actor, commaSeparated(query.parent_ids ?? '')) });
  }

  /** For each issue that has sub-issues, how many of them are closed. */
  @Get('child-progress')
  @Allow('actor')
  async getChildProgress(@Caller() actor: Actor): Promise<ChildProgressDto> {
    return { progress: await findProgress(this.db, actor) };
  }

  /** Always empty, since the server has no connection to a code host. Agents record a pull request's URL in the metadata. */
  @Get(':issue/pull-requests')
  @Allow('actor')
  async listPullRequests(@Caller() actor: Actor, @Param('issue') issue: string): Promise<PullRequestsDto> {
    await findIssueHead(this.db.lookups, actor, issue);
    return { pull_requests: [] };
  }
}
