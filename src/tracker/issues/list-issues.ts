import type { Actor } from '../../access/auth/caller.js';
import type { Database } from '../../platform/database/database.js';
import { join, raw, sql, type Sql } from '../../platform/database/sql.js';
import { invalid } from '../../platform/errors.js';
import { isId } from '../../platform/ids.js';
import type { ListIssuesDto } from './issue-filters.dto.js';
import { FOLDED_TITLE, filtersOf } from './issue-filters.js';
import { listIssueViews } from './issue-views.js';
import type { IssuePageDto } from './issue.dto.js';
import { PRIORITIES, STATUSES } from './issue.js';

const BOARD_ORDER = sql`i.position, i.number DESC`;

const SORT_KEYS = new Map([
  ['title', FOLDED_TITLE],
  ['created_at', sql`i.created_at`],
  ['updated_at', sql`i.updated_at`],
  ['start_date', sql`i.start_date`],
  ['due_date', sql`i.due_date`],
  ['last_activity', sql`i.last_activity_at`],
  ['status', sql`array_position(${STATUSES}::text[], i.status_category)`],
  ['priority', sql`array_position(${PRIORITIES}::text[], i.priority)`],
]);

export async function listIssues(db: Database, actor: Actor, query: ListIssuesDto): Promise<IssuePageDto> {
  const { limit = 100, offset = 0 } = query;
  const filters = filtersOf(actor, query);
  const matches = join([sql`i.workspace_id = ${actor.workspaceId}`, ...filters], ' AND ');
  if (query.open_only) {
    const issues = await listIssueViews(db, sql`${matches} ORDER BY ${BOARD_ORDER}`, actor.issuePrefix);
    return { issues, total: issues.length, limit: issues.length, offset: 0 };
  }

  const order = orderOf(query);
  // The rows that an offset skips are passed over by their ids, without reading their text.
  const page = sql`i.id = ANY(ARRAY(
    SELECT i.id FROM issues i WHERE ${matches} ORDER BY ${order} LIMIT ${limit} OFFSET ${offset})) ORDER BY ${order}`;
  const [issues, { total }] = await Promise.all([
    listIssueViews(db, page, actor.issuePrefix),
    filters.length > 0
      ? db.one<{ total: number }>(sql`SELECT count(*) AS total FROM issues i WHERE ${matches}`)
      : db.lookups.one<{ total: number }>(
          sql`SELECT last_number - deleted AS total FROM issue_counters WHERE workspace_id = ${actor.workspaceId}`,
        ),
  ]);
  return { issues, total, limit, offset };
}

/** The number breaks every tie, so that pages never overlap. */
function orderOf({ sort, direction }: ListIssuesDto): Sql {
  if (!sort || sort === 'position') return BOARD_ORDER;
  const propertyId = /^property:(.*)$/.exec(sort)?.[1];
  const key = isId(propertyId) ? sql`i.properties -> ${propertyId.toLowerCase()}::text` : SORT_KEYS.get(sort);
  if (!key) throw invalid(`sort must be one of position, ${[...SORT_KEYS.keys()].join(', ')} or property:<id>.`);
  const descending = direction ? direction === 'desc' : sort === 'last_activity';
  return sql`${key} ${raw(descending ? 'DESC' : 'ASC')} NULLS LAST, i.number DESC`;
}
