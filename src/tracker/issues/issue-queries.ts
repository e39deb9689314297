import type { Actor } from '../../access/auth/caller.js';
import { asFilter, raw, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found, notFound } from '../../platform/errors.js';
import { cutBytesOf, startOf } from '../../platform/http/long-texts.js';
import { isId } from '../../platform/ids.js';
import type { Issue, IssueHead } from './issue.js';

const HEAD_COLUMNS = raw(`i.id, i.workspace_id, i.number, i.revision, i.status, i.status_category, i.priority,
  i.assignee_type, i.assignee_id, i.parent_issue_id`);

const COLUMNS_BUT_DESCRIPTION = sql`${HEAD_COLUMNS}, i.title, i.position, i.stage, i.start_date, i.due_date,
  i.project_id, i.label_ids, i.metadata, i.properties, i.creator_type, i.creator_id, i.created_at, i.updated_at, i.last_activity_at`;

export const ISSUE_COLUMNS = sql`${COLUMNS_BUT_DESCRIPTION}, i.description`;

/** One of many, of which only the start of a long description is read. */
export type ListedIssue = Issue & { cut_bytes: number };

export const LISTED_ISSUE_COLUMNS = sql`${COLUMNS_BUT_DESCRIPTION}, ${startOf('i.description')} AS description,
  ${cutBytesOf('i.description')} AS cut_bytes`;

/** What `reference` names an issue by: its UUID, or the number in a key such as `ACME-12`. */
export function idOrNumberIn({ issuePrefix }: Actor, reference: string): string | number {
  if (isId(reference)) return reference.toLowerCase();
  const [, prefix, number] = /^(\w+)-(\d{1,9})$/.exec(reference) ?? [];
  if (prefix?.toUpperCase() !== issuePrefix) throw notFound('issue');
  return Number(number);
}

/** Asked for in order, since on a small table every index that starts with the workspace looks as good as the number's. */
export const idOfNumber = ({ workspaceId }: Actor, number: Sql): Sql => sql`(
  SELECT CASE number WHEN ${number} THEN id END FROM issues
  WHERE workspace_id = ${workspaceId} AND number >= ${number} ORDER BY number LIMIT 1)`;

/** SQL for "the issue `i` is the one that `reference` names". */
export function isIssue(actor: Actor, reference: string): Sql {
  const named = idOrNumberIn(actor, reference);
  return typeof named === 'string'
    ? sql`i.id = ${named} AND ${asFilter(sql`i.workspace_id = ${actor.workspaceId}`)}`
    : sql`i.id = ${idOfNumber(actor, sql`${named}::int`)}`;
}

export const isOneOf = ({ workspaceId }: Actor, ids: string[] | Sql): Sql =>
  sql`i.id = ANY(${ids}::uuid[]) AND ${asFilter(sql`i.workspace_id = ${workspaceId}`)}`;

export const findIssueHeads = (db: Queryable, condition: Sql): Promise<IssueHead[]> =>
  db.rows(sql`SELECT ${HEAD_COLUMNS} FROM issues i WHERE ${condition}`);

export const findIssue = async (db: Queryable, actor: Actor, reference: string): Promise<Issue> =>
  found(await db.row<Issue>(sql`SELECT ${ISSUE_COLUMNS} FROM issues i WHERE ${isIssue(actor, reference)}`), 'issue');

export const findIssueHead = async (db: Queryable, actor: Actor, reference: string): Promise<IssueHead> =>
  found((await findIssueHeads(db, isIssue(actor, reference)))[0], 'issue');

/*
 * Whatever writes to an issue's stream, or to its slots in the queue, holds the issue's row lock. That gives each
 * issue one order of events. Locks are taken in this order: issues, agents, tasks, each by id.
 */

export const lockIssues = (tx: Tx, condition: Sql): Promise<Issue[]> =>
  tx.rows(sql`SELECT ${ISSUE_COLUMNS} FROM issues i WHERE ${condition} ORDER BY i.id FOR NO KEY UPDATE`);

/** For a change to any number of issues that leaves their descriptions alone. */
export const lockListedIssues = (tx: Tx, condition: Sql): Promise<ListedIssue[]> =>
  tx.rows(sql`SELECT ${LISTED_ISSUE_COLUMNS} FROM issues i WHERE ${condition} ORDER BY i.id FOR NO KEY UPDATE`);

export const lockIssue = async (tx: Tx, actor: Actor, reference: string): Promise<Issue> =>
  found((await lockIssues(tx, isIssue(actor, reference)))[0], 'issue');

export const lockIssueHead = async (tx: Tx, actor: Actor, reference: string): Promise<IssueHead> =>
  found((await lockIssueHeads(tx, isIssue(actor, reference)))[0], 'issue');

export const lockIssueHeads = (tx: Tx, condition: Sql): Promise<IssueHead[]> =>
  tx.rows(sql`SELECT ${HEAD_COLUMNS} FROM issues i WHERE ${condition} ORDER BY i.id FOR NO KEY UPDATE`);

export function lockNamedIssueHeads(tx: Tx, actor: Actor, named: (string | number)[]): Promise<IssueHead[]> {
  const ids = named.filter((one) => typeof one === 'string');
  if (ids.length === named.length) return lockIssueHeads(tx, isOneOf(actor, ids));
  const numbered = sql`
    SELECT ${idOfNumber(actor, sql`n`)}
    FROM unnest(${named.filter((one) => typeof one === 'number')}::int[]) n`;
  return lockIssueHeads(tx, isOneOf(actor, sql`${ids}::uuid[] || ARRAY(${numbered})`));
}
