import pg from 'pg';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { messageOf, SetupError } from '../errors.js';
import { instantFromPostgres } from '../time.js';

export type Schema = Pick<DataSourceOptions, 'entities' | 'migrations'>;

const OLDEST_POSTGRES = 15;

/*
 * Our statements look rows up by key, and each is planned once per connection. A plan made while a table was
 * nearly empty would scan it whole, and would stay in use as the table grows, so such plans are ruled out.
 */
const SESSION_SETTINGS = `
  SET timezone = 'UTC'; SET datestyle = 'ISO'; SET jit = off; SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET random_page_cost = 1.1`;

export const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, instantFromPostgres);
types.setTypeParser(pg.types.builtins.DATE, (day: string) => day);
types.setTypeParser(pg.types.builtins.INT8, Number);

export function connectionOptions(url: string | undefined, schema: Schema, poolSize = 10): DataSourceOptions {
  return {
    type: 'postgres',
    driver: pg,
    ...schema,
    poolSize,
    applicationName: 'multica',
    connectTimeoutMS: 10_000,
    installExtensions: false,
    extra: {
      connectionString: url,
      pipeline: true,
      keepAlive: true,
      idleTimeoutMillis: 600_000,
      types,
      onConnect: (client: pg.ClientBase) => client.query(SESSION_SETTINGS),
    },
  };
}

export async function connect(url: string, schema: Schema, poolSize: number): Promise<DataSource> {
  const source = await new DataSource(connectionOptions(url, schema, poolSize)).initialize().catch((error: unknown) => {
    throw new SetupError(
      `Cannot reach the database (${messageOf(error)}): check that Postgres is running and that DATABASE_URL is right.`,
    );
  });
  const [{ major }] = await source.query<[{ major: number }]>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major`,
  );
  if (major >= OLDEST_POSTGRES) return source;
  await source.destroy();
  throw new SetupError(
    `The database runs Postgres ${major}: point DATABASE_URL at Postgres ${OLDEST_POSTGRES} or later.`,
  );
}

/** Runs pending migrations in one transaction. Nodes that start together take turns. */
export async function migrate(source: DataSource): Promise<void> {
  const lock = source.createQueryRunner();
  try {
    await lock.startTransaction();
    await lock.query(`SELECT pg_advisory_xact_lock(hashtext('multica migrations'))`);
    await source.runMigrations({ transaction: 'all' });
  } finally {
    await lock.rollbackTransaction();
    await lock.release();
  }
}
