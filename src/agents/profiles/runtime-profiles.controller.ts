import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post, Put } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { WorkspaceInPath } from '../../access/workspaces/workspaces.controller.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import {
  CreateRuntimeProfileDto,
  RuntimeProfileDto,
  RuntimeProfilesDto,
  UpdateRuntimeProfileDto,
} from './runtime-profile.dto.js';
import { RuntimeProfiles } from './runtime-profiles.js';

const PROFILES = 'workspaces/:workspaceId/runtime-profiles';

@Controller('api')
@WorkspaceInPath()
export class RuntimeProfilesController {
  constructor(private readonly profiles: RuntimeProfiles) {}

  /** The workspace's runtime profiles. */
  @Get(PROFILES)
  @Allow('actor')
  listRuntimeProfiles(@Caller() actor: Actor): Promise<RuntimeProfilesDto> {
    return this.profiles.list(actor);
  }

  /** The profiles that a daemon should look for on its machine. */
  @Get(`daemon/${PROFILES}`)
  @Allow('member')
  listEnabledRuntimeProfiles(@Caller() actor: Actor): Promise<RuntimeProfilesDto> {
    return this.profiles.list(actor, { enabled: true });
  }

  /** Define another command that speaks a known agent CLI's protocol. */
  @Post(PROFILES)
  @Allow('admin')
  createRuntimeProfile(@Caller() actor: Actor, @Body() body: CreateRuntimeProfileDto): Promise<RuntimeProfileDto> {
    return this.profiles.create(actor, body);
  }

  /** One runtime profile. */
  @Get(`${PROFILES}/:id`)
  @Allow('actor')
  getRuntimeProfile(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<RuntimeProfileDto> {
    return this.profiles.get(actor, id);
  }

  /** Change the fields given. */
  @Patch(`${PROFILES}/:id`)
  @Allow('admin')
  updateRuntimeProfile(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdateRuntimeProfileDto,
  ): Promise<RuntimeProfileDto> {
    return this.profiles.update(actor, id, body);
  }

  /** The same as PATCH. */
  @Put(`${PROFILES}/:id`)
  @Allow('admin')
  putRuntimeProfile(
    @Caller() actor: Actor,
    @Param('id', IdPipe) id: string,
    @Body() body: UpdateRuntimeProfileDto,
  ): Promise<RuntimeProfileDto> {
    return this.profiles.update(actor, id, body);
  }

  /** Delete a profile and its runtimes. Refused while an agent uses one. */
  @Delete(`${PROFILES}/:id`)
  @HttpCode(204)
  @Allow('admin')
  deleteRuntimeProfile(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<void> {
    return this.profiles.remove(actor, id);
  }
}
