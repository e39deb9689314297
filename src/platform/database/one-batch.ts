import { raw, sql, type Sql } from './sql.js';

const MAX_BYTES = raw(String(16 * 1024 * 1024));

export interface Counted {
  /** The batch ends with this row because it is full, so there may be more. */
  fills_batch: boolean;
}

/** The first of `rows`, up to the one that brings their column `bytes` to 16 MiB. A count of rows alone does not bound memory. */
export const oneBatch = (rows: Sql, order: string): Sql => sql`
  SELECT *, total_bytes >= ${MAX_BYTES} AS fills_batch
  FROM (SELECT *, sum(bytes) OVER (ORDER BY ${raw(order)} ROWS UNBOUNDED PRECEDING)::bigint AS total_bytes FROM (${rows}) found) counted
  WHERE total_bytes - bytes < ${MAX_BYTES} ORDER BY ${raw(order)}`;

/** Whether more rows may follow a batch that was asked for `limit` of them. */
export const isFull = (batch: Counted[], limit: number): boolean =>
  batch.length === limit || batch.at(-1)?.fills_batch === true;
