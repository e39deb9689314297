import { raw, sql } from '../../platform/database/sql.js';
import { draft, type ActorType, type Author, type Draft } from '../../platform/events/event.js';
import { newId } from '../../platform/ids.js';
import type { Instant } from '../../platform/time.js';
import { factsOf, type IssueFacts } from '../issues/issue.js';
import { parseMentions, type Mention } from '../mentions/mentions.js';
import type { CommentText } from '../tracker.events.js';

export type CommentType = 'comment' | 'progress_update' | 'status_change' | 'system';

export interface CommentAuthor {
  author_type: ActorType;
  author_id: string | null;
}

/** As much of a comment as a reply to it needs. */
export interface CommentHead extends CommentAuthor {
  id: string;
  issue_id: string;
  /** The id of its thread's root, which may be its own. */
  thread_id: string;
  root_resolved?: boolean;
}

export interface Comment extends CommentHead {
  parent_id: string | null;
  type: CommentType;
  content: string;
  source_task_id: string | null;
  resolved_at: Instant | null;
  resolved_by_type: ActorType | null;
  resolved_by_id: string | null;
  revision: number;
  created_at: Instant;
  updated_at: Instant;
}

export const COMMENT_HEAD_COLUMNS = raw(`c.id, c.issue_id, c.thread_id, c.author_type, c.author_id,
  (SELECT resolved_at IS NOT NULL FROM comments WHERE id = c.thread_id) AS root_resolved`);

export const COLUMNS_BUT_CONTENT = raw(`c.id, c.issue_id, c.thread_id, c.author_type, c.author_id, c.parent_id, c.type,
  c.source_task_id, c.resolved_at, c.resolved_by_type, c.resolved_by_id, c.revision, c.created_at, c.updated_at`);

export const COMMENT_COLUMNS = sql`${COLUMNS_BUT_CONTENT}, c.content`;

export interface NewComment {
  content: string;
  type?: CommentType | undefined;
  parent?: CommentHead | undefined;
  /** For callers that parse the text before they take the issue's lock. */
  mentions?: Mention[];
  suppressAgentIds?: string[] | undefined;
}

/** The event for a new comment on a locked issue. */
export const commentCreated = (
  author: Author,
  issue: IssueFacts & { id: string },
  comment: NewComment,
): Draft<'comment:created'> =>
  draft(author, 'comment:created', issue.id, {
    ...commentText(newId(), issue, comment),
    reopens: comment.parent?.root_resolved || undefined,
  });

/** What the platform writes mentions nobody. */
export function commentText(id: string, issue: IssueFacts, comment: NewComment): CommentText {
  const { content, type = 'comment', parent } = comment;
  return {
    comment_id: id,
    thread_id: parent?.thread_id ?? id,
    parent: parent ? { id: parent.id, author_type: parent.author_type, author_id: parent.author_id } : null,
    type,
    content,
    mentions: type === 'system' ? [] : (comment.mentions ?? parseMentions(content)),
    suppress_agent_ids: comment.suppressAgentIds ?? [],
    issue: factsOf(issue),
  };
}
