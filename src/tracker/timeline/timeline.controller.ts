import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { findIssueHead } from '../issues/issue-queries.js';
import { EntryDto } from './timeline.dto.js';
import { readTimeline } from './timeline.js';

@Controller('api/issues/:issue/timeline')
export class TimelineController {
  constructor(private readonly db: Database) {}

  /** An issue's activities and comments, oldest first. `X-Timeline-Truncated` names a kind that has over 2,000. */
  @Get()
  @Allow('actor')
  async getTimeline(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntryDto[]> {
    const { entries, truncated } = await readTimeline(this.db, (await findIssueHead(this.db, actor, issue)).id);
    if (truncated.length > 0) reply.header('X-Timeline-Truncated', truncated.join(','));
    return entries;
  }
}
