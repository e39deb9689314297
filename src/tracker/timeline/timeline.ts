import { type Database } from '../../platform/database/database.js';
import { raw, sql, type Sql } from '../../platform/database/sql.js';
import { NIL_ID } from '../../platform/ids.js';
import { wholeSeconds } from '../../platform/time.js';
import { attachmentView } from '../attachments/attachment.js';
import { LISTED_COLUMNS, withContent, type ListedComment } from '../comments/comment-views.js';
import { reactionView } from '../reactions/reaction.js';
import type { EntryDto } from './timeline.dto.js';

const MAX_OF_EACH = 2000;

/**
 * Activities and comments by time. `truncated` names the kinds that had more than the newest 2,000.
 * `olderThan` is an entry's id, and leaves only the older ones of its kind.
 */
export async function readTimeline(
  db: Database,
  issueId: string,
  olderThan?: string,
): Promise<{ entries: EntryDto[]; truncated: string[] }> {
  const isOlderIn = (table: 'activities' | 'comments'): Sql =>
    olderThan
      ? sql`(c.created_at, c.id) < (SELECT created_at, id FROM ${raw(table)} WHERE issue_id = ${issueId} AND id = ${olderThan})`
      : sql`true`;
  const [activity, comments] = await Promise.all([
    db.rows<EntryDto>(sql`
      SELECT 'activity' AS type, id, actor_type, coalesce(actor_id, ${NIL_ID}) AS actor_id, created_at, action, details
      FROM activities c WHERE issue_id = ${issueId} AND ${isOlderIn('activities')}
      ORDER BY created_at DESC, id DESC LIMIT ${MAX_OF_EACH + 1}`),
    db.rows<ListedComment>(sql`
      SELECT ${LISTED_COLUMNS} FROM comments c WHERE c.issue_id = ${issueId} AND ${isOlderIn('comments')}
      ORDER BY c.created_at DESC, c.id DESC LIMIT ${MAX_OF_EACH + 1}`),
  ]);
  const kinds = Object.entries({
    activity,
    comment: comments.map((comment) => withContent(db, comment, commentEntry(comment))),
  });
  const entries = kinds.flatMap(([, newest]) => newest.slice(0, MAX_OF_EACH));
  entries.sort((a, b) => (a.created_at + a.id < b.created_at + b.id ? -1 : 1));
  return {
    entries: entries.map((entry) => ({ ...entry, created_at: wholeSeconds(entry.created_at) })),
    truncated: kinds.filter(([, newest]) => newest.length > MAX_OF_EACH).map(([kind]) => kind),
  };
}

const commentEntry = (comment: ListedComment): EntryDto => ({
  type: 'comment',
  id: comment.id,
  actor_type: comment.author_type,
  actor_id: comment.author_id ?? NIL_ID,
  created_at: comment.created_at,
  content: comment.content,
  parent_id: comment.parent_id ?? undefined,
  updated_at: wholeSeconds(comment.updated_at),
  revision: comment.revision,
  comment_type: comment.type,
  reactions: comment.reactions?.map(reactionView),
  attachments: comment.attachments?.map(attachmentView),
  resolved_at: wholeSeconds(comment.resolved_at) ?? undefined,
  resolved_by_type: comment.resolved_by_type ?? undefined,
  resolved_by_id: comment.resolved_by_id ?? undefined,
  source_task_id: comment.source_task_id ?? undefined,
});
