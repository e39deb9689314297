import pg from 'pg';
import { VERSION } from '../config/version.js';
import { types } from './connection.js';
import type { Sql } from './sql.js';

/** A statement, and whoever waits for its rows. */
export interface Passenger {
  statement: Sql;
  resolve(rows: unknown[]): void;
  reject(error: unknown): void;
}

const ignore = (): void => {};

/** For a statement whose rows nobody waits for. */
export const unattended = (statement: Sql): Passenger => ({ statement, resolve: ignore, reject: ignore });

/** Called once Postgres has finished with a flight, with the index of the statement that failed, if one did. */
export type OnLanded = (failure?: { error: unknown; index: number }) => void;

interface Column {
  name: string;
  parse(text: string): unknown;
}

interface Prepared {
  /** Empty for a statement that is planned anew each time. */
  name: string;
  columns?: Column[];
  /** Rows are copies of this. Built field by field, a wide row would be a hash table, slow to fill and to read. */
  blankRow?: Record<string, unknown>;
}

// Callers choose combinations of list filters, so the number of prepared statements needs a ceiling.
const MAX_NAMED_STATEMENTS = 800;
// PgBouncer shares statements by their text. One that an earlier release prepared fails once its table has changed.
const RELEASE = `/* multica ${VERSION} */ `;
const byText = new Map<string, Prepared>();
const preparedOn = new WeakMap<pg.Connection, Set<Prepared>>();
export const { prepareValue } = (pg as unknown as { utils: { prepareValue: (value: unknown) => string } }).utils;

function preparedFor(text: string): Prepared {
  let prepared = byText.get(text);
  if (!prepared && byText.size < MAX_NAMED_STATEMENTS) byText.set(text, (prepared = { name: `s${byText.size}` }));
  return prepared ?? { name: '' };
}

/**
 * Statements that go to Postgres in one write and come back in one. pg's own queries are each described, synced
 * and so answered separately, which costs both sides more than running most of ours. Each statement is named after
 * its text, so a connection plans it once. After an error, the rest of the flight is not run and gets that error.
 */
export class Flight extends (pg.Query as new (text: string) => object) implements pg.Submittable {
  private readonly prepared: Prepared[] = [];
  private known = new Set<Prepared>();
  private next = 0;
  private received: unknown[] = [];

  constructor(
    private readonly passengers: Passenger[],
    private readonly onLanded: OnLanded,
  ) {
    super('');
  }

  // A method, though pg's types say property: V8 makes a closure that is assigned to one in the old generation.
  submit(connection: pg.Connection): void {
    this.known = preparedOn.get(connection) ?? this.known;
    preparedOn.set(connection, this.known);
    connection.stream.cork();
    for (const { statement } of this.passengers) {
      const { text, values } = statement;
      const prepared = preparedFor(text);
      const isNew = !this.known.has(prepared);
      this.prepared.push(prepared);
      if (isNew) {
        // An earlier flight that is still out, or that failed, may or may not have prepared it.
        connection.close({ type: 'S', name: prepared.name }, true);
        connection.parse({ name: prepared.name, text: RELEASE + text, types: [] }, true);
      }
      connection.bind({ statement: prepared.name, values: values as string[], valueMapper: prepareValue }, true);
      if (isNew) connection.describe({ type: 'P' }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const prepared = this.prepared[this.next]!;
    prepared.blankRow ??= Object.fromEntries(fields.map(({ name }) => [name, null]));
    prepared.columns ??= fields.map(({ name, dataTypeID }) => ({
      name,
      parse: types.getTypeParser(dataTypeID, 'text') as unknown as Column['parse'],
    }));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { columns = [], blankRow } = this.prepared[this.next]!;
    const row = { ...blankRow };
    for (let i = 0; i < columns.length; i++) {
      const [column, text] = [columns[i]!, fields[i]];
      if (typeof text === 'string') row[column.name] = column.parse(text);
    }
    this.received.push(row);
  }

  handleCommandComplete(): void {
    const prepared = this.prepared[this.next]!;
    if (prepared.name) this.known.add(prepared);
    this.passengers[this.next++]!.resolve(this.received);
    this.received = [];
  }

  handleError(error: unknown): void {
    this.onLanded({ error, index: this.next });
  }

  handleReadyForQuery(): void {
    this.onLanded();
  }
}
