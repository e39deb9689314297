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
    'issue:deleted': { issue_id: string };
    'comment:created': CommentText;
    /** Its text changed. */
    'comment:updated': CommentText & { by_author: boolean };
    /** `comment_ids` also lists the replies that went with it. */
    'comment:deleted': { comment_id: string; comment_ids: string[] };
    'subscriber:added': Subscriber & { reason: SubscriptionReason; replaces: SubscriptionReason | null };
    /** `forgotten` when they left the workspace, rather than chose to unsubscribe. */
    'subscriber:removed': Subscriber & { forgotten?: true };
    'inbox:new': { type: InboxType; items: { id: string; recipient_id: string }[] };
  }
}

/** A comment's text, with all that its routing depends on. */
export interface CommentText {
  comment_id: string;
  thread_id: string;
  parent: (CommentAuthor & { id: string }) | null;
  type: CommentType;
  content: string;
  mentions: Mention[];
  suppress_agent_ids: string[];
  issue: IssueFacts;
}

/** What an issue write says about the run that it may start. */
export interface StartOptions {
  suppress_run?: boolean | undefined;
  handoff_note?: string | undefined;
}
