import type { Database } from './database.js';
import { sql, type Sql } from './sql.js';

/**
 * Plans the statement for these very values. For users' filters and words, where the best index depends on how many
 * rows a value matches: a common one is soonest found by walking the list, and a rare one by its own index.
 */
export const planAfresh = <Row>(db: Database, statement: Sql): Promise<Row[]> =>
  db.transaction((tx) => {
    tx.send(sql`SET LOCAL plan_cache_mode = force_custom_plan`);
    tx.send(sql`SET LOCAL max_parallel_workers_per_gather = 0`);
    return tx.rows<Row>(statement);
  });
