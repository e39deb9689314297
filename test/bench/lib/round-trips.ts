import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Proxy } from '../../chaos/stack/proxy.js';
import { ServerProcess } from '../../support/server-process.js';
import { Api, openPool } from './api.js';
import { mention } from './content.js';
import { Workspace } from './workspace.js';

const ROUNDS = 10;
const SETTLE_MS = 30;

/**
 * Counts what a server writes to Postgres between a request and its answer, on all but the relay's connections.
 * The least of several rounds is taken, since a timer's statement can fall into any one of them.
 */
export async function countRoundTrips(databaseUrl: string) {
  const [database, query] = databaseUrl.slice(databaseUrl.indexOf('@/') + 2).split('?');
  let count = 0;
  const proxy = await new Proxy(
    () => ({ path: join(new URLSearchParams(query).get('host'), '.s.PGSQL.5432') }),
    ({ client }) => {
      let isRelay = false;
      client.on('data', (data) => (isRelay ||= data.includes('FROM outbox')) || count++);
    },
  ).listen();
  const server = await ServerProcess.start(`postgresql://multica@127.0.0.1:${proxy.port}/${database}`);
  const pool = openPool(server.url);
  const { stdout: token } = await server.admin('token', '--email', 'counter@example.com');
  const workspace = await Workspace.create(new Api(pool, server.url, token), 'trips');
  const least = { comment: Infinity, claim: Infinity, complete: Infinity };
  const counted = async (name: keyof typeof least, request) => {
    await sleep(SETTLE_MS);
    count = 0;
    const answer = await request();
    least[name] = Math.min(least[name], count);
    return answer;
  };
  try {
    const daemon = await workspace.addDaemon();
    const agent = await workspace.addAgent(daemon);
    for (let round = 0; round < ROUNDS; round++) {
      const issue = await workspace.addIssue();
      await counted('comment', () => workspace.addComment(issue, mention(agent)));
      const task = await counted('claim', () => daemon.claim());
      await daemon.start(task);
      await counted('complete', () => daemon.complete(task));
    }
    return least;
  } finally {
    workspace.close();
    await pool.destroy();
    await server.stop();
    proxy.close();
  }
}
