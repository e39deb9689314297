import { prepareValue } from './flight.js';
import { jsonb, postgresError, raw, sql, type Queryable, type Sql } from './sql.js';

interface Call {
  values: unknown[];
  resolve(rows: unknown[]): void;
  reject(error: unknown): void;
}

const forEachCall = new Map<string, Sql>();
const waiting = new WeakMap<Queryable, Record<string, Call[] | undefined>>();

/**
 * Like `db.rows`, for a query that many requests make at once. Those with the same text become one statement that
 * runs it for each, since Postgres takes longer to set a query up than to look a few rows up.
 *
 * Parameters arrive as text, so each needs a cast, as in `${id}::uuid`. It is sent after whatever else is issued in
 * this turn.
 */
export function gather<Row>(db: Queryable, query: Sql): Promise<Row[]> {
  const { text, values } = query;
  if (!forEachCall.has(text)) forEachCall.set(text, raw(query.textWith((i) => `(given.parameters ->> ${i})`)));
  if (!waiting.has(db)) waiting.set(db, {});
  const byText = waiting.get(db)!;
  if (!byText[text]) {
    const calls = (byText[text] = []);
    db.soon(() => {
      byText[text] = undefined;
      send(db, forEachCall.get(text)!, calls);
    });
  }
  return new Promise((resolve, reject) => byText[text]!.push({ values, resolve: resolve as Call['resolve'], reject }));
}

function send(db: Queryable, query: Sql, calls: Call[]): void {
  const parameters = jsonb(calls.map(({ values }) => values.map(asText)));
  // `OFFSET 0` keeps it a query of its own, with the plan and the order that it would have alone.
  db.rows<{ nth_call: number }>(
    sql`SELECT given.nth_call, answer.*
        FROM jsonb_array_elements(${parameters}) WITH ORDINALITY given (parameters, nth_call),
             LATERAL (SELECT * FROM (${query}) query OFFSET 0) answer`,
  ).then(
    (rows) => calls.forEach((call, i) => call.resolve(rows.filter((row) => row.nth_call === i + 1))),
    (error: unknown) => {
      // A value that Postgres cannot read must fail only its own call.
      const isOneCallsFault = calls.length > 1 && postgresError(error)?.code?.startsWith('22');
      for (const call of calls) {
        if (isOneCallsFault) send(db, query, [call]);
        else call.reject(error);
      }
    },
  );
}

const asText = (value: unknown): string | null =>
  Buffer.isBuffer(value) ? `\\x${value.toString('hex')}` : prepareValue(value);
