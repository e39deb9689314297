import { Controller, Get } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { CountDto } from '../../platform/http/common.dto.js';
import { InboxItemDto } from './inbox.dto.js';
import { Inbox } from './inbox.js';

@Controller('api/inbox')
export class InboxController {
  constructor(private readonly inbox: Inbox) {}

  /** The caller's inbox, newest first. */
  @Get()
  @Allow('member')
  listInbox(@Caller() actor: Actor): Promise<InboxItemDto[]> {
    return this.inbox.list(actor);
  }

  /** How many of the caller's items are unread. */
  @Get('unread-count')
  @Allow('member')
  countUnread(@Caller() actor: Actor): Promise<CountDto> {
    return this.inbox.countUnread(actor);
  }
}
