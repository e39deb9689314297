import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { createDatabase, startScratchCluster } from '../../support/postgres.js';
import { ServerProcess } from '../../support/server-process.js';
import { readCosts } from './costs.js';
import { countRoundTrips } from './round-trips.js';

const MEMBERS = 5;

/** The built server on a new cluster with Postgres's default durability, and the users that the scenarios need. */
export async function startTarget() {
  const cluster = await startScratchCluster();
  const databaseUrl = await createDatabase(cluster.url);
  const server = await ServerProcess.start(databaseUrl);
  const tokens = [];
  for (let i = 0; i <= MEMBERS; i++) {
    tokens.push((await server.admin('token', '--email', `user${i}@example.com`)).stdout);
  }
  return {
    access: { url: server.url, token: tokens[0], members: tokens.slice(1) },
    readCosts: () => readCosts(server.pid, cluster.directory, databaseUrl),
    calibrate: async () => calibrate(join(cluster.bin, 'pgbench'), await createDatabase(cluster.url)),
    countRoundTrips: async () => countRoundTrips(await createDatabase(cluster.url)),
    peakMemoryMb() {
      const status = `/proc/${server.pid}/status`;
      return existsSync(status)
        ? Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1]) / 1024)
        : null;
    },
    async stop() {
      await server.stop();
      await cluster.remove();
    },
  };
}

/** How fast this machine's Postgres is, so that figures from different machines can be compared. */
async function calibrate(pgbench: string, url: string) {
  if (!existsSync(pgbench)) return { note: 'pgbench is not installed' };
  await execa(pgbench, ['-i', '-q', '-s', '4', url]);
  const tps = async (flags: string) => {
    const { stdout } = await execa(pgbench, [...flags.split(' '), '-M', 'prepared', '-T', '5', url]);
    return Number(/^tps = (\d+)/m.exec(stdout)[1]);
  };
  return {
    write_tps: await tps('-N -c 16 -j 2'),
    read_tps: await tps('-S -c 16 -j 2'),
    serial_write_tps: await tps('-N -c 1'),
  };
}
