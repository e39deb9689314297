import { Controller, Get } from '@nestjs/common';
import { Allow } from '../../platform/http/allow.js';
import { Caller, type Actor } from '../auth/caller.js';
import { WorkspaceInPath } from '../workspaces/workspaces.controller.js';
import { MemberDto } from './member.dto.js';
import { Members } from './members.js';

@Controller('api/workspaces/:workspaceId')
@WorkspaceInPath()
export class MembersController {
  constructor(private readonly members: Members) {}

  /** The workspace's members, in the order they joined. */
  @Get('members')
  @Allow('actor')
  listMembers(@Caller() actor: Actor): Promise<MemberDto[]> {
    return this.members.list(actor.workspaceId);
  }
}
