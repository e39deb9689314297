import type { Personal } from '../access/auth/privacy.js';
import type { Lifecycle } from '../platform/events/event.js';
import type { CommentAuthor, CommentType } from './comments/comment.js';
import type { InboxType } from './inbox/notice.js';
import type { IssueFacts, IssueFields } from './issues/issue.js';
import type { Mention } from './mentions/mentions.js';
import type { Subscriber, SubscriptionReason } from './subscribers/subscription.js';

/** The stream of an event about an issue, or about anything on one, is that issue. */
declare module '../platform/events/event.js' {
  interface Payloads
    extends
      Lifecycle<'project'>,
      Lifecycle<'label'>,
      Lifecycle<'property'>,
      Lifecycle<'issue_status'>,
      Record<`project_resource:${'created' | 'updated' | 'deleted'}`, { resource_id: string }>,
      Record<`inbox:${InboxAction}`, { item_id: string; recipient_id: string; issue_id: string | null }>,
      Record<`inbox:batch-${'read' | 'archived'}`, { recipient_id: string; count: number }> {
    'issue:created': StartOptions & {
      issue: IssueFields & { number: number; label_ids: string[] };
      mentions: Mention[];
      origin_type?: 'quick_create' | 'autopilot' | undefined;
    };
    'issue:updated': StartOptions & {
      changes: Partial<IssueFields>;
      /** The earlier values of the changed fields, apart from the description. */
      previous: Partial<IssueFields>;
      issue: IssueFacts;
      /** Those that this change added to the description. */
      mentions: Mention[];
    };
    'issue:deleted': { issue_id: string; parent_issue_id: string | null };
    'issue_labels:changed': { label_ids: string[] };
    'issue_metadata:changed': { metadata: Record<string, unknown> };
    'issue_properties:changed': { properties: Record<string, unknown> };
    'issue_attachments:changed': { attached?: boolean; detached?: boolean };
    'attachment:created': { issue_id: string | null } & Partial<Personal>;
    'attachment:deleted': { issue_id: string | null } & Partial<Personal>;
    'issue_reaction:added': ReactionGiven;
    'issue_reaction:removed': { emoji: string };
    'reaction:added': ReactionGiven & { comment_id: string };
    'reaction:removed': { emoji: string; comment_id: string };
    'comment:resolved': { comment_id: string };
    'comment:unresolved': { comment_id: string };
    /** `reopens` a thread whose root was resolved. */
    'comment:created': CommentText & { reopens?: true };
    /** Its text changed. */
    'comment:updated': CommentText & { by_author: boolean };
    /** `comment_ids` also lists the replies that went with it. */
    'comment:deleted': { comment_id: string; comment_ids: string[] };
    'subscriber:added': Subscriber & { reason: SubscriptionReason };
    /** `forgotten` when they left the workspace, rather than chose to unsubscribe. */
    'subscriber:removed': Subscriber & { forgotten?: true; subtree?: true };
    'notification_preferences:updated': { preferences: Record<string, string> };
    'inbox:new': { type: InboxType; items: { id: string; recipient_id: string }[] };
  }
}

export type InboxAction = 'read' | 'unread' | 'archived' | 'unarchived';

interface ReactionGiven {
  emoji: string;
  /** Who wrote the issue or comment. */
  author_id: string | null;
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
