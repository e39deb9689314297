import type pg from 'pg';
import type { EntityManager } from 'typeorm';
import type { Instant } from '../time.js';
import { named, Queryable, sql, type Sql } from './sql.js';

/**
 * One transaction on a pipelined connection. Statements issued in the same turn of the event loop leave in one
 * write and run in order, so a command costs a round trip per `await`, not per statement.
 */
export class Tx extends Queryable {
  private corked = false;
  private clock?: Promise<Instant>;
  private failure?: { error: unknown };
  private readonly finalSteps: (() => void)[] = [];
  private readonly effects: (() => void)[] = [];

  constructor(
    private readonly client: pg.Client,
    /** TypeORM, inside this transaction. */
    readonly manager: EntityManager,
  ) {
    super();
  }

  async rows<Row>(statement: Sql): Promise<Row[]> {
    return (await this.query(named(statement))).rows as Row[];
  }

  /** Issues a statement without waiting for it. If it fails, the transaction fails with its error. */
  send(statement: Sql): void {
    this.query(named(statement)).catch(() => {});
  }

  /**
   * The transaction's one time. It is read at the end of the first round trip, so after the locks taken there:
   * writes to one issue get their times in the order in which they commit.
   */
  now(): Promise<Instant> {
    return (this.clock ??= this.one<{ now: Instant }>(sql`SELECT clock_now() AS now`).then(({ now }) => now));
  }

  /** Reads the time again at the end of the next round trip, for work whose locks are not in the first. */
  rereadClock(): void {
    this.clock = undefined;
  }

  beforeCommit(step: () => void): void {
    this.finalSteps.push(step);
  }

  afterCommit(effect: () => void): void {
    this.effects.push(effect);
  }

  async run<T>(work: (tx: Tx) => Promise<T>, begin: string): Promise<T> {
    let result: T;
    try {
      this.query(begin).catch(() => {});
      result = await work(this);
      for (const step of this.finalSteps) step();
      await this.query('COMMIT');
      // After a failed statement, COMMIT rolls back without complaint.
      if (this.failure) throw this.failure.error;
    } catch (error) {
      const cause = this.failure;
      await this.query('ROLLBACK').catch(() => {});
      throw cause ? cause.error : error;
    }
    for (const effect of this.effects) effect();
    return result;
  }

  private query(statement: pg.QueryConfig | string): Promise<pg.QueryResult> {
    if (!this.corked) this.corkUntilNextTurn();
    return new Promise((resolve, reject) => {
      this.client.query(statement, (error: Error | null, result: pg.QueryResult) => {
        if (!error) return resolve(result);
        this.failure ??= { error };
        reject(error);
      });
    });
  }

  private corkUntilNextTurn(): void {
    const { stream } = this.client.connection;
    this.corked = true;
    stream.cork();
    process.nextTick(() => {
      if (!this.clock) this.now().catch(() => {});
      this.corked = false;
      stream.uncork();
    });
  }
}
