import { jsonb, raw, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { Recorded } from '../../platform/events/event.js';
import type { Projector } from '../../platform/events/projectors.js';
import { deleteWithIssue } from '../issues/issue.projector.js';
import type { Comment } from './comment.js';

export const commentFrom = ({ payload, ...event }: Recorded<'comment:created'>): Comment => ({
  id: payload.comment_id,
  issue_id: event.stream_id,
  parent_id: payload.parent?.id ?? null,
  thread_id: payload.thread_id,
  type: payload.type,
  author_type: event.actor_type,
  author_id: event.actor_id,
  source_task_id: event.task_id,
  content: payload.content,
  resolved_at: null,
  resolved_by_type: null,
  resolved_by_id: null,
  revision: 1,
  created_at: event.occurred_at,
  updated_at: event.occurred_at,
});

function insertComments(tx: Tx, events: Recorded<'comment:created'>[]): void {
  const rows = events.map((event) => ({
    ...commentFrom(event),
    mentions: event.payload.mentions,
    written_at: event.occurred_at,
  }));
  tx.send(sql`INSERT INTO comments SELECT * FROM jsonb_populate_recordset(NULL::comments, ${jsonb(rows)})`);
}

function rewriteComments(tx: Tx, events: Recorded<'comment:updated'>[]): void {
  for (const { payload, occurred_at, task_id, actor_id } of events) {
    tx.send(sql`
      UPDATE comments SET
        content = ${payload.content}, mentions = ${jsonb(payload.mentions)}, written_at = ${occurred_at},
        source_task_id = ${task_id}, rewritten_by = ${payload.by_author ? null : actor_id},
        revision = revision + 1, updated_at = ${occurred_at}
      WHERE id = ${payload.comment_id}`);
  }
}

function markComments(tx: Tx, events: Recorded<'comment:resolved' | 'comment:unresolved'>[]): void {
  for (const event of events) {
    const mark = event.type === 'comment:resolved' ? event : undefined;
    tx.send(sql`
      UPDATE comments SET
        resolved_at = ${mark?.occurred_at ?? null}, resolved_by_type = ${mark?.actor_type ?? null},
        resolved_by_id = ${mark?.actor_id ?? null}, revision = revision + 1
      WHERE id = ${event.payload.comment_id}`);
  }
}

function deleteComments(tx: Tx, events: Recorded<'comment:deleted'>[]): void {
  tx.send(sql`DELETE FROM comments WHERE id = ANY(${events.flatMap((event) => event.payload.comment_ids)}::uuid[])`);
}

/** For the projectors of what belongs to a comment. */
export const deleteWithComments =
  (table: string) =>
  (tx: Tx, events: Recorded<'comment:deleted'>[]): void => {
    for (const { stream_id, payload } of events)
      tx.send(
        sql`DELETE FROM ${raw(table)} WHERE issue_id = ${stream_id} AND subject_id = ANY(${payload.comment_ids}::uuid[])`,
      );
  };

export const commentProjector: Projector = {
  tables: ['comments'],
  on: {
    'comment:created': insertComments,
    'comment:updated': rewriteComments,
    'comment:resolved': markComments,
    'comment:unresolved': markComments,
    'comment:deleted': deleteComments,
    'issue:deleted': deleteWithIssue('comments'),
  },
};
