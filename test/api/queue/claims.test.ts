import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, it } from '@jest/globals';
import { eventually } from '../../support/scratch.js';
import { mention, useWorld, type Team } from '../../support/world.js';
import { outcomes } from '../triggers/stage.js';

const world = useWorld({ expectsErrors: true });
const KiB = 1024;
let team: Team;
let agent, daemon, issue;

beforeEach(async () => {
  team = await world.team();
  [agent, daemon, issue] = [await team.agent(), team.daemon, await team.issue()];
});

const wake = (parent?, text = '') => team.comment(issue, `${mention(agent)} ${text}`, parent);
const ids = (things) => things.map(({ id }) => id);

describe('a slot', () => {
  it('is per thread at any depth, and comments never join an assignment', async () => {
    await team.update(issue, { assignee_type: 'agent', assignee_id: agent.id });
    const root = await wake(undefined, 'x'.repeat(300));
    const reply = await team.comment(issue, '/note between', root);
    expect([root, await wake(reply), await wake()].map(outcomes)).toEqual([['queued'], ['coalesced'], ['queued']]);
    expect(await team.tasks(issue)).toMatchObject([
      { kind: 'direct' },
      { coalesced_comment_ids: [root.id] },
      { kind: 'comment' },
    ]);
  });

  it("keeps its place and priority as comments join, and takes the newest one's summary and person", async () => {
    const root = await wake();
    const later = await team.issueFor(agent);
    await team.update(issue, { priority: 'urgent' });
    const member = await team.member();
    await team.comment(issue, `${mention(agent)}\n${'y'.repeat(300)}`, root, member);
    const claims = await daemon.claimAll();
    expect(claims).toMatchObject([
      { issue_id: issue.id, priority: 0, attribution: { originator: { id: member.id } } },
      { issue_id: later.id },
    ]);
    expect(claims[0].trigger_summary).toMatch(/^(?=.{200}$).* y+$/);
  });

  it('keeps comments that come after the claim for one more run', async () => {
    const root = await wake();
    const task = await daemon.claim();
    const frozen = await wake(root);
    await daemon.report(task, 'start');
    const during = [await wake(root), await wake(root)];
    expect([frozen, ...during].map(outcomes)).toEqual([['deferred'], ['queued'], ['coalesced']]);
    expect(await daemon.claimAll()).toEqual([]);
    await daemon.complete(task);
    expect(await daemon.claimAll()).toMatchObject([
      { trigger_comment_id: during[1].id, delivered_comment_ids: ids([frozen, ...during]) },
    ]);
  });

  it.each([
    ['fails for good', (task) => daemon.fail(task)],
    ['is retried', (task) => daemon.fail(task, 'timeout')],
    ['is stopped', (task) => team.owner.post(`/api/tasks/${task.id}/cancel`)],
    ['is orphaned', () => daemon.api.post(`/api/daemon/runtimes/${daemon.runtimeId}/recover-orphans`)],
  ])('passes on a comment that came after the claim when the run %s', async (_how, end) => {
    const root = await wake();
    const task = await daemon.claim();
    const late = await wake(root);
    await end(task);
    await world.settled();
    expect((await daemon.claim()).delivered_comment_ids).toContain(late.id);
  });
});

