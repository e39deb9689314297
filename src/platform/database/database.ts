import type pg from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { settingsFor, type Use } from './connection.js';
import { Flight, unattended, type OnLanded, type Passenger } from './flight.js';
import { isDeadlock, isOutage, postgresError, Queryable, raw, sql, type Sql } from './sql.js';
import { Turns } from './turns.js';
import { Tx } from './tx.js';

const DEADLOCK_ATTEMPTS = 5;

/** TypeORM's pool: `manager` for plain reads and writes, named SQL for the hot paths. */
export class Database extends Queryable {
  readonly manager: EntityManager;
  /**
   * For reads that find a row or a few by key, and never wait for a lock. Those of all the requests that arrive
   * together share one round trip, which is most of what such a read costs.
   */
  readonly lookups: Queryable;
  readonly turns = new Turns();
  private readonly pool: pg.Pool;
  /** What each transaction starts with. It travels with the first statements, and so costs no round trip. */
  private readonly preamble: Sql[];

  constructor(
    readonly source: DataSource,
    use: Use,
  ) {
    super();
    this.manager = source.manager;
    this.pool = (source.driver as PostgresDriver).master as pg.Pool;
    this.preamble = use === 'pooled' ? [raw(settingsFor('transaction'))] : [];
    this.lookups = new Lookups((passengers, onLanded) => this.fly(passengers, onLanded));
  }

  /** The statement is a transaction of its own, so its rows count only once that has committed. */
  rows<Row>(statement: Sql): Promise<Row[]> {
    return new Promise((resolve, reject) => {
      let result: unknown[] = [];
      const passenger = { statement, resolve: (rows: unknown[]) => (result = rows), reject };
      this.fly([passenger], (failure) => (failure ? reject(failure.error) : resolve(result as Row[])));
    });
  }

  /** `work` runs again after a deadlock, so its effects outside Postgres belong in `tx.afterCommit`. */
  async transaction<T>(work: (tx: Tx) => Promise<T>, begin = sql`BEGIN`): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const client = await this.pool.connect();
      try {
        return await new Tx(client, this.source).run(work, [begin, ...this.preamble]);
      } catch (error) {
        if (!isDeadlock(error) || attempt === DEADLOCK_ATTEMPTS) throw error;
      } finally {
        client.release();
      }
    }
  }

  close(): Promise<void> {
    return this.source.destroy();
  }

  private fly(passengers: Passenger[], onLanded: OnLanded): void {
    const { preamble } = this;
    const aboard = preamble.length > 0 ? [...preamble.map(unattended), ...passengers] : passengers;
    this.pool.connect((error, client, release) => {
      if (!client) return onLanded({ error, index: 0 });
      client.query(
        new Flight(aboard, (failure) => {
          release(failure && isOutage(failure.error));
          onLanded(failure && { error: failure.error, index: Math.max(0, failure.index - preamble.length) });
        }),
      );
    });
  }
}

/** The relay's own connections, so that requests which fill the main pool cannot starve it. */
export class RelayDatabase extends Database {}

class Lookups extends Queryable {
  private readonly waiting: Passenger[] = [];
  private lastCalls: (() => void)[] = [];

  constructor(private readonly fly: (passengers: Passenger[], onLanded: OnLanded) => void) {
    super();
  }

  rows<Row>(statement: Sql): Promise<Row[]> {
    return new Promise((resolve, reject) => {
      this.schedule();
      this.waiting.push({ statement, resolve: resolve as Passenger['resolve'], reject });
    });
  }

  override soon(callback: () => void): void {
    this.schedule();
    this.lastCalls.push(callback);
  }

  private schedule(): void {
    if (this.waiting.length + this.lastCalls.length > 0) return;
    setImmediate(() => {
      for (const callback of this.lastCalls) callback();
      this.lastCalls = [];
      this.depart(this.waiting.splice(0));
    });
  }

  /** One statement's error is its own: those behind it go again. */
  private depart(passengers: Passenger[]): void {
    this.fly(passengers, (failure) => {
      if (!failure) return;
      const unanswered = passengers.slice(failure.index);
      const blamed = postgresError(failure.error) ? unanswered.splice(0, 1) : unanswered.splice(0);
      for (const passenger of blamed) passenger.reject(failure.error);
      if (unanswered.length > 0) this.depart(unanswered);
    });
  }
}
