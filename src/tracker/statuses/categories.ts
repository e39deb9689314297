import { sql, type Queryable } from '../../platform/database/sql.js';
import { invalid } from '../../platform/errors.js';
import { isBuiltIn, STATUSES, type Status } from '../issues/issue.js';

/** The custom statuses that an issue may be given, by key. */
export type Categories = Map<string, Status>;

/** Costs nothing when all of `keys` are built in. */
export async function findCategories(
  db: Queryable,
  workspaceId: string,
  keys: (string | undefined)[],
): Promise<Categories> {
  if (keys.every((key) => !key || isBuiltIn(key))) return new Map();
  const statuses = await db.rows<{ key: string; category: Status }>(sql`
    SELECT key, category FROM custom_statuses WHERE workspace_id = ${workspaceId} AND archived_at IS NULL ORDER BY key`);
  return new Map(statuses.map(({ key, category }) => [key, category]));
}

export function categoryOf(categories: Categories, key: string): Status {
  const category = isBuiltIn(key) ? key : categories.get(key);
  if (!category) throw invalid(`status must be one of ${[...STATUSES, ...categories.keys()].join(', ')}.`);
  return category;
}
