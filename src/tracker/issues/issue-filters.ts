import type { Actor } from '../../access/auth/caller.js';
import { isRecord } from '../../platform/collections.js';
import { join, jsonb, raw, sql, type Sql } from '../../platform/database/sql.js';
import { invalid } from '../../platform/errors.js';
import { commaSeparated } from '../../platform/http/fields.js';
import { withStorableText } from '../../platform/http/json-body.js';
import { parseInstant } from '../../platform/time.js';
import { hasInTitle } from '../search/candidates.js';
import { numberIn, wordsOf } from '../search/search-terms.js';
import type { ListIssuesDto } from './issue-filters.dto.js';
import { IS_CLOSED } from './issue.js';

type Condition = Sql | false | undefined | '';

const present = (conditions: Condition[]): Sql[] => conditions.filter((one): one is Sql => Boolean(one));

function either(...conditions: Condition[]): Condition {
  const wanted = present(conditions);
  return wanted.length > 0 && sql`(${join(wanted, ' OR ')})`;
}

function among(column: string, type: 'text' | 'uuid', list: string | undefined): Condition {
  const items = commaSeparated(list?.toLowerCase() ?? '');
  // With one value, an index that starts with the column also gives the order.
  if (items.length === 1) return sql`${raw(column)} = ${items[0]}::${raw(type)}`;
  return items.length > 0 && sql`${raw(column)} = ANY(${items}::${raw(type)}[])`;
}

/** `list` holds pairs such as `member:<uuid>`. */
function amongActors(role: 'assignee' | 'creator', list: string | undefined): Condition {
  const pairs = commaSeparated(list?.toLowerCase() ?? '');
  const isPair = sql`${raw(`i.${role}_type || ':' || i.${role}_id`)} = ANY(${pairs}::text[])`;
  const ids = pairs.map((pair) => pair.split(':')[1]);
  return pairs.length > 0 && sql`(${raw(`i.${role}_id`)} = ANY(${ids}::uuid[]) AND CASE WHEN ${isPair} THEN true END)`;
}

/** What a list asks of the issue `i`, apart from its workspace. */
export const filtersOf = (actor: Actor, query: ListIssuesDto): Sql[] =>
  present([
    among('i.status', 'text', query.statuses || query.status),
    among('i.status_category', 'text', query.status_categories || query.status_category),
    among('i.priority', 'text', query.priorities || query.priority),
    among('i.assignee_id', 'uuid', query.assignee_id),
    among('i.assignee_id', 'uuid', query.assignee_ids),
    among('i.assignee_type', 'text', query.assignee_types),
    among('i.creator_id', 'uuid', query.creator_id),
    amongActors('creator', query.creator_filters),
    among('i.project_id', 'uuid', query.project_id),
    either(among('i.project_id', 'uuid', query.project_ids), query.include_no_project && sql`i.project_id IS NULL`),
    either(amongActors('assignee', query.assignee_filters), query.include_no_assignee && sql`i.assignee_id IS NULL`),
    query.ids !== undefined && sql`i.id = ANY(${commaSeparated(query.ids)}::uuid[])`,
    query.label_ids && sql`i.label_ids <> '{}' AND i.label_ids && ${commaSeparated(query.label_ids)}::uuid[]`,
    query.involves_user_id && involves(actor, query.involves_user_id),
    query.metadata && hasMetadata(objectIn(query.metadata, 'metadata')),
    query.properties && hasProperties(objectIn(query.properties, 'properties')),
    inPeriod(query),
    query.q?.trim() && hasTitle(actor, query.q),
    query.top_level_only && sql`i.parent_issue_id IS NULL`,
    query.scheduled && sql`coalesce(i.start_date, i.due_date) IS NOT NULL`,
    query.open_only && sql`NOT ${IS_CLOSED}`,
  ]);

const involves = ({ workspaceId }: Actor, userId: string): Sql => sql`
  i.assignee_id = ANY(ARRAY(
    WITH own AS (SELECT id FROM agents WHERE workspace_id = ${workspaceId} AND owner_id = ${userId})
    TABLE own UNION ALL
    SELECT s.id FROM squads s JOIN squad_members m ON m.squad_id = s.id
    WHERE s.workspace_id = ${workspaceId} AND (m.member_id = ${userId} OR m.member_id IN (TABLE own))))`;

function objectIn(text: string, name: string): Record<string, unknown> {
  try {
    const value: unknown = withStorableText(JSON.parse(text));
    if (isRecord(value)) return value;
  } catch {
    // Refused below.
  }
  throw invalid(`${name} must be a JSON object.`);
}

const hasMetadata = (wanted: Record<string, unknown>): Condition =>
  Object.keys(wanted).length > 0 && sql`i.metadata <> '{}' AND i.metadata @> ${jsonb(wanted)}`;

/** Values are compared as text, since a query has no other way to write them. A list matches by any of its items. */
function hasProperties(wanted: Record<string, unknown>): Condition {
  if (!Object.values(wanted).every(Array.isArray))
    throw invalid('properties must give a list of values for each property.');
  const ids = Object.keys(wanted).filter((id) => (wanted[id] as unknown[]).length > 0);
  if (ids.length === 0) return false;
  return sql`i.properties <> '{}' AND i.properties ?& ${ids}::text[] AND NOT EXISTS (
    SELECT FROM jsonb_each(${jsonb(wanted)}) w(id, choices)
    WHERE choices <> '[]' AND NOT EXISTS (
      SELECT FROM jsonb_array_elements_text(choices) choice
      WHERE i.properties ->> w.id = choice OR i.properties -> w.id ? choice))`;
}

function inPeriod({ date_field, date_start, date_end }: ListIssuesDto): Condition {
  if (!date_field && !date_start && !date_end) return false;
  if (!date_field || !date_start || !date_end)
    throw invalid('date_field, date_start and date_end must be given together.');
  const time = raw(`i.${date_field}`);
  return sql`${time} >= ${parseInstant(date_start)} AND ${time} < ${parseInstant(date_end)}`;
}

function hasTitle({ issuePrefix }: Actor, q: string): Sql {
  const [number, hasWords] = [numberIn(q, issuePrefix), hasInTitle(wordsOf(q))];
  return number === null ? hasWords : sql`(i.number = ${number} OR ${hasWords})`;
}
