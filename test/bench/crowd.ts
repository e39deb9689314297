// `npm run bench:crowd`: how soon a mention is claimed while one node holds 1,000 daemons and 1,000 browser sockets.
import { strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createDatabase, startScratchCluster } from '../support/postgres.js';
import { Api, openPool } from './lib/api.js';
import { mention, messageBatch, prose } from './lib/content.js';
import { Audience } from './lib/audience.js';
import { Daemon } from './lib/daemon.js';
import { Errors, eventually, forEach, Latencies, round, times } from './lib/measure.js';
import { worldOn } from './wide/fill.js';

const [HEARTBEAT_MS, POLL_MS] = [15_000, 30_000];

const { values: flags } = parseArgs({
  options: {
    people: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '30' },
    /** Mentions a second. Each becomes a whole run. */
    rate: { type: 'string', default: '5' },
    workspaces: { type: 'string', default: '1,100' },
  },
});
const [PEOPLE, SECONDS, RATE] = [flags.people, flags.seconds, flags.rate].map(Number);

/** Someone with a daemon, an agent on it, and an issue of their own. */
async function arrive(world, pool, workspaceId: string) {
  const { id, token } = await world.person();
  await world.sql(`INSERT INTO members VALUES (gen_random_uuid(), $1, $2, 'member', now())`, workspaceId, id);
  const api = new Api(pool, world.server.url, token, { 'x-workspace-id': workspaceId });
  const daemon = await Daemon.register(api, workspaceId);
  const agent = await api.post('/api/agents', { name: id, runtime_id: daemon.runtimeId, visibility: 'workspace' });
  await daemon.listen();
  return { api, token, workspaceId, daemon, agent, issue: await api.post('/api/issues', { title: id }) };
}

/** What a real daemon does while it has no work, besides its heartbeat. The first turn comes at a moment of its own. */
function keepUp(person, share: number, errors: Errors, signal: AbortSignal) {
  const every = async (ms: number, work: () => Promise<unknown>) => {
    for (await sleep(ms * share); !signal.aborted; await sleep(ms, undefined, { ref: false }))
      await errors.attempt(work);
  };
  void every(HEARTBEAT_MS, async () => {
    await person.api.post('/api/daemon/heartbeat', { runtime_id: person.daemon.runtimeId });
    await person.api.get('/api/daemon/workspaces');
    await person.api.get(`/api/daemon/workspaces/${person.workspaceId}/runtime-profiles`);
  });
  void every(POLL_MS, async () => {
    if (person.isBusy) return;
    person.poll = person.daemon.claim();
    await person.poll;
  });
}

/** Gives the time from sending the mention to holding its task. */
async function wake(person) {
  const { api, daemon, agent, issue } = person;
  person.isBusy = true;
  await person.poll;
  daemon.forgetWakes();
  const began = performance.now();
  const [comment, [task, ms]] = await Promise.all([
    api.post(`/api/issues/${issue.id}/comments`, { content: `${Date.now()} ${mention(agent)} ${prose(1, 30)}` }),
    daemon.nextTask().then((claimed) => [claimed, performance.now() - began]),
  ]);
  strictEqual(task.trigger_comment_id, comment.id, 'the claimed task is for another comment');
  await daemon.start(task);
  await daemon.report(task, messageBatch(0, 10));
  await daemon.complete(task);
  person.isBusy = false;
  return ms;
}

function useOf(pid: number) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  return { cpuSeconds: (Number(user) + Number(system)) / 100, peakMb: Math.round(Number(peakKb) / 1024) };
}

async function measure(world, workspaces: number) {
  const pool = openPool(world.server.url);
  const founder = await world.person();
  const workspaceIds = [];
  for (let i = 0; i < workspaces; i++)
    workspaceIds.push((await founder.post('/api/workspaces', { name: 'Crowd', slug: `crowd-${i}` })).id);
  const people = [];
  await forEach(
    [...Array(PEOPLE).keys()],
    8,
    async (i) => (people[i] = await arrive(world, pool, workspaceIds[i % workspaces])),
  );
  const audience = await Audience.gather(world.server.url, people);

  const [errors, wakes, over] = [new Errors(), new Latencies(), new AbortController()];
  people.forEach((person, i) => {
    person.daemon.stopHeartbeat();
    keepUp(person, i / PEOPLE, errors, over.signal);
  });
  await sleep(2000);
  const [before, count] = [useOf(world.server.pid), SECONDS * RATE];
  // Mentions keep their pace whether or not the last has been answered, so a stall is counted in full.
  await times(count, async (i) => {
    await sleep((i * 1000) / RATE);
    await errors.attempt(async () => wakes.add(await wake(people[(i * 7) % PEOPLE])));
  });
  const after = useOf(world.server.pid);
  over.abort();
  const expected = (count * PEOPLE) / workspaces;
  await errors.attempt(() => eventually(async () => strictEqual((await audience.heard()).mentions, expected)));
  const { frames, delays } = await audience.heard();
  const summary = errors.summary();
  audience.leave();
  for (const { daemon } of people) daemon.close();
  await pool.close();
  return {
    workspaces,
    wakes: wakes.count,
    ...wakes.summary(),
    frames,
    until_browser_frame: delays,
    server_cores: round((after.cpuSeconds - before.cpuSeconds) / SECONDS),
    server_peak_mb: after.peakMb,
    ...summary,
  };
}

const cluster = await startScratchCluster();
try {
  for (const workspaces of flags.workspaces.split(',').map(Number)) {
    const world = await worldOn(await createDatabase(cluster.url));
    const result = await measure(world, workspaces).finally(() => world.stop());
    console.log(JSON.stringify(result));
    if (result.errors > 0) process.exitCode = 1;
  }
} finally {
  await cluster.remove();
}
