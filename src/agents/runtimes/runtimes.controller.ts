import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { RuntimeRemoval } from './runtime-removal.js';
import {
  ListRuntimesDto,
  RuntimeDto,
  RuntimeRemovedDto,
  runtimeView,
  UnbindAgentsDto,
  UpdateRuntimeDto,
} from './runtime.dto.js';
import { Runtimes } from './runtimes.js';

@Controller('api/runtimes')
export class RuntimesController {
  constructor(
    private readonly runtimes: Runtimes,
    private readonly removal: RuntimeRemoval,
  ) {}

  /** The agent CLIs that daemons have registered in the workspace. */
  @Get()
  @Allow('actor')
  async listRuntimes(@Caller() actor: Actor, @Query() query: ListRuntimesDto): Promise<RuntimeDto[]> {
    return (await this.runtimes.list(actor, query.owner === 'me')).map(runtimeView);
  }

  /** Rename a runtime, or change who may put agents on it. */
  @Patch(':id')
  @Allow('member')
  async updateRuntime(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdateRuntimeDto,
  ): Promise<RuntimeDto> {
    return runtimeView(await this.runtimes.update(actor, id, body));
  }

  /** Delete a runtime that no agent uses, and cancel its unfinished tasks. */
  @Delete(':id')
  @Allow('member')
  deleteRuntime(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<RuntimeRemovedDto> {
    return this.removal.remove(actor, id, []);
  }

  /** Delete a runtime, leaving its agents without one. */
  @Post(':id/unbind-agents-and-delete')
  @HttpCode(200)
  @Allow('member')
  unbindAgentsAndDeleteRuntime(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UnbindAgentsDto,
  ): Promise<RuntimeRemovedDto> {
    return this.removal.remove(actor, id, body.expected_active_agent_ids);
  }
}
