import { hash } from 'node:crypto';
import { Body, Controller, Get, HttpCode, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Caller, type Actor, type SignedIn } from '../../access/auth/caller.js';
import { WorkspaceInPath } from '../../access/workspaces/workspaces.controller.js';
import { Workspaces } from '../../access/workspaces/workspaces.js';
import { notFound } from '../../platform/errors.js';
import { Allow } from '../../platform/http/allow.js';
import { OK, OkDto } from '../../platform/http/common.dto.js';
import { Capabilities } from './capabilities.js';
import {
  DaemonWorkspaceDto,
  DeregisterDto,
  HeartbeatAckDto,
  HeartbeatDto,
  RegisterDto,
  RegistrationDto,
  WorkspaceReposDto,
} from './registration.dto.js';
import { Registration } from './registration.js';

@Controller('api/daemon')
export class RegistrationController {
  constructor(
    private readonly registration: Registration,
    private readonly workspaces: Workspaces,
  ) {}

  /** The workspaces that the daemon should register in. Honours `If-None-Match`. */
  @Get('workspaces')
  @Allow('daemon')
  async listDaemonWorkspaces(
    @Caller() caller: SignedIn,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<DaemonWorkspaceDto[]> {
    const workspaces = (await this.workspaces.listFor(caller)).map(({ id, name }) => ({ id, name }));
    const etag = `"${hash('sha256', JSON.stringify(workspaces), 'base64url')}"`;
    reply.header('etag', etag).status(reply.request.headers['if-none-match'] === etag ? 304 : 200);
    return workspaces;
  }

  /** Register this machine's agent CLIs in one workspace. Their ids stay the same across restarts. */
  @Post('register')
  @HttpCode(200)
  @Allow('daemon')
  registerDaemon(
    @Caller() caller: SignedIn,
    @Body() body: RegisterDto,
    @Capabilities() capabilities: string[],
  ): Promise<RegistrationDto> {
    return this.registration.register(caller, body, capabilities);
  }

  /** The repositories that runs in the workspace may check out. */
  @Get('workspaces/:workspaceId/repos')
  @Allow('member')
  @WorkspaceInPath()
  getDaemonRepos(@Caller() actor: Actor): Promise<WorkspaceReposDto> {
    return this.registration.repos(actor);
  }

  /** Keep a runtime online. Send one every 15 seconds. */
  @Post('heartbeat')
  @HttpCode(200)
  @Allow('daemon')
  async sendHeartbeat(@Caller() caller: SignedIn, @Body() { runtime_id }: HeartbeatDto): Promise<HeartbeatAckDto> {
    const ack = await this.registration.heartbeat(caller, runtime_id);
    if (ack.runtime_gone) throw notFound('runtime');
    return ack;
  }

  /** Mark runtimes offline. */
  @Post('deregister')
  @HttpCode(200)
  @Allow('daemon')
  async deregisterDaemon(@Caller() caller: SignedIn, @Body() body: DeregisterDto): Promise<OkDto> {
    await this.registration.deregister(caller, body);
    return OK;
  }
}
