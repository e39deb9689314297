import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { Caller, type Actor, type SignedIn } from '../auth/caller.js';
import { MemberDto } from '../members/member.dto.js';
import { WorkspaceInPath } from '../workspaces/workspaces.controller.js';
import { InvitationDto, InviteDto } from './invitation.dto.js';
import { Invitations } from './invitations.js';

@Controller('api')
export class InvitationsController {
  constructor(private readonly invitations: Invitations) {}

  /** Invite an email address to the workspace, for 7 days. */
  @Post('workspaces/:workspaceId/members')
  @Allow('admin')
  @WorkspaceInPath()
  inviteMember(@Caller() actor: Actor, @Body() body: InviteDto): Promise<InvitationDto> {
    return this.invitations.invite(actor, body);
  }

  /** The invitations that wait for the caller's answer. */
  @Get('invitations')
  @Allow('person')
  listMyInvitations(@Caller() caller: SignedIn): Promise<InvitationDto[]> {
    return this.invitations.listFor(caller);
  }

  /** Accept an invitation and join its workspace. */
  @Post('invitations/:id/accept')
  @HttpCode(200)
  @Allow('person')
  acceptInvitation(@Caller() caller: SignedIn, @Param('id', IdPipe) id: string): Promise<MemberDto> {
    return this.invitations.accept(caller, id);
  }

  /** Decline an invitation. */
  @Post('invitations/:id/decline')
  @HttpCode(204)
  @Allow('person')
  declineInvitation(@Caller() caller: SignedIn, @Param('id', IdPipe) id: string): Promise<void> {
    return this.invitations.decline(caller, id);
  }
}
