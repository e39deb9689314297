import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { Caller, type Actor, type SignedIn } from '../../access/auth/caller.js';
import { NeedsScope } from '../../access/auth/scopes.js';
import { Allow } from '../../platform/http/allow.js';
import { CountDto } from '../../platform/http/common.dto.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { CountUnreadDto, InboxItemDto, InboxItemIdsDto, InboxPageDto, UnreadInWorkspaceDto } from './inbox.dto.js';
import { Inbox } from './inbox.js';

@Controller('api/inbox')
export class InboxController {
  constructor(private readonly inbox: Inbox) {}

  /** The caller's inbox, newest first. */
  @Get()
  @Allow('member')
  listInbox(@Caller() actor: Actor, @Query() page: InboxPageDto): Promise<InboxItemDto[]> {
    return this.inbox.list(actor, false, page);
  }

  /** How many of the caller's items are unread. */
  @Get('unread-count')
  @Allow('member')
  countUnread(@Caller() actor: Actor, @Query() query: CountUnreadDto): Promise<CountDto> {
    return this.inbox.countUnread(actor, query);
  }

  /** The caller's archived items, newest first. */
  @Get('archived')
  @Allow('member')
  listArchivedInbox(@Caller() actor: Actor, @Query() page: InboxPageDto): Promise<InboxItemDto[]> {
    return this.inbox.list(actor, true, page);
  }

  /** The unread count in each workspace that has one. */
  @Get('unread-summary')
  @Allow('person')
  @NeedsScope('read')
  summariseUnread(@Caller() person: SignedIn): Promise<UnreadInWorkspaceDto[]> {
    return this.inbox.countUnreadEverywhere(person);
  }

  /** Mark an item as read. */
  @Post(':id/read')
  @HttpCode(200)
  @Allow('member')
  markRead(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<InboxItemDto> {
    return this.inbox.mark(actor, id, 'read');
  }

  /** Mark an item as unread. */
  @Post(':id/unread')
  @HttpCode(200)
  @Allow('member')
  markUnread(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<InboxItemDto> {
    return this.inbox.mark(actor, id, 'unread');
  }

  /** Archive an item, with all others of its issue. */
  @Post(':id/archive')
  @HttpCode(200)
  @Allow('member')
  archiveInboxItem(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<InboxItemDto> {
    return this.inbox.mark(actor, id, 'archived');
  }

  /** Restore an item, with all others of its issue. */
  @Post(':id/unarchive')
  @HttpCode(200)
  @Allow('member')
  unarchiveInboxItem(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<InboxItemDto> {
    return this.inbox.mark(actor, id, 'unarchived');
  }

  /** Mark some items as read, with all others of their issues. */
  @Post('batch-read')
  @HttpCode(200)
  @Allow('member')
  markManyRead(@Caller() actor: Actor, @Body() body: InboxItemIdsDto): Promise<CountDto> {
    return this.inbox.markIssuesOf(actor, body.item_ids, 'read');
  }

  /** Archive some items, with all others of their issues. */
  @Post('batch-archive')
  @HttpCode(200)
  @Allow('member')
  archiveMany(@Caller() actor: Actor, @Body() body: InboxItemIdsDto): Promise<CountDto> {
    return this.inbox.markIssuesOf(actor, body.item_ids, 'archived');
  }

  /** Mark every item as read. */
  @Post('mark-all-read')
  @HttpCode(200)
  @Allow('member')
  markAllRead(@Caller() actor: Actor): Promise<CountDto> {
    return this.inbox.sweep(actor, 'mark-all-read');
  }

  /** Archive every item. */
  @Post('archive-all')
  @HttpCode(200)
  @Allow('member')
  archiveAll(@Caller() actor: Actor): Promise<CountDto> {
    return this.inbox.sweep(actor, 'archive-all');
  }

  /** Archive the issues whose newest item is read. */
  @Post('archive-all-read')
  @HttpCode(200)
  @Allow('member')
  archiveAllRead(@Caller() actor: Actor): Promise<CountDto> {
    return this.inbox.sweep(actor, 'archive-all-read');
  }

  /** Archive the items of closed issues. */
  @Post('archive-completed')
  @HttpCode(200)
  @Allow('member')
  archiveCompleted(@Caller() actor: Actor): Promise<CountDto> {
    return this.inbox.sweep(actor, 'archive-completed');
  }
}
