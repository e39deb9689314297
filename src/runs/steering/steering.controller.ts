import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { Caller, type SignedIn } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { ConfirmSteeringDto, SteeringCommentsDto, SteeringOutcomeDto } from './steering.dto.js';
import { Steering } from './steering.js';

@Controller('api/daemon')
export class SteeringController {
  constructor(private readonly steering: Steering) {}

  /** The comments that a running task may be given now: its originator's, in its thread, that wait for a follow-up run. */
  @Get('tasks/:id/steering')
  @Allow('daemon')
  async listSteeringComments(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
  ): Promise<SteeringCommentsDto> {
    return { comments: await this.steering.waitingFor(daemon, id) };
  }

  /** Say that the agent CLI took one of them. It moves to this task. A late or repeated call changes nothing. */
  @Post('tasks/:id/steering')
  @HttpCode(200)
  @Allow('daemon')
  async confirmSteering(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: ConfirmSteeringDto,
  ): Promise<SteeringOutcomeDto> {
    return { moved: await this.steering.confirm(daemon, id, body) };
  }
}
