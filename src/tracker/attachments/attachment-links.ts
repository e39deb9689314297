import { identityOf, type Actor } from '../../access/auth/caller.js';
import { asFilter, sql, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { AttachmentDto } from './attachment.dto.js';
import { attachmentView, type Attachment } from './attachment.js';

/** SQL for "this uploader's file is in no chat". */
const isOwnOutsideChats = (workspaceId: string, uploaderId: string): Sql =>
  sql`workspace_id = ${workspaceId} AND uploader_id = ${uploaderId} AND chat_session_id IS NULL`;

/** SQL for "this uploader's file belongs to nothing yet". */
export const isLoose = (workspaceId: string, uploaderId: string): Sql =>
  asFilter(sql`${isOwnOutsideChats(workspaceId, uploaderId)} AND issue_id IS NULL`);

/** Links those of `ids` that the caller uploaded and that belong to nothing else, and returns them. */
export async function linkAttachments(
  tx: Tx,
  actor: Actor,
  ids: string[] | undefined,
  issueId: string,
  commentId: string | null = null,
): Promise<AttachmentDto[]> {
  if (!ids?.length) return [];
  // A comment may also take a file that was uploaded to its issue.
  const isLinkable = sql`${isOwnOutsideChats(actor.workspaceId, identityOf(actor).id)} AND comment_id IS NULL
    AND (issue_id IS NULL OR (issue_id = ${issueId} AND ${commentId}::uuid IS NOT NULL))`;
  const linked = await tx.rows<Attachment>(sql`
    WITH linked AS (
      UPDATE attachments SET issue_id = ${issueId}, comment_id = ${commentId}
      WHERE id = ANY(${ids}::uuid[]) AND ${asFilter(isLinkable)} RETURNING *
    )
    SELECT * FROM linked ORDER BY id`);
  return linked.map(attachmentView);
}

/** Makes `ids` a comment's set, and deletes the files that leave it. Says what changed. */
export async function replaceAttachments(
  tx: Tx,
  actor: Actor,
  ids: string[],
  issueId: string,
  commentId: string,
): Promise<{ attached: boolean; detached: boolean }> {
  const [removed, added] = await Promise.all([
    tx.rows(sql`DELETE FROM attachments WHERE comment_id = ${commentId} AND id <> ALL(${ids}::uuid[]) RETURNING id`),
    linkAttachments(tx, actor, ids, issueId, commentId),
  ]);
  return { attached: added.length > 0, detached: removed.length > 0 };
}