describe('the order of claims', () => {
  it("is by the issue's priority when queued, then by age", async () => {
    await team.owner.put(`/api/agents/${agent.id}`, { max_concurrent_tasks: 50 });
    const [other, issues] = [await team.agent(), []];
    for (const [i, priority] of ['none', 'low', 'urgent', 'medium', 'high', 'urgent'].entries())
      issues.push(await team.issueFor(i % 2 ? agent : other, { priority }));
    const claims = [await daemon.claim(), await daemon.claim(), ...(await daemon.claimAll())];
    expect(claims.map((task) => [issues.findIndex(({ id }) => id === task.issue_id), task.priority])).toEqual([
      [2, 4],
      [5, 4],
      [4, 3],
      [3, 2],
      [1, 1],
      [0, 0],
    ]);
  });

  it('passes over a task that must wait, and lets different agents share an issue', async () => {
    await Promise.all([wake(), wake()]);
    const other = await team.agent();
    await team.comment(issue, mention(other));
    const behind = await team.issueFor(agent);
    expect((await daemon.claimAll(3)).map((task) => [task.agent_id, task.issue_id])).toEqual([
      [agent.id, issue.id],
      [other.id, issue.id],
      [agent.id, behind.id],
    ]);
  });

  it("never shares a task or passes an agent's limit, however many claim at once", async () => {
    const agents = [agent, await team.agent({ max_concurrent_tasks: 2 })];
    for (const one of agents) await Promise.all(Array.from({ length: 10 }, () => team.issueFor(one)));
    const claims = (await Promise.all(Array.from({ length: 16 }, () => daemon.claimAll(1)))).flat();
    claims.push(...(await daemon.claimAll()));
    expect([
      new Set(ids(claims)).size,
      ...agents.map(({ id }) => claims.filter((task) => task.agent_id === id).length),
    ]).toEqual([8, 6, 2]);
  });

  it('gives at most 32 at once, none for 0, and refuses a negative number', async () => {
    await team.owner.put(`/api/agents/${agent.id}`, { max_concurrent_tasks: 50 });
    await Promise.all(Array.from({ length: 34 }, () => team.issueFor(agent)));
    await expect(daemon.claimAll(-1)).rejects.toThrow('400');
    expect([(await daemon.claimAll(0)).length, (await daemon.claimAll(100)).length]).toEqual([0, 32]);
  });

  it('holds back work from a runtime that is offline or has been silent for 150 seconds', async () => {
    await wake();
    await daemon.goOffline();
    expect(await daemon.claimAll()).toEqual([]);
    await daemon.heartbeat();
    await world.advanceClock(151);
    expect(await daemon.claimAll()).toEqual([]);
    await daemon.heartbeat();
    expect(await daemon.claimAll()).toHaveLength(1);
  });

  it('leaves a task on the runtime that its agent had, and counts it against the agent on the new one', async () => {
    const { daemon: newer } = await team.worker();
    await wake();
    await team.owner.put(`/api/agents/${agent.id}`, { runtime_id: newer.runtimeId });
    await wake();
    const { next, socket } = await newer.listen();
    const task = await daemon.begin();
    expect(await newer.claimAll()).toEqual([]);
    await daemon.complete(task);
    await next('daemon:task_available');
    socket.close();
    expect(await newer.claimAll()).toHaveLength(1);
  });
});

describe('a claim that is lost', () => {
  it('is answered again at once for the same key, with new tokens', async () => {
    await Promise.all([team.issueFor(agent), team.issueFor(agent)]);
    const keyed = daemon.through(daemon.api.with({ 'idempotency-key': randomUUID() }));
    const [first, again] = (await Promise.all([keyed.claim(), keyed.claim()])).sort((a, b) => a.delivery - b.delivery);
    expect([again.id, again.delivery]).toEqual([first.id, 2]);
    const status = async ({ auth_token }) => (await daemon.api.as(auth_token).send('get', '/api/issues')).status;
    expect([await status(first), await status(again)]).toEqual([401, 200]);
    await expect(daemon.report(first, 'start', { delivery: 1 })).rejects.toThrow('400');
    expect((await daemon.report(again, 'start', { delivery: 2 })).status).toBe('running');
  });

  it('is answered again even if its task is locked at that moment, as it is while a comment joins it', async () => {
    await team.issueFor(agent);
    const keyed = daemon.through(daemon.api.with({ 'idempotency-key': randomUUID() }));
    const { id } = await keyed.claim();
    const holder = await world.db.connect();
    await holder.query(`BEGIN; SELECT FROM agent_task_queue WHERE id = '${id}' FOR NO KEY UPDATE`);
    let hasAnswered = false;
    const repeating = keyed.claim().finally(() => (hasAnswered = true));
    const waiters = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await eventually(async () => expect(hasAnswered || (await world.sql(waiters)).length > 0).toBe(true));
    await holder.query('COMMIT');
    holder.release();
    expect(await repeating).toMatchObject({ id, delivery: 2 });
  });

  it('is delivered again after 90 seconds, ahead of new work, unless its lease is renewed', async () => {
    await Promise.all([team.issueFor(agent), team.issueFor(agent)]);
    const [lost, prepared] = await daemon.claimAll();
    await world.advanceClock(80);
    expect(await daemon.claimAll()).toEqual([]);
    await daemon.api.post(`/api/daemon/runtimes/${daemon.runtimeId}/tasks/${prepared.id}/prepare-lease`);
    await world.advanceClock(20);
    const urgent = await team.issueFor(agent, { priority: 'urgent' });
    expect(await daemon.claimAll()).toMatchObject([{ id: lost.id }, { issue_id: urgent.id }]);
  });

  it('leaves the task queued if the server could not finish it', async () => {
    await wake();
    await world.sql(`ALTER TABLE events ADD CONSTRAINT sabotage CHECK (type <> 'task:dispatch') NOT VALID`);
    await expect(daemon.claim()).rejects.toThrow('500');
    await world.sql('ALTER TABLE events DROP CONSTRAINT sabotage');
    expect(await daemon.claim()).toMatchObject({ delivery: 1 });
  });
});

