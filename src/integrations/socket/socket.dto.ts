import { Id, Matching, Name, OneOf, Optional, Whole } from '../../platform/http/fields.js';

export class HandshakeDto {
  @Optional() @Id() workspace_id?: string;
  @Optional() @Matching(/^[a-z0-9-]*$/, "a workspace's slug", (text) => text.toLowerCase()) workspace_slug?: string;
  /** The `seq` of the last frame that the client received. */
  @Optional() @Whole(0, Number.MAX_SAFE_INTEGER) after?: number;
  /** That frame's `part`. Without it, the client is taken to have all the frames of that event. */
  @Optional() @Whole(0) part?: number;
  /** With `subscribed`, the only transcripts that come are those that the client subscribes to. */
  @Optional() @OneOf(['all', 'subscribed']) transcripts?: 'all' | 'subscribed';
}

export class AuthDto {
  @Name(2000) token!: string;
}

export type Scope = 'workspace' | 'user' | 'task' | 'chat';

export class SubscriptionDto {
  @OneOf(['workspace', 'user', 'task', 'chat']) scope!: Scope;
  @Id() id!: string;
  /** For a task: the `seq` of the last message that the client has, or 0 for the whole transcript. */
  @Optional() @Whole(0) after?: number;
}
