import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { inFull } from '../../platform/http/long-texts.js';
import { CommentDto, EditCommentDto, ListCommentsDto, PostCommentDto } from './comment.dto.js';
import { DeleteComment } from './delete-comment.js';
import { EditComment } from './edit-comment.js';
import { listComments } from './list-comments.js';
import { PostComment } from './post-comment.js';
import { ResolveThread } from './resolve-thread.js';

@Controller('api')
export class CommentsController {
  constructor(
    private readonly db: Database,
    private readonly post: PostComment,
    private readonly edit: EditComment,
    private readonly resolve: ResolveThread,
    private readonly remove: DeleteComment,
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
    return inFull(comments);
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

  /** Change a comment's text. Its unfinished runs are cancelled, and the new text is routed as if just posted. */
  @Put('comments/:id')
  @Allow('actor')
  editComment(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: EditCommentDto,
  ): Promise<CommentDto> {
    return this.edit.execute(actor, id, body);
  }

  /** Resolve a thread, by its root or by the reply that concludes it. An earlier mark is cleared. */
  @Post('comments/:id/resolve')
  @HttpCode(200)
  @Allow('actor')
  resolveComment(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<CommentDto> {
    return this.resolve.execute(actor, id, true);
  }

  /** Clear this comment's mark. */
  @Delete('comments/:id/resolve')
  @Allow('actor')
  unresolveComment(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<CommentDto> {
    return this.resolve.execute(actor, id, false);
  }

  /** Delete a comment and its replies, erase their text everywhere, and cancel their unfinished runs. */
  @Delete('comments/:id')
  @HttpCode(204)
  @Allow('actor')
  deleteComment(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<void> {
    return this.remove.execute(actor, id);
  }
}
