import { sql, type Queryable } from '../../platform/database/sql.js';
import { wholeSeconds } from '../../platform/time.js';
import { commentIdsOf, type Task } from '../queue/task.js';
import type { ClaimDto, ClaimedCommentDto } from './claim.dto.js';

const BUDGET_BYTES = 512 * 1024;

export interface Delivered {
  trigger: ClaimedCommentDto | undefined;
  coalesced: ClaimedCommentDto[];
  initiator: Pick<ClaimDto, 'initiator_type' | 'initiator_id' | 'initiator_name' | 'initiator_email'>;
}

type Row = ClaimedCommentDto & { author_id: string | null; author_email: string | null };

/** Reads a task's comments as they are now, as many as the budget allows. */
export async function readComments(db: Queryable, task: Task): Promise<Delivered> {
  if (!task.trigger_comment_id) return { trigger: undefined, coalesced: [], initiator: {} };
  // The running total keeps texts that cannot fit from being read at all.
  const rows = await db.rows<Row>(sql`
    SELECT c.id, c.thread_id, c.author_type, c.author_id, c.content, c.created_at, u.email AS author_email,
           coalesce(u.name, (SELECT name FROM agents WHERE id = c.author_id), 'Multica') AS author_name
    FROM (
      SELECT *, sum(octet_length(content)) FILTER (WHERE id <> ${task.trigger_comment_id}) OVER (ORDER BY created_at, id) AS bytes
      FROM comments WHERE id = ANY(${commentIdsOf(task)}::uuid[])
    ) c
    LEFT JOIN users u ON u.id = c.author_id
    WHERE c.id = ${task.trigger_comment_id} OR c.bytes <= ${BUDGET_BYTES}
    ORDER BY c.created_at, c.id`);

  const author = rows.find((row) => row.id === task.trigger_comment_id);
  const trigger = author && claimedComment(author);
  const others = rows.filter((row) => row !== author).map(claimedComment);
  return {
    trigger,
    coalesced: fitting(others, BUDGET_BYTES - (trigger ? sizeOf(trigger) : 0)),
    initiator: {
      initiator_type: author?.author_type,
      initiator_id: author?.author_id ?? undefined,
      initiator_name: author?.author_name,
      initiator_email: author?.author_email ?? undefined,
    },
  };
}

/** Oldest first, stopping at the first that does not fit. No text is cut, and a smaller one does not jump ahead. */
function fitting(comments: ClaimedCommentDto[], budget: number): ClaimedCommentDto[] {
  let left = budget;
  const firstOver = comments.findIndex((comment) => (left -= sizeOf(comment) + 1) < 0);
  return firstOver === -1 ? comments : comments.slice(0, firstOver);
}

const sizeOf = (comment: ClaimedCommentDto): number => Buffer.byteLength(JSON.stringify(comment));

const claimedComment = ({ id, thread_id, author_type, author_name, content, created_at }: Row): ClaimedCommentDto => ({
  id,
  thread_id,
  author_type,
  author_name,
  content,
  created_at: wholeSeconds(created_at),
});

/** A daemon that does not know `coalesced_comments` gets them all in the trigger's text. */
export function commentFields({ trigger, coalesced, initiator }: Delivered, capabilities: string[]): Partial<ClaimDto> {
  if (!trigger) return {};
  const separate = capabilities.includes('coalesced-comments-v1');
  const labelled = (comment: ClaimedCommentDto): string =>
    `[Comment ${comment.id} by ${comment.author_name}, ${comment.created_at}]\n${comment.content}`;
  return {
    ...initiator,
    trigger_thread_id: trigger.thread_id,
    trigger_author_type: trigger.author_type,
    trigger_author_name: trigger.author_name,
    trigger_comment_content:
      separate || coalesced.length === 0 ? trigger.content : [...coalesced, trigger].map(labelled).join('\n\n'),
    coalesced_comments: separate && coalesced.length > 0 ? coalesced : undefined,
  };
}
