import { Id, OneOf, Optional } from '../../platform/http/fields.js';
import type { SubscriptionReason } from './subscription.js';

export class SubscriberDto {
  issue_id!: string;
  user_type!: 'member' | 'agent';
  user_id!: string;
  reason!: SubscriptionReason;
  created_at!: string;
}

/** The caller, unless another is named. */
export class ChooseSubscriberDto {
  @Optional() @OneOf(['member', 'agent']) user_type?: 'member' | 'agent';
  @Optional() @Id() user_id?: string;
}

export class SubscribedDto {
  subscribed!: boolean;
}
