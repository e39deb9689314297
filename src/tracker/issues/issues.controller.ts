import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { NeedsScope } from '../../access/auth/scopes.js';
import { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { Allow } from '../../platform/http/allow.js';
import { inFull } from '../../platform/http/long-texts.js';
import { CreateIssue } from './create-issue.js';
import { DeleteIssues } from './delete-issues.js';
import { ListIssuesDto } from './issue-filters.dto.js';
import { isIssue, isOneOf } from './issue-queries.js';
import { showIssue } from './issue-views.js';
import {
  BatchDeletedDto,
  BatchUpdatedDto,
  BatchUpdateDto,
  CreateIssueDto,
  IssueDto,
  IssueIdsDto,
  IssuePageDto,
  MoveIssueDto,
  UpdateIssueDto,
} from './issue.dto.js';
import { listIssues } from './list-issues.js';
import { checkMoveFields, MoveIssue } from './move-issue.js';
import { UpdateIssue } from './update-issue.js';

@Controller('api/issues')
export class IssuesController {
  constructor(
    private readonly db: Database,
    private readonly create: CreateIssue,
    private readonly update: UpdateIssue,
    private readonly move: MoveIssue,
    private readonly remove: DeleteIssues,
  ) {}

  /** A page of issues, in board order unless sorted. Filters combine with AND, and the items of a list with OR. */
  @Get()
  @Allow('actor')
  listIssues(@Caller() actor: Actor, @Query() query: ListIssuesDto): Promise<IssuePageDto> {
    return listIssues(this.db, actor, query).then(inFull);
  }

  /** The same as listing issues, for filters too long for a URL. */
  @Post('query')
  @HttpCode(200)
  @Allow('actor')
  @NeedsScope('read')
  queryIssues(@Caller() actor: Actor, @Body() body: ListIssuesDto): Promise<IssuePageDto> {
    return listIssues(this.db, actor, body).then(inFull);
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
  getIssue(@Caller() actor: Actor, @Param('issue') issue: string): Promise<IssueDto> {
    return showIssue(this.db.lookups, actor, issue);
  }

  /** Change the fields given. `null` clears the assignee, parent, project, stage or a date. */
  @Put(':issue')
  @Allow('actor')
  updateIssue(@Caller() actor: Actor, @Param('issue') issue: string, @Body() body: UpdateIssueDto): Promise<IssueDto> {
    return this.update.one(actor, issue, body);
  }

  /** Put an issue between two others on the board. */
  @Post(':issue/move')
  @HttpCode(200)
  @Allow('actor')
  moveIssue(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Body() body: MoveIssueDto,
    @Req() request: FastifyRequest,
  ): Promise<IssueDto> {
    checkMoveFields(request.body ?? {});
    return this.move.execute(actor, issue, body);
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
