import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { Cluster } from '../../cli/src/operator/cluster.js';
import { findPostgres } from '../../cli/src/operator/postgres-binaries.js';
import { removeDir, scratchDir } from './scratch.js';

/** A private cluster like the one that `multica up` makes. */
export async function startScratchCluster() {
  const dataDir = scratchDir('pg');
  const cluster = await Cluster.in(dataDir, console.error);
  await cluster.start();
  return {
    url: cluster.url,
    directory: cluster.directory,
    bin: (await findPostgres(undefined, console.error)).bin,
    async remove() {
      await cluster.stop();
      removeDir(cluster.directory);
      removeDir(dataDir);
    },
  };
}

/** Returns the new database's URL. */
export async function createDatabase(clusterUrl = process.env.TEST_CLUSTER_URL) {
  if (!clusterUrl) throw new Error('Run the tests with `npm test`, which starts their Postgres.');
  const name = `test_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return clusterUrl.replace('/postgres?', `/${name}?`);
}
