import type pg from 'pg';
import type { DataSource, EntityManager, QueryRunner } from 'typeorm';
import type { Instant } from '../time.js';
import { Flight, unattended, type Passenger } from './flight.js';
import { Queryable, sql, type Sql } from './sql.js';

const CLOCK = sql`SELECT clock_now() AS now`;
const COMMIT = sql`COMMIT`;

/**
 * One transaction. Statements issued in the same turn of the event loop leave together and run in order, so a
 * command costs a round trip per `await`, not per statement.
 */
export class Tx extends Queryable {
  /** What services keep for the length of this transaction, each under itself. */
  readonly attachments = new Map<object, unknown>();
  private boarding: Passenger[] = [];
  private hasEnded = false;
  private runner?: QueryRunner;
  private clock?: Promise<Instant>;
  private failure?: { error: unknown };
  private readonly finalSteps: (() => void)[] = [];
  private readonly effects: (() => void)[] = [];

  constructor(
    private readonly client: pg.ClientBase,
    private readonly source: DataSource,
  ) {
    super();
  }

  /** TypeORM, inside this transaction. It sends its statements itself, so those issued so far leave first. */
  get manager(): EntityManager {
    this.depart();
    if (this.hasEnded) throw new Error('This transaction has ended.');
    // BEGIN is not sent through TypeORM, which must still know that it is in a transaction.
    this.runner ??= Object.assign(this.source.createQueryRunner(), {
      databaseConnection: this.client,
      isTransactionActive: true,
    });
    return this.runner.manager;
  }

  rows<Row>(statement: Sql): Promise<Row[]> {
    return new Promise((resolve, reject) =>
      this.board({ statement, resolve: resolve as Passenger['resolve'], reject }),
    );
  }

  /** Issues a statement without waiting for it. If it fails, the transaction fails with its error. */
  send(statement: Sql): void {
    this.board(unattended(statement));
  }

  /**
   * The transaction's one time. It is read at the end of the first round trip, so after the locks taken there:
   * writes to one issue get their times in the order in which they commit.
   */
  now(): Promise<Instant> {
    return (this.clock ??= this.one<{ now: Instant }>(CLOCK).then(({ now }) => now));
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

  async run<T>(work: (tx: Tx) => Promise<T>, opening: Sql[]): Promise<T> {
    let result: T;
    try {
      for (const statement of opening) this.send(statement);
      result = await work(this);
      for (const step of this.finalSteps) step();
      await this.rows(COMMIT);
      // After a statement that failed in an earlier round trip, COMMIT rolls back without complaint.
      if (this.failure) throw this.failure.error;
    } catch (error) {
      const cause = this.failure;
      this.hasEnded = true;
      this.depart();
      await this.client.query('ROLLBACK').catch(ignore);
      throw cause ? cause.error : error;
    } finally {
      this.hasEnded = true;
      await this.runner?.release();
    }
    for (const effect of this.effects) effect();
    return result;
  }

  private board(passenger: Passenger): void {
    // One branch of a `Promise.all` can go on after another has failed, when the connection is someone else's.
    if (this.hasEnded) return passenger.reject(new Error('This transaction has ended.'));
    if (this.boarding.push(passenger) > 1) return;
    process.nextTick(() => {
      if (!this.clock && this.boarding.length > 0) this.now().catch(ignore);
      this.depart();
    });
  }

  private depart(): void {
    const passengers = this.boarding;
    if (passengers.length === 0) return;
    this.boarding = [];
    this.client.query(
      new Flight(passengers, (failure) => {
        if (!failure) return;
        this.failure ??= failure;
        for (const passenger of passengers.slice(failure.index)) passenger.reject(failure.error);
      }),
    );
  }
}

function ignore(): void {}
