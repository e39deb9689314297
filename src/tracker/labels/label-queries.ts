import { asFilter, sql, type Queryable } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { withWholeSeconds } from '../../platform/time.js';
import type { LabelDto } from './label.dto.js';
import type { Label } from './label.entity.js';

export const labelView = ({ name_key: _key, ...label }: Label): LabelDto => withWholeSeconds(label);

/** By name. */
export async function findLabels(db: Queryable, ids: string[]): Promise<LabelDto[]> {
  if (ids.length === 0) return [];
  return (await db.rows<Label>(sql`SELECT * FROM labels WHERE id = ANY(${ids}::uuid[]) ORDER BY name_key`)).map(
    labelView,
  );
}

/** Those of `ids` that are issue labels of the workspace. None of them can be deleted until the transaction ends. */
export async function holdLabels(tx: Tx, workspaceId: string, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const labels = await tx.rows<{ id: string }>(sql`
    SELECT id FROM labels
    WHERE id = ANY(${ids}::uuid[]) AND ${asFilter(sql`workspace_id = ${workspaceId} AND resource_type = 'issue'`)}
    ORDER BY id FOR NO KEY UPDATE`);
  return new Set(labels.map(({ id }) => id));
}
