import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { ChooseSubscriberDto, SubscribedDto, SubscriberDto } from './subscriber.dto.js';
import { Subscribers } from './subscribers.js';

@Controller('api/issues/:issue')
export class SubscribersController {
  constructor(private readonly subscribers: Subscribers) {}

  /** Who follows the issue, and why. */
  @Get('subscribers')
  @Allow('actor')
  listSubscribers(@Caller() actor: Actor, @Param('issue') issue: string): Promise<SubscriberDto[]> {
    return this.subscribers.list(actor, issue);
  }

  /** Follow the issue. */
  @Post('subscribe')
  @HttpCode(200)
  @Allow('actor')
  subscribe(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Body() body: ChooseSubscriberDto,
  ): Promise<SubscribedDto> {
    return this.subscribers.set(actor, issue, body, 'subscribe');
  }

  /** Stop following the issue. Only an explicit subscribe undoes this. */
  @Post('unsubscribe')
  @HttpCode(200)
  @Allow('actor')
  unsubscribe(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Body() body: ChooseSubscriberDto,
  ): Promise<SubscribedDto> {
    return this.subscribers.set(actor, issue, body, 'unsubscribe');
  }

  /** Stop following the issue and all its sub-issues, including those that the person's runs file later. */
  @Post('unsubscribe/subtree')
  @HttpCode(200)
  @Allow('actor')
  unsubscribeFromSubtree(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Body() body: ChooseSubscriberDto,
  ): Promise<SubscribedDto> {
    return this.subscribers.set(actor, issue, body, 'leave-subtree');
  }
}
