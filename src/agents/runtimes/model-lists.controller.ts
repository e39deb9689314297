import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { Caller, type Actor, type SignedIn } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { OK, OkDto } from '../../platform/http/common.dto.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { ModelListDto, ModelListResultDto } from './model-list.dto.js';
import { ModelLists } from './model-lists.js';

@Controller('api')
export class ModelListsController {
  constructor(private readonly lists: ModelLists) {}

  /** Ask a runtime which models it offers. Poll the request for the answer. */
  @Post('runtimes/:runtimeId/models')
  @HttpCode(200)
  @Allow('member')
  requestModelList(@Caller() actor: Actor, @Param('runtimeId', IdPipe) runtimeId: string): Promise<ModelListDto> {
    return this.lists.request(actor, runtimeId);
  }

  /** A request for a runtime's models, with the answer once there is one. */
  @Get('runtimes/:runtimeId/models/:id')
  @Allow('member')
  getModelList(
    @Caller() actor: Actor,
    @Param('runtimeId', IdPipe) runtimeId: string,
    @Param('id', IdPipe) id: string,
  ): Promise<ModelListDto> {
    return this.lists.get(actor, runtimeId, id);
  }

  /** Answer a heartbeat's `pending_model_list`. */
  @Post('daemon/runtimes/:runtimeId/models/:id/result')
  @HttpCode(200)
  @Allow('daemon')
  async reportModelList(
    @Caller() daemon: SignedIn,
    @Param('runtimeId', IdPipe) runtimeId: string,
    @Param('id', IdPipe) id: string,
    @Body() body: ModelListResultDto,
  ): Promise<OkDto> {
    await this.lists.answer(daemon, runtimeId, id, body);
    return OK;
  }
}
