import type { Actor } from '../../access/auth/caller.js';
import { type Database } from '../../platform/database/database.js';
import { asFilter, empty, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import { invalid, notFound } from '../../platform/errors.js';
import { parseInstant, wholeSeconds, type Instant } from '../../platform/time.js';
import { findIssueHead, isIssue } from '../issues/issue-queries.js';
import { commentView, shortened, LISTED_COLUMNS, withContent, type ListedComment } from './comment-views.js';
import type { CommentDto, ListCommentsDto } from './comment.dto.js';
import { fold, type Folding } from './fold.js';

const MAX_COMMENTS = 2000;
const SUMMARY_CHARACTERS = 200;

export interface Cursor {
  before: Instant;
  beforeId: string;
}

interface Page<Row> {
  comments: Row[];
  next?: Cursor | undefined;
  truncated?: boolean;
}

type Row = ListedComment & Folding & { reply_count?: number; last_activity_at?: Instant };

/** Long texts are cut until `inFull` or `completed` reads the rest. */
export async function listComments(
  db: Database,
  actor: Actor,
  reference: string,
  { 'roots-only': roots_only, 'before-id': before_id, ...usual }: ListCommentsDto,
): Promise<Page<CommentDto>> {
  const query = { ...usual, roots_only: usual.roots_only ?? roots_only, before_id: usual.before_id ?? before_id };
  checkMode(query);
  const { comments, next, truncated } = await read(
    db,
    sql`(SELECT i.id FROM issues i WHERE ${isIssue(actor, reference)})`,
    query,
  );
  if (comments.length === 0) {
    await findIssueHead(db, actor, reference);
    if (query.thread) throw notFound('thread');
  }

  const since = query.since ? parseInstant(query.since) : '';
  const isKept = (comment: Row): boolean =>
    comment.created_at > since || (query.tail !== undefined && !comment.parent_id);
  return {
    comments: (query.fold ? fold(comments) : comments.filter(isKept)).map((comment) =>
      view(db, comment, query.summary),
    ),
    next: next && next.before > since ? next : undefined,
    truncated,
  };
}

function checkMode(query: ListCommentsDto): void {
  const { thread, tail, recent, roots_only, before, before_id } = query;
  if (query.fold && (query.since || tail !== undefined || roots_only))
    throw invalid('fold cannot be combined with since, tail or roots_only.');
  if (thread && recent) throw invalid('thread and recent cannot be combined.');
  if (tail !== undefined && !thread) throw invalid('tail needs thread.');
  if (roots_only && (thread || recent)) throw invalid('roots_only cannot be combined with thread or recent.');
  if (!before !== !before_id) throw invalid('before and before_id must be given together.');
  if (before && !recent && tail === undefined) throw invalid('A cursor needs recent, or thread with tail.');
}

function read(db: Queryable, issueId: Sql, query: ListCommentsDto): Promise<Page<Row>> {
  if (query.thread) return readThread(db, issueId, query);
  if (query.recent) return readRecentThreads(db, issueId, Math.min(query.recent, MAX_COMMENTS), query);
  if (query.roots_only) return readRoots(db, issueId);
  return query.since ? readSince(db, issueId, query.since) : readNewest(db, issueId);
}

const olderThanCursor = (time: Sql, id: Sql, { before, before_id }: ListCommentsDto): Sql =>
  before ? sql`AND (${time}, ${id}) < (${parseInstant(before)}::timestamptz, ${before_id}::uuid)` : empty;

/** A thread that the cap would cut is completed, so that no reply comes without its parents. */
async function readNewest(db: Queryable, issueId: Sql): Promise<Page<Row>> {
  const newest = await db.rows<Row>(sql`
    SELECT ${LISTED_COLUMNS} FROM comments c WHERE c.issue_id = ${issueId}
    ORDER BY c.created_at DESC, c.id DESC LIMIT ${MAX_COMMENTS + 1}`);
  const comments = newest.slice(0, MAX_COMMENTS).reverse();
  const [oldest] = comments;
  if (!oldest || newest.length <= MAX_COMMENTS) return { comments };

  const earlier = await db.rows<Row>(sql`
    SELECT ${LISTED_COLUMNS} FROM comments c
    WHERE c.issue_id = ${oldest.issue_id} AND (c.created_at, c.id) < (${oldest.created_at}::timestamptz, ${oldest.id}::uuid)
      AND c.thread_id = ANY(${[...new Set(comments.map((comment) => comment.thread_id))]}::uuid[])
    ORDER BY c.created_at, c.id`);
  return { comments: [...earlier, ...comments], truncated: true };
}

async function readSince(db: Queryable, issueId: Sql, since: string): Promise<Page<Row>> {
  const comments = await db.rows<Row>(sql`
    SELECT ${LISTED_COLUMNS} FROM comments c WHERE c.issue_id = ${issueId} AND c.created_at > ${parseInstant(since)}
    ORDER BY c.created_at, c.id LIMIT ${MAX_COMMENTS + 1}`);
  return { comments: comments.slice(0, MAX_COMMENTS), truncated: comments.length > MAX_COMMENTS };
}

async function readRoots(db: Queryable, issueId: Sql): Promise<Page<Row>> {
  const roots = await db.rows<Row>(sql`
    SELECT ${LISTED_COLUMNS}, replies.reply_count, coalesce(replies.latest, c.created_at) AS last_activity_at
    FROM comments c, LATERAL (
      SELECT count(*) AS reply_count, max(created_at) AS latest FROM comments WHERE thread_id = c.id AND parent_id IS NOT NULL
    ) replies
    WHERE c.issue_id = ${issueId} AND c.parent_id IS NULL
    ORDER BY c.created_at DESC, c.id DESC LIMIT ${MAX_COMMENTS + 1}`);
  return { comments: roots.slice(0, MAX_COMMENTS).reverse(), truncated: roots.length > MAX_COMMENTS };
}

async function readThread(db: Queryable, issueId: Sql, query: ListCommentsDto): Promise<Page<Row>> {
  const tail = query.tail === undefined ? undefined : Math.min(query.tail, MAX_COMMENTS);
  const comments = await db.rows<Row>(sql`
    WITH thread AS (SELECT thread_id AS id FROM comments WHERE id = ${query.thread} AND ${asFilter(sql`issue_id = ${issueId}`)})
    SELECT ${LISTED_COLUMNS} FROM comments c WHERE c.id = (TABLE thread)
    UNION ALL (
      SELECT ${LISTED_COLUMNS} FROM comments c
      WHERE c.thread_id = (TABLE thread) AND c.parent_id IS NOT NULL ${olderThanCursor(sql`c.created_at`, sql`c.id`, query)}
      ORDER BY c.created_at DESC, c.id DESC LIMIT ${tail === undefined ? null : tail + 1})
    ORDER BY created_at, id`);
  const roots = comments.filter((comment) => !comment.parent_id);
  const replies = comments.filter((comment) => comment.parent_id);
  if (tail === undefined || replies.length <= tail) return { comments };

  const [oldest] = replies.slice(1);
  return {
    comments: [...roots, ...replies.slice(1)],
    next: oldest && { before: oldest.created_at, beforeId: oldest.id },
  };
}

async function readRecentThreads(
  db: Queryable,
  issueId: Sql,
  count: number,
  query: ListCommentsDto,
): Promise<Page<Row>> {
  const comments = await db.rows<Row & { latest: Instant }>(sql`
    WITH threads AS (
      SELECT thread_id AS id, max(created_at) AS latest FROM comments WHERE issue_id = ${issueId}
      GROUP BY thread_id HAVING true ${olderThanCursor(sql`max(created_at)`, sql`thread_id`, query)}
      ORDER BY latest DESC, id DESC LIMIT ${count}
    )
    SELECT c.*, threads.latest FROM threads, LATERAL (
      SELECT ${LISTED_COLUMNS} FROM comments c WHERE c.id = threads.id
      UNION ALL
      SELECT ${LISTED_COLUMNS} FROM comments c WHERE c.thread_id = threads.id AND c.parent_id IS NOT NULL
    ) c
    ORDER BY threads.latest, threads.id, c.created_at, c.id`);
  const [first] = comments;
  const isFull = comments.filter((comment) => !comment.parent_id).length === count;
  return { comments, next: first && isFull ? { before: first.latest, beforeId: first.thread_id } : undefined };
}

function view(db: Database, comment: Row, summary: boolean | undefined): CommentDto {
  const shown = commentView(comment);
  if (comment.last_activity_at) {
    shown.reply_count = comment.reply_count;
    shown.last_activity_at = wholeSeconds(comment.last_activity_at);
  }
  if (comment.thread_resolved) {
    shown.thread_resolved = true;
    shown.folded_count = comment.folded_count;
  }
  return summary ? shortened(shown, SUMMARY_CHARACTERS) : withContent(db, comment, shown);
}
