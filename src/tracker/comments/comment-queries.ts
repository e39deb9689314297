import { identityOf, isAdmin, type Actor } from '../../access/auth/caller.js';
import { asFilter, sql, type Queryable } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { forbidden, found } from '../../platform/errors.js';
import { lockIssueHeads } from '../issues/issue-queries.js';
import type { IssueHead } from '../issues/issue.js';
import {
  COMMENT_COLUMNS,
  COMMENT_HEAD_COLUMNS,
  type Comment,
  type CommentAuthor,
  type CommentHead,
} from './comment.js';

export async function findCommentHead(db: Queryable, id: string | null | undefined): Promise<CommentHead | undefined> {
  return id ? db.row(sql`SELECT ${COMMENT_HEAD_COLUMNS} FROM comments c WHERE c.id = ${id}`) : undefined;
}

export const findComment = (db: Queryable, id: string): Promise<Comment | undefined> =>
  db.row(sql`SELECT ${COMMENT_COLUMNS} FROM comments c WHERE c.id = ${id}`);

/** A comment is locked through its issue. */
export async function lockComment(tx: Tx, actor: Actor, id: string): Promise<{ issue: IssueHead; comment: Comment }> {
  const [[issue], comment] = await Promise.all([
    lockIssueHeads(
      tx,
      sql`i.id = (SELECT issue_id FROM comments WHERE id = ${id}) AND ${asFilter(sql`i.workspace_id = ${actor.workspaceId}`)}`,
    ),
    findComment(tx, id),
  ]);
  return { issue: found(issue, 'comment'), comment: found(comment, 'comment') };
}

export const isAuthor = (actor: Actor, { author_id }: CommentAuthor): boolean => identityOf(actor).id === author_id;

export function checkMayChange(actor: Actor, comment: CommentAuthor): void {
  if (!isAuthor(actor, comment) && !isAdmin(actor))
    throw forbidden("Only a comment's author or an admin may change it.");
}
