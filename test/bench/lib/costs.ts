import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const MS_PER_TICK = 10;

/** Its own time, and that of its children that have ended. */
function cpuMsOf(pid: number | string) {
  const stat = existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/stat`, 'utf8') : '';
  const ticks = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12, 16);
  return ticks.reduce((sum, field) => sum + Number(field) * MS_PER_TICK, 0);
}

/** Running totals of what a server and its private Postgres have used. Linux only. */
export async function readCosts(serverPid: number, clusterDirectory: string, databaseUrl: string) {
  const postmaster = parseInt(readFileSync(join(clusterDirectory, 'postmaster.pid'), 'utf8'));
  const backends = readFileSync(`/proc/${postmaster}/task/${postmaster}/children`, 'utf8').match(/\d+/g);
  const cpu = {
    server_cpu_ms: cpuMsOf(serverPid),
    postgres_cpu_ms: [postmaster, ...backends].reduce<number>((sum, pid) => sum + cpuMsOf(pid), 0),
  };
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const { rows } = await client.query(`SELECT (pg_current_wal_lsn() - '0/0')::float8 / 1000 AS wal_kb,
                                              pg_database_size(current_database())::float8 / 1000 AS stored_kb`);
  await client.end();
  return { ...cpu, ...rows[0] };
}
