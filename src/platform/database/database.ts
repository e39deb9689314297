import type pg from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { isDeadlock, named, Queryable, type Sql } from './sql.js';
import { Tx } from './tx.js';

const DEADLOCK_ATTEMPTS = 5;

/** TypeORM's pool: `manager` for plain reads and writes, named SQL for the hot paths. */
export class Database extends Queryable {
  readonly manager: EntityManager;
  private readonly pool: pg.Pool;

  constructor(readonly source: DataSource) {
    super();
    this.manager = source.manager;
    this.pool = (source.driver as PostgresDriver).master as pg.Pool;
  }

  async rows<Row>(statement: Sql): Promise<Row[]> {
    return (await this.pool.query(named(statement))).rows as Row[];
  }

  /** `work` runs again after a deadlock, so its effects outside Postgres belong in `tx.afterCommit`. */
  async transaction<T>(work: (tx: Tx) => Promise<T>, begin = 'BEGIN'): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      // BEGIN is pipelined rather than sent through TypeORM, which must still know that it is in a transaction.
      const runner = Object.assign(this.source.createQueryRunner(), { isTransactionActive: true });
      try {
        return await new Tx((await runner.connect()) as pg.Client, runner.manager).run(work, begin);
      } catch (error) {
        if (!isDeadlock(error) || attempt === DEADLOCK_ATTEMPTS) throw error;
      } finally {
        await runner.release();
      }
    }
  }

  close(): Promise<void> {
    return this.source.destroy();
  }
}

/** The relay's own connections, so that requests which fill the main pool cannot starve it. */
export class RelayDatabase extends Database {}
