import type { CommentAuthor, CommentType } from './comments/comment.js';
import type { InboxType } from './inbox/notice.js';
import type { IssueFacts, IssueFields } from './issues/issue.js';
import type { Mention } from './mentions/mentions.js';
import type { Subscriber, SubscriptionReason } from './subscribers/subscription.js';

/** The stream of every event here is its issue. */
declare module '../platform/events/event.js' {
  interface Payloads {
    'issue:created': StartOptions & {
      issue: IssueFields & { number: number };
      mentions: Mention[];
    };
    'issue:updated': StartOptions & {
      changes: Partial<IssueFields>;
      /** The earlier values of the changed fields, apart from the description. */
      previous: Partial<IssueFields>;
      issue: IssueFacts;
      /** Those that this change added to the description. */
      mentions: Mention[];
    };
    'comment:created': {
      comment_id: string;
      thread_id: string;
      parent: (CommentAuthor & { id: string }) | null;
      type: CommentType;
      content: string;
      mentions: Mention[];
      suppress_agent_ids: string[];
      issue: IssueFacts;
    };
    'subscriber:added': Subscriber & { reason: SubscriptionReason; replaces: SubscriptionReason | null };
    'subscriber:removed': Subscriber;
    'inbox:new': { type: InboxType; items: { id: string; recipient_id: string }[] };
  }
}

/** What an issue write says about the run that it may start. */
export interface StartOptions {
  suppress_run?: boolean | undefined;
  handoff_note?: string | undefined;
}
