import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { CreateIssue } from './create-issue.js';
import { findIssue } from './issue-queries.js';
import { CreateIssueDto, IssueDto, IssuePageDto, issueView, ListIssuesDto, UpdateIssueDto } from './issue.dto.js';
import { listIssues } from './list-issues.js';
import { UpdateIssue } from './update-issue.js';

@Controller('api/issues')
export class IssuesController {
  constructor(
    private readonly db: Database,
    private readonly create: CreateIssue,
    private readonly update: UpdateIssue,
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
    return issueView(await findIssue(this.db, actor, issue), actor.issuePrefix);
  }

  /** Change the fields given. `null` clears the assignee, parent, stage or a date. */
  @Put(':issue')
  @Allow('actor')
  updateIssue(@Caller() actor: Actor, @Param('issue') issue: string, @Body() body: UpdateIssueDto): Promise<IssueDto> {
    return this.update.execute(actor, issue, body);
  }
}
