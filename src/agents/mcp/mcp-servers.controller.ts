import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { WorkspaceInPath } from '../../access/workspaces/workspaces.controller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { CreateMcpServerDto, McpServerDto, UpdateMcpServerDto } from './mcp-server.dto.js';
import { McpServers } from './mcp-servers.js';

@Controller('api/workspaces/:workspaceId/mcp-servers')
@WorkspaceInPath()
export class McpServersController {
  constructor(private readonly servers: McpServers) {}

  /** The MCP servers that the workspace's agents can be given. */
  @Get()
  @Allow('actor')
  listMcpServers(@Caller() actor: Actor): Promise<McpServerDto[]> {
    return this.servers.list(actor);
  }

  /** Add an MCP server to the workspace. */
  @Post()
  @Allow('admin')
  createMcpServer(@Caller() actor: Actor, @Body() body: CreateMcpServerDto): Promise<McpServerDto> {
    return this.servers.create(actor, body);
  }

  /** Rename an MCP server, or replace its configuration. */
  @Put(':id')
  @Allow('admin')
  updateMcpServer(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdateMcpServerDto,
  ): Promise<McpServerDto> {
    return this.servers.update(actor, id, body);
  }

  /** Remove an MCP server from the workspace and from every agent. */
  @Delete(':id')
  @HttpCode(204)
  @Allow('admin')
  deleteMcpServer(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<void> {
    return this.servers.remove(actor, id);
  }
}