describe('the payload', () => {
  it('is read at the claim, not when the task was queued', async () => {
    await wake();
    await team.owner.put(`/api/agents/${agent.id}`, { instructions: 'New rules.', model: 'big' });
    await team.owner.patch(`/api/workspaces/${team.id}`, {
      context: 'We ship on Fridays.',
      repos: [{ url: 'git@host:a/b.git' }],
    });
    await team.owner.patch('/api/me', { profile_description: 'Terse.' });
    expect(await daemon.claim()).toMatchObject({
      agent: { instructions: 'New rules.', model: 'big' },
      workspace_context: 'We ship on Fridays.',
      repos: [{ url: 'git@host:a/b.git' }],
      requesting_user_profile_description: 'Terse.',
      thread_name: issue.title,
    });
  });

  it('holds whole comments up to 512 KiB, oldest first, and returns the rest in later runs', async () => {
    const root = await wake(undefined, 'a'.repeat(200 * KiB));
    const [large, small, trigger] = [
      await wake(root, '"'.repeat(150 * KiB)),
      await wake(root, 'c'),
      await wake(root, 'd'.repeat(100 * KiB)),
    ];
    const first = await daemon.begin();
    expect([first.delivered_comment_ids, first.trigger_comment_content]).toEqual([
      ids([root, trigger]),
      trigger.content,
    ]);
    expect(JSON.stringify(first)).not.toMatch(new RegExp(`${large.id}|${small.id}`));
    await daemon.complete(first);
    expect((await daemon.claim()).delivered_comment_ids).toEqual(ids([large, small]));
  });

  it('holds a trigger that is over the budget by itself', async () => {
    const trigger = await wake(await wake(), 'z'.repeat(900 * KiB));
    expect(await daemon.claim()).toMatchObject({
      trigger_comment_content: trigger.content,
      delivered_comment_ids: [trigger.id],
    });
  });

  it('joins the comments into one text for a daemon that cannot take them apart', async () => {
    await wake(await wake(undefined, 'first'), 'second');
    const claim = await daemon.through(daemon.api.with({ 'x-client-capabilities': '' })).claim();
    expect([claim.trigger_comment_content, claim.coalesced_comments]).toEqual([
      expect.stringMatching(/first[^]*second/),
      undefined,
    ]);
  });

  it("names the earlier session, counts others' new comments, and lists the agent's other runs", async () => {
    const root = await wake();
    const first = await daemon.begin();
    await daemon.report(first, 'session', { session_id: 'session-1', work_dir: '/work/1' });
    await daemon.complete(first);
    await team.comment(issue, '/note meanwhile');
    const sibling = await team.issueFor(agent);
    await daemon.begin();
    await wake(root);
    expect(await daemon.claim()).toMatchObject({
      prior_session_id: 'session-1',
      prior_work_dir: '/work/1',
      new_comment_count: 1,
      active_sibling_runs: [{ issue_identifier: sibling.identifier, status: 'running' }],
    });
  });

  it.each([
    ['overflowed', 'fail', { failure_reason: 'agent_error.context_overflow' }],
    ['was reported missing', 'complete', { session_rollout_missing: true }],
  ])('offers no session that %s, and says that continuity is lost', async (_what, action, report) => {
    await wake();
    await daemon.report(await daemon.begin(), action, { session_id: 'spoiled', work_dir: '/work/1', ...report });
    await wake();
    const claim = await daemon.claim();
    expect([claim.prior_session_id, claim.prior_work_dir, claim.prior_session_resume_unavailable]).toEqual([
      undefined,
      '/work/1',
      true,
    ]);
  });
});
