import { afterAll, beforeAll, beforeEach, describe, expect, it } from '@jest/globals';
import { eventually } from '../../support/scratch.js';
import { ServerProcess } from '../../support/server-process.js';
import { mention, useWorld, type Team } from '../../support/world.js';

const env = { MULTICA_SWEEP_INTERVAL_MS: '25' };
const world = useWorld({ env });
const HOUR = 3600;
let secondNode: ServerProcess;
let team: Team;
let agent, daemon, issue;

// Two nodes sweep at once, and nothing may happen twice.
beforeAll(async () => {
  secondNode = await ServerProcess.start(world.databaseUrl, env);
});
afterAll(() => secondNode.stop());

beforeEach(async () => {
  team = await world.team();
  [agent, daemon, issue] = [await team.agent(), team.daemon, await team.issue()];
  await team.comment(issue, mention(agent));
});

/** Waits until a sweep that began after this call has ended: its last step deletes a forgotten runtime. */
async function swept() {
  for (let i = 0; i < 3; i++) {
    const { runtimeId } = (await world.team()).daemon;
    await world.sql(`UPDATE runtimes SET last_seen_at = clock_now() - interval '8 days' WHERE id = $1`, runtimeId);
    await eventually(async () => expect(await world.sql('SELECT FROM runtimes WHERE id = $1', runtimeId)).toEqual([]));
  }
}

async function after(seconds: number, { daemonAlive = false } = {}) {
  // A live daemon would go on sending heartbeats as the time passes.
  if (daemonAlive)
    await world.sql(
      `UPDATE runtimes SET last_seen_at = clock_now() + make_interval(secs => $2) WHERE id = $1`,
      daemon.runtimeId,
      seconds,
    );
  await world.advanceClock(seconds);
  await swept();
  return (await team.tasks(issue)).map((task) => task.failure_reason ?? task.status);
}

describe('a silent runtime', () => {
  it('goes offline after 150 seconds, and its run can still report within the grace period', async () => {
    const run = await daemon.begin();
    expect(await after(2.9 * HOUR)).toEqual(['running']);
    expect(await team.owner.get('/api/runtimes')).toMatchObject([{ status: 'offline' }]);
    expect((await daemon.complete(run)).status).toBe('completed');
  });

  it('loses its run after the grace period, and the retry waits for it to come back', async () => {
    const run = await daemon.begin();
    expect(await after(3.1 * HOUR)).toEqual(['runtime_offline', 'deferred']);
    expect(await run.api.refusal('get', '/api/issues')).toMatchObject({ status: 401 });
    await daemon.heartbeat();
    await eventually(async () => expect((await team.tasks(issue))[1].status).toBe('queued'));
    expect(await after(2.5 * HOUR)).toEqual(['runtime_offline', 'queued']);
  });

  it('loses the retry too if it stays away, with one notice', async () => {
    await daemon.begin();
    await after(3.1 * HOUR);
    expect(await after(3.1 * HOUR)).toEqual(['runtime_offline', 'runtime_reconnect_timeout']);
    expect((await team.comments(issue)).slice(1)).toMatchObject([{ type: 'system' }]);
  });

  it('has its queued tasks expire after two hours, visibly and for good', async () => {
    expect(await after(1.9 * HOUR)).toEqual(['queued']);
    expect(await after(0.2 * HOUR)).toEqual(['queued_expired']);
    await world.settled();
    expect([
      (await team.tasks(issue)).length,
      (await team.comments(issue)).length,
      await team.owner.get('/api/inbox'),
    ]).toMatchObject([1, 2, [{ type: 'task_failed' }]]);
  });

  it('is deleted after a week only if no agent is bound to it, archived ones included', async () => {
    await team.owner.post(`/api/agents/${agent.id}/archive`);
    await team.owner.post('/api/daemon/register', {
      workspace_id: team.id,
      daemon_id: 'unused',
      runtimes: [{ type: 'claude' }],
    });
    await after(6 * 24 * HOUR);
    expect(await team.owner.get('/api/runtimes')).toHaveLength(2);
    await after(2 * 24 * HOUR);
    expect(await team.owner.get('/api/runtimes')).toMatchObject([{ id: daemon.runtimeId }]);
  });
});

describe('a healthy runtime', () => {
  it('keeps its run, its token and the tasks behind it for as long as it takes', async () => {
    const run = await daemon.begin();
    await team.comment(issue, mention(agent));
    expect(await after(48 * HOUR, { daemonAlive: true })).toEqual(['running', 'queued']);
    expect((await run.api.get(`/api/issues/${issue.id}`)).id).toBe(issue.id);
  });

  it('loses a task that it claims and does not start in five minutes', async () => {
    await daemon.claim();
    expect(await after(290, { daemonAlive: true })).toEqual(['dispatched']);
    expect(await after(20, { daemonAlive: true })).toEqual(['timeout', 'queued']);
  });

  it('may wait for a local directory without limit', async () => {
    const task = await daemon.claim();
    expect(await daemon.report(task, 'wait-local-directory', { reason: 'busy' })).toMatchObject({
      wait_reason: 'busy',
    });
    expect(await after(10 * HOUR, { daemonAlive: true })).toEqual(['waiting_local_directory']);
    expect((await daemon.report(task, 'start')).status).toBe('running');
  });
});
