import pg from 'pg';
import { QueryFailedError } from 'typeorm';
import { conflict } from '../errors.js';
import { sql, type Sql } from './sql-tag.js';

export { empty, join, raw, sql, type Sql } from './sql-tag.js';

export const jsonb = (value: unknown): Sql => sql`${JSON.stringify(value)}::jsonb`;

/**
 * A condition that is only checked on the rows that another finds. Without this, a plan made while the table was
 * small may look rows up by this condition, and read a whole workspace or queue to find one id.
 */
export const asFilter = (condition: Sql): Sql => sql`(${condition}) IS TRUE`;

/** The pool, or one transaction. */
export abstract class Queryable {
  abstract rows<Row>(statement: Sql): Promise<Row[]>;

  /** Calls back when the statements that will be sent together have been issued. */
  soon(callback: () => void): void {
    queueMicrotask(callback);
  }

  async row<Row>(statement: Sql): Promise<Row | undefined> {
    return (await this.rows<Row>(statement))[0];
  }

  /** For statements that always give a row, such as a count. */
  async one<Row>(statement: Sql): Promise<Row> {
    const row = await this.row<Row>(statement);
    if (!row) throw new Error(`No row from: ${statement.text}`);
    return row;
  }
}

export function postgresError(error: unknown): pg.DatabaseError | undefined {
  const cause: unknown = error instanceof QueryFailedError ? error.driverError : error;
  return cause instanceof pg.DatabaseError ? cause : undefined;
}

/** For `.catch`: turns the violation of one unique index into a conflict that the caller can read. */
export const whenTaken =
  (index: string, message: string) =>
  (error: unknown): never => {
    throw postgresError(error)?.constraint === index ? conflict(message) : error;
  };

export const isDeadlock = (error: unknown): boolean => postgresError(error)?.code === '40P01';

/** Whether Postgres is away, is out of resources or has ended an idle session, which says nothing about the work that was tried. */
export function isOutage(error: unknown): boolean {
  const code = postgresError(error)?.code;
  if (code) return /^(08|25P03|53|57P)/.test(code);
  if (error instanceof AggregateError) return error.errors.some(isOutage);
  // pg gives its connection errors no code.
  return (
    error instanceof Error &&
    /ECONN|EPIPE|ETIMEDOUT|^connect E|[Cc]onnection (terminated|error)|to connect/.test(error.message)
  );
}
