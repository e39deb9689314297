import { Body, Controller, Get, Param, Patch, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { ListRuntimesDto, RuntimeDto, runtimeView, UpdateRuntimeDto } from './runtime.dto.js';
import { Runtimes } from './runtimes.js';

@Controller('api/runtimes')
export class RuntimesController {
  constructor(private readonly runtimes: Runtimes) {}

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
}
