import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import pidtree from 'pidtree';
import { Cluster } from '../../../cli/src/operator/cluster.js';
import { removeDir } from '../../support/scratch.js';
import { comes } from '../patience.js';

/** A private cluster with Postgres's default durability, which can be killed. */
export class Postgres {
  readonly name = 'Postgres';

  private constructor(private readonly cluster: Cluster) {}

  static async start(dataDir: string) {
    const cluster = await Cluster.in(dataDir, () => {});
    await cluster.start();
    return new Postgres(cluster);
  }

  get url() {
    return this.cluster.url;
  }

  get socket() {
    return join(new URLSearchParams(this.url.split('?')[1]).get('host'), '.s.PGSQL.5432');
  }

  /** A session of the harness's own, which passes through no proxy. */
  async connect() {
    const client = new pg.Client(this.url).on('error', () => {});
    await client.connect();
    return client;
  }

  async sql(text: string) {
    const client = await this.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  /** Kills every process at once, so that it recovers from its write-ahead log. */
  async crash() {
    const postmaster = Number.parseInt(readFileSync(join(this.cluster.directory, 'postmaster.pid'), 'utf8'), 10);
    // Or it could start a backend that is not on the list.
    process.kill(postmaster, 'SIGSTOP');
    for (const pid of await pidtree(postmaster, { root: true })) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // That backend has just ended.
      }
    }
    await comes(async () => !(await this.cluster.isAnswering()));
    // On a busy machine the killed processes take a while to let go of their shared memory.
    if (!(await comes(() => this.cluster.start().catch(() => false)))) await this.cluster.start();
  }

  async remove() {
    await this.cluster.stop();
    removeDir(this.cluster.directory);
  }
}
