import pg from 'pg';
import { DataSource, type DataSourceOptions } from 'typeorm';
import type { Config } from '../config/config.js';
import { messageOf, SetupError } from '../errors.js';
import { instantFromPostgres } from '../time.js';

export type Schema = Pick<DataSourceOptions, 'entities' | 'migrations'>;

const OLDEST_POSTGRES = 15;

/**
 * How a pool's connections are used.
 * - `direct`: each is a session of Postgres, which keeps our settings.
 * - `pooled`: each transaction may get another session, and so brings our settings with it.
 * - `bulk`: for migrations and backups, which read whole tables and take as long as they take.
 */
export type Use = 'direct' | 'pooled' | 'bulk';

/*
 * Our statements look rows up by key, and each is planned once per connection. A plan made while a table was
 * nearly empty would scan it whole, and would stay in use as the table grows, so such plans are ruled out.
 */
const PLANNER = Object.entries({
  jit: 'off',
  plan_cache_mode: 'force_generic_plan',
  enable_seqscan: 'off',
  enable_hashjoin: 'off',
  enable_mergejoin: 'off',
  random_page_cost: '1.1',
});

// A node that freezes or loses power in a transaction would keep its locks, and so stop its workspace, for hours.
const IDLE_LIMIT = 'idle_in_transaction_session_timeout';
const SETTINGS = [
  ...PLANNER.map(([name, value]) => [name, `'${value}'`]),
  [IDLE_LIMIT, `coalesce(nullif(current_setting('${IDLE_LIMIT}'), '0'), '30s')`],
];

export const settingsFor = (scope: 'session' | 'transaction'): string =>
  `SELECT ${SETTINGS.map(([name, value]) => `set_config('${name}', ${value}, ${scope === 'transaction'})`).join(', ')}`;

// So that each end gives up on a machine that has gone, which would otherwise hold its connections for two hours.
const KEEP_ALIVE_SECONDS = 30;
const KEEP_ALIVE = `SET tcp_keepalives_idle = ${KEEP_ALIVE_SECONDS}; SET tcp_keepalives_interval = 10`;

// PgBouncer carries these two from session to session by itself.
const TIME_FORMAT = `SET timezone = 'UTC'; SET datestyle = 'ISO'`;

const ON_CONNECT: Record<Use, string> = {
  direct: `${TIME_FORMAT}; ${KEEP_ALIVE}; ${settingsFor('session')}`,
  pooled: TIME_FORMAT,
  bulk: `${TIME_FORMAT}; ${KEEP_ALIVE}; SET intervalstyle = postgres; SET extra_float_digits = 3;
    SET statement_timeout = 0; SET ${IDLE_LIMIT} = 0`,
};

export const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.TIMESTAMPTZ, instantFromPostgres);
types.setTypeParser(pg.types.builtins.DATE, (day: string) => day);
types.setTypeParser(pg.types.builtins.INT8, Number);

export function connectionOptions(
  url: string | undefined,
  schema: Schema,
  use: Use = 'bulk',
  poolSize = 1,
): DataSourceOptions {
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
      pipeline: use !== 'bulk',
      keepAlive: true,
      keepAliveInitialDelayMillis: 1000 * KEEP_ALIVE_SECONDS,
      idleTimeoutMillis: 600_000,
      types,
      // An error with no listener ends the process, and the pool takes its own off before a caller can add one.
      // Nothing is lost by ignoring it: a broken connection fails its statements too.
      onConnect: (client: pg.ClientBase) => client.on('error', () => {}).query(ON_CONNECT[use]),
    },
  };
}

export const unreachable = (error: unknown, variable = 'DATABASE_URL'): SetupError =>
  new SetupError(
    `Cannot reach the database (${messageOf(error)}): check that Postgres is running and that ${variable} is right.`,
  );

export async function connect(config: Config, schema: Schema, use: Use, poolSize?: number): Promise<DataSource> {
  const directUrl = use === 'pooled' ? undefined : config.directDatabaseUrl;
  const [url, variable] = directUrl ? [directUrl, 'MULTICA_DIRECT_DATABASE_URL'] : [config.databaseUrl, 'DATABASE_URL'];
  const source = await new DataSource(connectionOptions(url, schema, use, poolSize))
    .initialize()
    .catch((error: unknown) => {
      throw unreachable(error, variable);
    });
  const [{ major }] = await source.query<[{ major: number }]>(
    `SELECT current_setting('server_version_num')::int / 10000 AS major`,
  );
  if (major >= OLDEST_POSTGRES) return source;
  await source.destroy();
  throw new SetupError(
    `The database runs Postgres ${major}: point ${variable} at Postgres ${OLDEST_POSTGRES} or later.`,
  );
}
