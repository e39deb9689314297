import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiExtraModels, ApiOkResponse, getSchemaPath } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { inFull } from '../../platform/http/long-texts.js';
import { findIssueHead } from '../issues/issue-queries.js';
import { EntryDto, TimelineEnvelopeDto, TimelineQueryDto } from './timeline.dto.js';
import { readTimeline } from './timeline.js';

@Controller('api/issues/:issue/timeline')
export class TimelineController {
  constructor(private readonly db: Database) {}

  /** An issue's activities and comments, oldest first. `X-Timeline-Truncated` names a kind that has over 2,000. */
  @Get()
  @Allow('actor')
  @ApiExtraModels(TimelineEnvelopeDto)
  @ApiOkResponse({
    schema: {
      oneOf: [
        { type: 'array', items: { $ref: getSchemaPath(EntryDto) } },
        { $ref: getSchemaPath(TimelineEnvelopeDto) },
      ],
    },
  })
  async getTimeline(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Query() { limit, before, after, around, older_than }: TimelineQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntryDto[] | TimelineEnvelopeDto> {
    const { id: issueId } = await findIssueHead(this.db, actor, issue);
    const { entries, truncated } = await readTimeline(this.db, issueId, older_than);
    if (truncated.length > 0) reply.header('X-Timeline-Truncated', truncated.join(','));
    if (!(limit || before || after || around)) return inFull(entries);

    const target = entries.reverse().findIndex(({ id }) => id === around);
    return inFull({
      entries,
      next_cursor: null,
      prev_cursor: null,
      has_more_before: truncated.length > 0,
      has_more_after: false,
      target_index: target < 0 ? undefined : target,
    });
  }
}
