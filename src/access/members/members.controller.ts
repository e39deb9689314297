import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { Caller, type Actor } from '../auth/caller.js';
import { WorkspaceInPath } from '../workspaces/workspaces.controller.js';
import { ChangeRoleDto, MemberDto } from './member.dto.js';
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

  /** Change a member's role. Only an owner makes or unmakes an owner. */
  @Patch('members/:memberId')
  @Allow('admin')
  changeMemberRole(
    @Caller() actor: Actor,
    @Param('memberId', IdPipe) id: string,
    @Body() body: ChangeRoleDto,
  ): Promise<MemberDto> {
    return this.members.changeRole(actor, id, body.role);
  }

  /** Remove a member. The agents on their machines are archived, and their tasks cancelled. */
  @Delete('members/:memberId')
  @HttpCode(204)
  @Allow('admin')
  removeMember(@Caller() actor: Actor, @Param('memberId', IdPipe) id: string): Promise<void> {
    return this.members.remove(actor, { id });
  }

  /** Leave the workspace, with the same effects as being removed. */
  @Post('leave')
  @HttpCode(204)
  @Allow('member')
  leaveWorkspace(@Caller() actor: Actor): Promise<void> {
    return this.members.remove(actor, { user_id: actor.userId });
  }
}
