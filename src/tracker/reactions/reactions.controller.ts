import { Body, Controller, Delete, HttpCode, Param, Post } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { EmojiDto, ReactionDto } from './reaction.dto.js';
import { Reactions } from './reactions.js';

@Controller('api')
export class ReactionsController {
  constructor(private readonly reactions: Reactions) {}

  /** React to an issue. */
  @Post('issues/:issue/reactions')
  @Allow('actor')
  reactToIssue(@Caller() actor: Actor, @Param('issue') issue: string, @Body() body: EmojiDto): Promise<ReactionDto> {
    return this.reactions.add(actor, { issue }, body.emoji);
  }

  /** Take back the caller's reaction to an issue. */
  @Delete('issues/:issue/reactions')
  @HttpCode(204)
  @Allow('actor')
  removeIssueReaction(@Caller() actor: Actor, @Param('issue') issue: string, @Body() body: EmojiDto): Promise<void> {
    return this.reactions.remove(actor, { issue }, body.emoji);
  }

  /** React to a comment. */
  @Post('comments/:id/reactions')
  @Allow('actor')
  reactToComment(
    @Caller() actor: Actor,
    @Param('id', IdPipe) commentId: string,
    @Body() body: EmojiDto,
  ): Promise<ReactionDto> {
    return this.reactions.add(actor, { commentId }, body.emoji);
  }

  /** Take back the caller's reaction to a comment. */
  @Delete('comments/:id/reactions')
  @HttpCode(204)
  @Allow('actor')
  removeCommentReaction(
    @Caller() actor: Actor,
    @Param('id', IdPipe) commentId: string,
    @Body() body: EmojiDto,
  ): Promise<void> {
    return this.reactions.remove(actor, { commentId }, body.emoji);
  }
}
