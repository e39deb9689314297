import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { CommentDto, ListCommentsDto, PostCommentDto } from './comment.dto.js';
import { listComments } from './list-comments.js';
import { PostComment } from './post-comment.js';

@Controller('api')
export class CommentsController {
  constructor(
    private readonly db: Database,
    private readonly post: PostComment,
  ) {}

  /** An issue's comments, oldest first. A cursor for older ones comes in the `X-Multica-Next-Before` headers. */
  @Get('issues/:issue/comments')
  @Allow('actor')
  async listComments(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Query() query: ListCommentsDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CommentDto[]> {
    const { comments, next, truncated } = await listComments(this.db, actor, issue, query);
    if (next) reply.header('X-Multica-Next-Before', next.before).header('X-Multica-Next-Before-Id', next.beforeId);
    if (truncated) reply.header('X-Comments-Truncated', 'true');
    return comments;
  }

  /** Comment on an issue. The comment is saved even if an agent that it mentions cannot be started. */
  @Post('issues/:issue/comments')
  @Allow('actor')
  postComment(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Body() body: PostCommentDto,
  ): Promise<CommentDto> {
    return this.post.execute(actor, issue, body);
  }
}
