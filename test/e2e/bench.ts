// `npm run bench:daemon`: what the daemon itself costs, on Linux. It prints one line of JSON for each result.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startScriptedModel } from '../scripted-model/server.js';
import { Machine } from '../support/machine.js';
import { eventually } from '../support/scratch.js';
import { makeRepository } from './git.js';

const RUNS = 20;

/** Stands in for Claude Code where only the daemon is to be measured. It answers with the time at which it started. */
const STAND_IN = `#!/bin/sh
started=$(date +%s%3N)
case "$1" in --version | auth) echo 2.0.0; exit ;; esac
echo '{"type":"system","subtype":"init","session_id":"one"}'
eval "$WORK"
echo '{"type":"result","result":"'$started'"}'
`;

const model = await startScriptedModel();
const machine = new Machine(model.url);
const print = (scenario: string, result: object) => console.log(JSON.stringify({ scenario, ...result }));
const megabytes = (pid: number, field: 'VmRSS' | 'VmHWM') =>
  Math.round(
    (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024) / 1e6,
  );

let [serial, claimedAt] = [0, 0];
const newAgent = (...flags: string[]) =>
  machine.json('agent', 'create', '--name', `agent${++serial}`, '--runtime', 'claude', ...flags);

try {
  await machine.up('--no-daemon');
  const { server_url, token, workspace_id } = JSON.parse(
    readFileSync(join(machine.home, '.multica/config.json'), 'utf8'),
  );
  const headers = {
    authorization: `Bearer ${token}`,
    'x-workspace-id': workspace_id,
    'content-type': 'application/json',
  };
  const api = async (method: string, path: string, body?) =>
    (await fetch(`${server_url}/api${path}`, { method, headers, ...(body && { body: JSON.stringify(body) }) })).json();
  const issueFor = ({ id }) =>
    api('POST', '/issues', { title: `Issue ${++serial}`, assignee_type: 'agent', assignee_id: id });
  const completed = (issue) =>
    eventually(async () => {
      await sleep(250);
      const [run] = await api('GET', `/issues/${issue.id}/task-runs`);
      if (run.status !== 'completed') throw new Error(`The run is ${run.status}: ${run.error}`);
      return run;
    }, 180_000);

  // Between the daemon and the server, to see the moment at which a claim is answered.
  const tap = createServer({ noDelay: true }, (daemon) => {
    const server = connect({ port: Number(new URL(server_url).port), host: '127.0.0.1', noDelay: true });
    server.on('data', (data) => data.includes('"auth_token"') && (claimedAt = Date.now()));
    daemon
      .on('error', () => {})
      .pipe(server.on('error', () => {}))
      .pipe(daemon);
  }).unref();
  await once(tap.listen(0, '127.0.0.1'), 'listening');
  const startDaemon = () =>
    machine.start(
      ['daemon', 'start', '--foreground', '--server-url', `http://127.0.0.1:${tap.address()['port']}`],
      'The daemon is running',
    );

  let daemon = await startDaemon();
  await sleep(20_000);
  print('idle', { rss_mb: megabytes(daemon.pid, 'VmRSS') });

  // The real Claude Code. The model answers nobody until all of them are waiting on it.
  let waiting = 0;
  model.play(async () => {
    waiting++;
    await eventually(() => waiting >= RUNS || Promise.reject(new Error('Not all runs began.')), 120_000);
    return { say: 'Done.' };
  });
  const [crowd, began] = [await newAgent('--max-concurrent-tasks', String(RUNS)), Date.now()];
  const runs = await Promise.all(Array.from({ length: RUNS }, async () => completed(await issueFor(crowd))));
  print('at once', {
    runs: runs.length,
    seconds: (Date.now() - began) / 1000,
    peak_rss_mb: megabytes(daemon.pid, 'VmHWM'),
  });
  await daemon.stop();

  machine.env.MULTICA_CLAUDE_PATH = join(machine.bin, 'stand-in');
  writeFileSync(machine.env.MULTICA_CLAUDE_PATH, STAND_IN, { mode: 0o755 });
  daemon = await startDaemon();
  const doing = (WORK: string) =>
    api('POST', '/agents', { name: `agent${++serial}`, runtime_id: crowd.runtime_id, custom_env: { WORK } });
  const files = Object.fromEntries(Array.from({ length: 2000 }, (_, i) => [`src/${i % 50}/${i}.js`, `// ${i}\n`]));
  const url = makeRepository(join(machine.home, 'shop'), files);
  await api('PATCH', `/workspaces/${workspace_id}`, { repos: [{ url }] });
  for (const [workdir, work] of [
    ['empty', ''],
    ['a checkout of 2,000 files', `[ -d shop ] || multica repo checkout ${url} >&2`],
  ]) {
    const [issue, times] = [await issueFor(await doing(work)), []];
    await completed(issue);
    for (let i = 0; i < RUNS; i++) {
      await api('POST', `/issues/${issue.id}/comments`, { content: 'Again.' });
      times.push(Number((await completed(issue)).result.output) - claimedAt);
    }
    times.sort((a, b) => a - b);
    print('claim to spawn', { workdir, median_ms: times[RUNS / 2], max_ms: times.at(-1) });
  }

  await completed(await issueFor(await doing(`head -c 100000000 /dev/zero | tr '\\0' x; echo`)));
  print('100 MB on one line', { peak_rss_mb: megabytes(daemon.pid, 'VmHWM') });
} finally {
  await machine.remove();
  await model.close();
}
