import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { Allow } from '../../platform/http/allow.js';
import { CreateIssue } from './create-issue.js';
import { DeleteIssues } from './delete-issues.js';
import { findIssue, isIssue, isOneOf } from './issue-queries.js';
import {
  BatchDeletedDto,
  BatchUpdatedDto,
  BatchUpdateDto,
  CreateIssueDto,
  IssueDto,
  IssueIdsDto,
  IssuePageDto,
  issueView,
  ListIssuesDto,
  UpdateIssueDto,
} from './issue.dto.js';
import { listIssues } from './list-issues.js';
import { UpdateIssue } from './update-issue.js';

@Controller('api/issues')
export class IssuesController {
  constructor(
    private readonly db: Database,
    private readonly create: CreateIssue,
    private readonly update: UpdateIssue,
    private readonly remove: DeleteIssues,
  ) {}

  /** A page of issues, in board order. */
  @Get()
  @Allow('actor')
  listIssues(@Caller() actor: Actor, @Query() query: ListIssuesDto): Promise<IssuePageDto> {
    return listIssues(this.db, actor, query);
  }

  /** File an issue. Assigning it to an agent starts that agent. */
  @Post()
  @Allow('actor')
  createIssue(@Caller() actor: Actor, @Body() body: CreateIssueDto): Promise<IssueDto> {
    return this.create.execute(actor, body);
  }

  /** One issue, by UUID or by a key such as ACME-12. */
  @Get(':issue')
  @Allow('actor')
  async getIssue(@Caller() actor: Actor, @Param('issue') issue: string): Promise<IssueDto> {
    return issueView(await findIssue(this.db.lookups, actor, issue), actor.issuePrefix);
  }

  /** Change the fields given. `null` clears the assignee, parent, stage or a date. */
  @Put(':issue')
  @Allow('actor')
  updateIssue(@Caller() actor: Actor, @Param('issue') issue: string, @Body() body: UpdateIssueDto): Promise<IssueDto> {
    return this.update.one(actor, issue, body);
  }

  /** Make the same change to several issues. If one refuses it, none is changed. */
  @Post('batch-update')
  @HttpCode(200)
  @Allow('actor')
  async updateIssues(@Caller() actor: Actor, @Body() body: BatchUpdateDto): Promise<BatchUpdatedDto> {
    return { updated: await this.update.many(actor, body.issue_ids, body.updates) };
  }

  /** Delete an issue for good, erase its text everywhere, and cancel its runs. Its sub-issues stay. */
  @Delete(':issue')
  @HttpCode(204)
  @Allow('member')
  async deleteIssue(@Caller() actor: Actor, @Param('issue') issue: string): Promise<void> {
    if ((await this.remove.execute(actor, isIssue(actor, issue))) === 0) throw notFound('issue');
  }

  /** Delete several issues. */
  @Post('batch-delete')
  @HttpCode(200)
  @Allow('member')
  async deleteIssues(@Caller() actor: Actor, @Body() body: IssueIdsDto): Promise<BatchDeletedDto> {
    return { deleted: await this.remove.execute(actor, isOneOf(actor, body.issue_ids)) };
  }
}
