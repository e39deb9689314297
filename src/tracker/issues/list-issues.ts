import type { Actor } from '../../access/auth/caller.js';
import type { Database } from '../../platform/database/database.js';
import { planAfresh } from '../../platform/database/plan-afresh.js';
import { join, raw, sql, type Sql } from '../../platform/database/sql.js';
import { invalid } from '../../platform/errors.js';
import { isId } from '../../platform/ids.js';
import type { ListIssuesDto } from './issue-filters.dto.js';
import { filtersOf } from './issue-filters.js';
import { listIssueViews } from './issue-views.js';
import type { IssuePageDto } from './issue.dto.js';
import { PRIORITIES, STATUSES } from './issue.js';

const BOARD_ORDER = sql`i.position, i.number DESC`;

/** Always true, and the condition of the indexes that are only for sorting. */
const SORT_INDEXES = sql`i.number > 0`;

const rankIn = (values: readonly string[], column: string): Sql =>
  raw(`array_position('{${values.join()}}'::text[], ${column})`);

/** But for the start date, each begins as an index does. */
const SORT_KEYS = new Map([
  ['title', [sql`left(t.text, 100)`, sql`t.text`]],
  ['created_at', [sql`i.number`]],
  ['updated_at', [sql`i.active_on`, sql`i.updated_at`]],
  ['start_date', [sql`i.start_date`]],
  ['due_date', [sql`i.due_date`]],
  ['last_activity', [sql`i.active_on`, sql`i.last_activity_at`]],
  ['status', [rankIn(STATUSES, 'i.status_category')]],
  ['priority', [rankIn(PRIORITIES, 'i.priority')]],
]);

export async function listIssues(db: Database, actor: Actor, query: ListIssuesDto): Promise<IssuePageDto> {
  const { limit = 100, offset = 0 } = query;
  const filters = filtersOf(actor, query);
  const matches = join([sql`i.workspace_id = ${actor.workspaceId}`, ...filters], ' AND ');
  if (query.open_only) {
    const issues = await listIssueViews(db, sql`${matches} ORDER BY ${BOARD_ORDER}`, actor.issuePrefix);
    return { issues, total: issues.length, limit: issues.length, offset: 0 };
  }

  // The rows that an offset skips are passed over by their ids, without reading their text.
  const { from, order } = orderOf(query, actor);
  const isSorted = order === BOARD_ORDER ? matches : sql`${matches} AND ${SORT_INDEXES}`;
  const ids = sql`ARRAY(SELECT i.id FROM ${from} WHERE ${isSorted} ORDER BY ${order} LIMIT ${limit} OFFSET ${offset})`;
  const all = sql`SELECT last_number - deleted AS total FROM issue_counters WHERE workspace_id = ${actor.workspaceId}`;
  if (filters.length === 0 && order === BOARD_ORDER) {
    const [issues, { total }] = await Promise.all([
      listIssueViews(db, sql`i.id = ANY(${ids}) ORDER BY ${order}`, actor.issuePrefix),
      db.lookups.one<{ total: number }>(all),
    ]);
    return { issues, total, limit, offset };
  }

  const most = filters.length > 0 ? (query.count_up_to ?? Infinity) : Infinity;
  const counted = sql`SELECT count(*) FROM (SELECT FROM issues i WHERE ${matches} LIMIT ${most === Infinity ? null : most + 1}) found`;
  const [page] = await planAfresh<{ ids: string[]; total: number }>(
    db,
    sql`SELECT ${ids} AS ids, (${filters.length > 0 ? counted : all}) AS total`,
  );
  const { ids: found, total } = page!;
  const inOrder = sql`i.id = ANY(${found}::uuid[]) ORDER BY array_position(${found}::uuid[], i.id)`;
  const issues = await listIssueViews(db, inOrder, actor.issuePrefix);
  return { issues, total: Math.min(total, most), total_capped: total > most || undefined, limit, offset };
}

/** The number breaks every tie, so that pages never overlap. */
function orderOf({ sort, direction }: ListIssuesDto, { workspaceId }: Actor): { from: Sql; order: Sql } {
  const from = sql`issues i`;
  if (!sort || sort === 'position') return { from, order: BOARD_ORDER };
  const propertyId = /^property:(.*)$/.exec(sort)?.[1];
  const keys = isId(propertyId) ? [sql`i.properties -> ${propertyId.toLowerCase()}::text`] : SORT_KEYS.get(sort);
  if (!keys) throw invalid(`sort must be one of position, ${[...SORT_KEYS.keys()].join(', ')} or property:<id>.`);
  const descending = direction ? direction === 'desc' : sort === 'last_activity';
  // An index read backwards has its nulls first, so only the keys that can be null say otherwise.
  const way = raw(!descending ? 'ASC' : propertyId || sort.endsWith('_date') ? 'DESC NULLS LAST' : 'DESC');
  return {
    from:
      sort === 'title'
        ? sql`issues i JOIN search_texts t ON t.issue_id = i.id AND t.source = 'title' AND t.workspace_id = ${workspaceId}`
        : from,
    order: join([...keys.map((key) => sql`${key} ${way}`), sql`i.number DESC`]),
  };
}
