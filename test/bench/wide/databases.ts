import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { Cluster } from '../../../cli/src/operator/cluster.js';
import { removeDir, scratchDir } from '../../support/scratch.js';
import { fill, type Landmarks } from './fill.js';

/** One cluster with a filled database for each size. With `keep`, it stays in that folder for the next run. */
export class Databases {
  private constructor(
    private readonly cluster: Cluster,
    private readonly folder: string,
    private readonly isKept: boolean,
  ) {}

  static async open(keep?: string) {
    const folder = keep ?? scratchDir('wide');
    mkdirSync(folder, { recursive: true });
    const databases = new Databases(await Cluster.in(folder, console.error), folder, Boolean(keep));
    await databases.cluster.start();
    await databases.run('ALTER SYSTEM RESET ALL', 'ALTER SYSTEM SET shared_preload_libraries = pg_stat_statements');
    await databases.cluster.stop();
    await databases.cluster.start();
    return databases;
  }

  /** A copy to work on, so that the filled one stays as it is. */
  async copyOf(issues: number): Promise<{ url: string; landmarks: Landmarks }> {
    const [name, record] = [`issues_${issues}`, join(this.folder, `issues-${issues}.json`)];
    if (!existsSync(record)) writeFileSync(record, JSON.stringify(await this.fill(name, issues)));
    await this.run(
      `DROP DATABASE IF EXISTS ${name}_copy WITH (FORCE)`,
      `CREATE DATABASE ${name}_copy TEMPLATE ${name} STRATEGY FILE_COPY`,
    );
    return { url: this.urlOf(`${name}_copy`), landmarks: JSON.parse(readFileSync(record, 'utf8')) };
  }

  async close() {
    await this.cluster.stop();
    if (!this.isKept) [this.cluster.directory, this.folder].forEach(removeDir);
  }

  private async fill(name: string, issues: number) {
    const began = performance.now();
    const hurried = { fsync: 'off', full_page_writes: 'off', max_wal_size: `'4GB'` };
    const reload = 'SELECT pg_reload_conf()';
    await this.run(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`, `CREATE DATABASE ${name}`);
    await this.run(...Object.entries(hurried).map(([key, value]) => `ALTER SYSTEM SET ${key} = ${value}`), reload);
    const landmarks = await fill(this.urlOf(name), issues);
    await this.run('CHECKPOINT', ...Object.keys(hurried).map((key) => `ALTER SYSTEM RESET ${key}`), reload);
    console.error(`Filled ${issues} issues in ${Math.round((performance.now() - began) / 1000)} s.`);
    return landmarks;
  }

  private urlOf(name: string) {
    return this.cluster.url.replace('/postgres?', `/${name}?`);
  }

  private async run(...statements: string[]) {
    const client = new pg.Client(this.cluster.url);
    await client.connect();
    for (const statement of statements) await client.query(statement);
    await client.end();
  }
}
