import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { inFull } from '../../platform/http/long-texts.js';
import { searchIssues } from './search-issues.js';
import { searchProjects } from './search-projects.js';
import { FoundIssuesDto, FoundProjectsDto, SearchDto } from './search.dto.js';

@Controller('api')
export class SearchController {
  constructor(private readonly db: Database) {}

  /** Search titles, descriptions and comments. Closed issues are left out unless asked for. */
  @Get('issues/search')
  @Allow('actor')
  async searchIssues(
    @Caller() actor: Actor,
    @Query() query: SearchDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FoundIssuesDto> {
    const found = await searchIssues(this.db, actor, query);
    reply.header('X-Total-Count', found.total);
    return inFull(found);
  }

  /** Search projects' titles and descriptions. */
  @Get('projects/search')
  @Allow('actor')
  async searchProjects(
    @Caller() actor: Actor,
    @Query() query: SearchDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FoundProjectsDto> {
    const found = await searchProjects(this.db, actor, query);
    reply.header('X-Total-Count', found.total);
    return found;
  }
}
