import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { oneBatch } from '../database/one-batch.js';
import { raw, sql } from '../database/sql.js';
import type { Tx } from '../database/tx.js';
import { EVENT_BYTES, EVENT_COLUMNS, type Logged } from './outbox.js';
import { Projectors } from './projectors.js';

const PAGE_SIZE = 200;
const EXAMPLES = 5;

export interface TableReport {
  table: string;
  rows: number;
  /** Rows, counted on both sides, that have no identical twin on the other. */
  differences: number;
  examples: { only_in: 'live' | 'rebuilt'; row: Record<string, unknown> }[];
}

export interface ReplayReport {
  events: number;
  tables: TableReport[];
}

/** Rebuilds the projections from the log, beside the live tables and from one snapshot. No listener runs. */
@Injectable()
export class Replay {
  constructor(
    private readonly db: Database,
    private readonly projectors: Projectors,
  ) {}

  verify(): Promise<ReplayReport> {
    return this.db.transaction(
      async (tx) => {
        const { schema } = await tx.one<{ schema: string }>(sql`SELECT quote_ident(current_schema()) AS schema`);
        // Temporary tables come first in the search path, so the projectors' own statements write to these.
        for (const table of this.projectors.tables) {
          tx.send(raw(`CREATE TEMPORARY TABLE ${table} (LIKE ${schema}.${table} INCLUDING ALL) ON COMMIT DROP`));
        }
        // A plan that this session made earlier would go on writing to the live table.
        tx.send(sql`DISCARD PLANS`);
        const events = await this.rebuild(tx);
        tx.send(sql`SET LOCAL enable_seqscan = on`);
        const tables = await Promise.all(this.projectors.tables.map((table) => compare(tx, schema, table)));
        return { events, tables };
      },
      sql`BEGIN ISOLATION LEVEL REPEATABLE READ`,
    );
  }

  private async rebuild(tx: Tx): Promise<number> {
    let count = 0;
    for (let after = 0; ;) {
      const page = await tx.rows<Logged>(
        oneBatch(
          sql`
        SELECT ${EVENT_COLUMNS}, ${EVENT_BYTES} AS bytes FROM events e
        WHERE e.position > ${after} AND e.type = ANY(${this.projectors.eventTypes})
        ORDER BY e.position LIMIT ${PAGE_SIZE}`,
          'position',
        ),
      );
      const last = page.at(-1);
      if (!last) return count;
      this.projectors.apply(tx, page);
      count += page.length;
      after = last.position;
    }
  }
}

async function compare(tx: Tx, schema: string, table: string): Promise<TableReport> {
  const [live, rebuilt] = [raw(`${schema}.${table}`), raw(`pg_temp.${table}`)];
  const report = await tx.one<Omit<TableReport, 'table'>>(sql`
    WITH differing AS (
      SELECT 'live' AS only_in, to_jsonb(r) AS row FROM (TABLE ${live} EXCEPT ALL TABLE ${rebuilt}) r
      UNION ALL
      SELECT 'rebuilt', to_jsonb(r) FROM (TABLE ${rebuilt} EXCEPT ALL TABLE ${live}) r
    )
    SELECT (SELECT count(*) FROM ${live}) AS rows,
           (SELECT count(*) FROM differing) AS differences,
           (SELECT coalesce(jsonb_agg(d), '[]')
            FROM (SELECT * FROM differing ORDER BY row ->> 'id' LIMIT ${EXAMPLES}) d) AS examples`);
  return { table, ...report };
}
