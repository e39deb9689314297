import { Body, Controller, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { AgentViews } from './agent-views.js';
import { AgentDto, CreateAgentDto, ListAgentsDto, UpdateAgentDto } from './agent.dto.js';
import { Agents } from './agents.js';

@Controller('api/agents')
export class AgentsController {
  constructor(
    private readonly agents: Agents,
    private readonly views: AgentViews,
  ) {}

  /** The agents that the caller may see. */
  @Get()
  @Allow('actor')
  listAgents(@Caller() actor: Actor, @Query() query: ListAgentsDto): Promise<AgentDto[]> {
    return this.views.list(actor, query.include_archived ?? false);
  }

  /** Create an agent on a runtime. */
  @Post()
  @Allow('configurer')
  createAgent(@Caller() actor: Actor, @Body() body: CreateAgentDto): Promise<AgentDto> {
    return this.agents.create(actor, body);
  }

  /** One agent. */
  @Get(':id')
  @Allow('actor')
  getAgent(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<AgentDto> {
    return this.views.get(actor, id);
  }

  /** Change the fields given. They apply from the next claim. */
  @Put(':id')
  @Allow('configurer')
  updateAgent(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdateAgentDto,
  ): Promise<AgentDto> {
    return this.agents.update(actor, id, body);
  }

  /** Archive an agent and cancel its unfinished tasks. */
  @Post(':id/archive')
  @HttpCode(200)
  @Allow('configurer')
  archiveAgent(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<AgentDto> {
    return this.agents.setArchived(actor, id, true);
  }

  /** Bring an archived agent back. Its cancelled tasks stay cancelled. */
  @Post(':id/restore')
  @HttpCode(200)
  @Allow('configurer')
  restoreAgent(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<AgentDto> {
    return this.agents.setArchived(actor, id, false);
  }
}
