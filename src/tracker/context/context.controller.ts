import { Controller, Get, Param, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { ContextQueryDto, IssueContextDto } from './context.dto.js';
import { readIssueContext } from './issue-context.js';

@Controller('api/issues/:issue/context')
export class ContextController {
  constructor(private readonly db: Database) {}

  /** An issue, its relatives, one thread and a summary of the others, within a size budget. */
  @Get()
  @Allow('actor')
  getIssueContext(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Query() query: ContextQueryDto,
  ): Promise<IssueContextDto> {
    return readIssueContext(this.db, actor, issue, query);
  }
}
