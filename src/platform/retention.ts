import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Config } from './config/config.js';
import { Database } from './database/database.js';
import { raw, sql, type Sql } from './database/sql.js';
import { Jobs } from './jobs.js';

const ROWS_AT_ONCE = 1000;

export const daysAgo = (days: number): Sql => sql`(clock_now() - make_interval(days => ${days}))`;

/** Removes rows that have had their time, a batch to a transaction, and passes over any that are in use. */
@Injectable()
export class Retention implements OnModuleDestroy {
  private isStopping = false;

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly jobs: Jobs,
  ) {}

  /** `isOld` calls the table `r`, and needs an index. */
  remove(table: string, isOld: Sql): void {
    const batch = sql`
      WITH removed AS (
        DELETE FROM ${raw(table)} WHERE ctid = ANY(ARRAY(
          SELECT ctid FROM ${raw(table)} r WHERE ${isOld} LIMIT ${ROWS_AT_ONCE} FOR UPDATE OF r SKIP LOCKED))
        RETURNING true)
      SELECT count(*) FROM removed`;
    this.jobs.every(this.config.sweepIntervalMs, `removal of old ${table}`, async () => {
      for (let count = ROWS_AT_ONCE; count === ROWS_AT_ONCE && !this.isStopping;)
        ({ count } = await this.db.one<{ count: number }>(batch));
    });
  }

  onModuleDestroy(): void {
    this.isStopping = true;
  }
}
