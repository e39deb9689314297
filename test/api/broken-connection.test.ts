import 'reflect-metadata';
import { expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { connectionOptions } from '../../src/platform/database/connection.js';
import { Database } from '../../src/platform/database/database.js';
import { isOutage, sql } from '../../src/platform/database/sql.js';
import { createDatabase } from '../support/postgres.js';

it('survives a connection that breaks just as the pool hands it to a transaction', async () => {
  const source = await new DataSource(connectionOptions(await createDatabase(), {}, 'direct')).initialize();
  const db = new Database(source, 'direct');
  let thrown;
  // When Postgres's farewell comes in the same packet as its last answer, this is the order of events.
  source.driver.master.once('acquire', (client) =>
    queueMicrotask(() => {
      try {
        client.connection.emit('error', new Error('read ECONNRESET'));
      } catch (error) {
        thrown = error;
      }
    }),
  );
  const failure = await db.transaction((tx) => tx.one(sql`SELECT 1`)).catch((error) => error);
  const next = await db.one(sql`SELECT 1 AS one`);
  await db.close();
  expect([thrown, isOutage(failure), next]).toEqual([undefined, true, { one: 1 }]);
});
