import { type Database } from '../../platform/database/database.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { found } from '../../platform/errors.js';
import { cutBytesOf, startOf, withRest } from '../../platform/http/long-texts.js';
import { NIL_ID } from '../../platform/ids.js';
import { clip } from '../../platform/text.js';
import { wholeSeconds } from '../../platform/time.js';
import { attachmentsWhere, attachmentView, type Attachment } from '../attachments/attachment.js';
import { reactionsTo, reactionView, type Reaction } from '../reactions/reaction.js';
import type { CommentDto } from './comment.dto.js';
import { COLUMNS_BUT_CONTENT, COMMENT_COLUMNS, type Comment } from './comment.js';

export interface ShownComment extends Comment {
  reactions?: Reaction[] | null;
  attachments?: Attachment[] | null;
}

/** In a list, which reads only the start of a long text. */
export type ListedComment = ShownComment & { cut_bytes: number };

const EXTRAS = sql`${reactionsTo(sql`c.issue_id`, sql`c.id`)} AS reactions,
  ${attachmentsWhere(sql`a.comment_id = c.id`)} AS attachments`;

export const LISTED_COLUMNS = sql`${COLUMNS_BUT_CONTENT}, ${startOf('c.content')} AS content,
  ${cutBytesOf('c.content')} AS cut_bytes, ${EXTRAS}`;

export const withContent = <View extends { content?: string }>(
  db: Database,
  comment: ListedComment,
  view: View,
): View =>
  withRest(view, comment.cut_bytes, () => db.lookups.row(sql`SELECT content FROM comments WHERE id = ${comment.id}`));

export const commentView = (comment: ShownComment): CommentDto => ({
  id: comment.id,
  issue_id: comment.issue_id,
  author_type: comment.author_type,
  author_id: comment.author_id ?? NIL_ID,
  content: comment.content,
  type: comment.type,
  parent_id: comment.parent_id,
  created_at: wholeSeconds(comment.created_at),
  updated_at: wholeSeconds(comment.updated_at),
  revision: comment.revision,
  resolved_at: wholeSeconds(comment.resolved_at),
  resolved_by_type: comment.resolved_by_type,
  resolved_by_id: comment.resolved_by_id,
  source_task_id: comment.source_task_id ?? undefined,
  reactions: comment.reactions?.map(reactionView) ?? [],
  attachments: comment.attachments?.map(attachmentView) ?? [],
});

/** Those that still exist, in no order. */
export const commentViews = async (db: Queryable, ids: string[]): Promise<CommentDto[]> =>
  (
    await db.rows<ShownComment>(
      sql`SELECT ${COMMENT_COLUMNS}, ${EXTRAS} FROM comments c WHERE c.id = ANY(${ids}::uuid[])`,
    )
  ).map(commentView);

export const showComment = async (db: Queryable, id: string): Promise<CommentDto> =>
  found((await commentViews(db, [id]))[0], 'comment');

export function shortened(comment: CommentDto, characters: number): CommentDto {
  const start = clip(comment.content, characters);
  const content_truncated = start.length < comment.content.length;
  return { ...comment, content: content_truncated ? `${start}…` : start, content_truncated };
}
