import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Caller, type Actor, type SignedIn } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { OK, OkDto } from '../../platform/http/common.dto.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { AppendMessages } from './append-messages.js';
import { ListMessagesDto, MessageBatchDto, TaskMessageDto } from './transcript.dto.js';
import { Transcripts } from './transcripts.js';

@Controller('api')
export class TranscriptsController {
  constructor(
    private readonly transcripts: Transcripts,
    private readonly append: AppendMessages,
  ) {}

  /** Add to a run's transcript. Secrets are redacted before anything is stored. */
  @Post('daemon/tasks/:id/messages')
  @HttpCode(200)
  @Allow('daemon')
  async appendMessages(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: MessageBatchDto,
  ): Promise<OkDto> {
    await this.append.execute(daemon, id, body.messages);
    return OK;
  }

  /** The transcript of one of the daemon's own tasks. */
  @Get('daemon/tasks/:id/messages')
  @Allow('daemon')
  listDaemonMessages(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Query() query: ListMessagesDto,
  ): Promise<TaskMessageDto[]> {
    return this.transcripts.listForDaemon(daemon, id, query);
  }

  /** A run's transcript, by `seq`. */
  @Get('tasks/:id/messages')
  @Allow('actor')
  listMessages(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Query() query: ListMessagesDto,
  ): Promise<TaskMessageDto[]> {
    return this.transcripts.listFor(actor, id, query);
  }
}
