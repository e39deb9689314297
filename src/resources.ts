import { schema } from '../ormconfig.js';
import type { Config } from './platform/config/config.js';
import { connect, migrate } from './platform/database/connection.js';
import { Database, RelayDatabase } from './platform/database/database.js';
import type { Resources } from './platform/platform.module.js';

const REQUEST_CONNECTIONS = 16;
const RELAY_CONNECTIONS = 4;

/** Connects to the database and brings its schema up to date. */
export async function openResources(config: Config): Promise<Resources> {
  const db = new Database(await connect(config.databaseUrl, schema, REQUEST_CONNECTIONS));
  await migrate(db.source);
  return { config, db, relayDb: new RelayDatabase(await connect(config.databaseUrl, schema, RELAY_CONNECTIONS)) };
}

export async function closeResources({ db, relayDb }: Resources): Promise<void> {
  await Promise.all([db.close(), relayDb.close()]);
}
