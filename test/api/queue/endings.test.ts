import { beforeEach, describe, expect, it } from '@jest/globals';
import { eventually } from '../../support/scratch.js';
import { assignedTo, mention, useWorld, type Team } from '../../support/world.js';

const world = useWorld();
let team: Team;
let agent, daemon, issue;

beforeEach(async () => {
  team = await world.team();
  [agent, daemon, issue] = [await team.agent(), team.daemon, await team.issue()];
});

const wake = (parent?) => team.comment(issue, mention(agent), parent);
const statuses = async () => (await team.tasks(issue)).map((task) => task.status);
const actions = async () =>
  (await team.owner.get(`/api/issues/${issue.id}/timeline`)).flatMap((entry) => entry.action ?? []);
const rerun = (body?, client = team.owner) => client.post(`/api/issues/${issue.id}/rerun`, body);

describe('a failure', () => {
  it('that is final leaves a redacted notice under the trigger, tells subscribers, and returns the issue to todo', async () => {
    await team.update(issue, { ...assignedTo(agent), status: 'in_progress', suppress_run: true });
    const trigger = await wake();
    await daemon.report(await daemon.begin(), 'fail', { error: `401 for API_KEY=hunter2 ${mention(agent)}` });
    const [task] = await team.tasks(issue);
    expect(task).toMatchObject({
      failure_reason: 'agent_error.provider_auth_or_access',
      error: expect.stringContaining('API_KEY=[REDACTED'),
    });
    expect((await team.comments(issue)).slice(1)).toMatchObject([
      { type: 'system', author_id: agent.id, parent_id: trigger.id, content: expect.stringContaining(task.error) },
    ]);
    expect([await statuses(), (await team.owner.get(`/api/issues/${issue.id}`)).status]).toEqual([['failed'], 'todo']);
    expect(await team.owner.get('/api/inbox')).toContainEqual(
      expect.objectContaining({ type: 'task_failed', severity: 'action_required' }),
    );
  });

  it('leaves the status alone while another task is unfinished', async () => {
    await team.update(issue, { status: 'in_progress' });
    await Promise.all([wake(), wake()]);
    await daemon.fail(await daemon.begin());
    expect((await team.owner.get(`/api/issues/${issue.id}`)).status).toBe('in_progress');
  });

  it.each([
    ['Prompt is too long', 'agent_error.context_overflow'],
    ['I reached the iteration limit and could not finish.', 'iteration_limit'],
    [`I reached the iteration limit in the parser, and fixed it. ${'Details. '.repeat(40)}`, undefined],
  ])('can hide in a successful output: %.40s', async (output, reason) => {
    await wake();
    expect((await daemon.complete(await daemon.begin(), output)).failure_reason).toBe(reason);
  });

  it('cannot be reported for a task that was never claimed', async () => {
    await wake();
    await expect(daemon.fail((await team.tasks(issue))[0])).rejects.toThrow('400');
  });
});

describe('a retry', () => {
  it.each(['timeout', 'runtime_recovery', 'skill_bundle_unavailable', 'codex_semantic_inactivity'])(
    'follows %s once, with only a timeline entry',
    async (reason) => {
      await team.update(issue, { ...assignedTo(agent), priority: 'high', handoff_note: 'Note' });
      const first = await daemon.begin();
      await daemon.report(first, 'fail', { failure_reason: reason, session_id: 'session', work_dir: '/work' });
      expect([await team.comments(issue), await team.owner.get('/api/inbox'), (await actions()).at(-1)]).toEqual([
        [],
        [],
        'task_failed',
      ]);

      const second = await daemon.begin();
      expect(second).toMatchObject({
        attempt: 2,
        parent_task_id: first.id,
        priority: 3,
        handoff_note: 'Note',
        attribution: { ...first.attribution, retry_of_task_id: first.id },
      });
      expect(second.prior_work_dir).toBe(reason === 'codex_semantic_inactivity' ? undefined : '/work');
      await daemon.fail(second, reason);
      expect([await statuses(), (await team.comments(issue)).length]).toEqual([['failed', 'failed'], 1]);
    },
  );

  it.each(['idle_watchdog', 'sandbox_required', 'agent_error.provider_capacity_or_rate_limit', 'something_new'])(
    'does not follow %s',
    async (reason) => {
      await wake();
      await daemon.fail(await daemon.begin(), reason);
      expect(await statuses()).toEqual(['failed']);
    },
  );

  async function failNetworkTwice() {
    const root = await wake();
    for (let i = 0; i < 2; i++) await daemon.fail(await daemon.begin(), 'agent_error.provider_network');
    expect([await statuses(), await daemon.claimAll()]).toEqual([['failed', 'failed', 'deferred'], []]);
    return root;
  }

  it('follows a network failure twice, the second time after five seconds', async () => {
    await failNetworkTwice();
    await world.advanceClock(5);
    const third = await eventually(() => daemon.begin());
    expect(third).toMatchObject({ attempt: 3, max_attempts: 3 });
    await daemon.fail(third, 'agent_error.provider_network');
    expect(await statuses()).toEqual(['failed', 'failed', 'failed']);
  });

  it('that is deferred gives way to a newer task, which takes its comments', async () => {
    const root = await failNetworkTwice();
    const newer = await wake(root);
    expect(await statuses()).toEqual(['failed', 'failed', 'cancelled', 'queued']);
    expect(await daemon.claim()).toMatchObject({
      trigger_comment_id: newer.id,
      delivered_comment_ids: [root.id, newer.id],
    });
  });

  it('is not made when the slot is taken, and its comments pass to the task there', async () => {
    const root = await wake();
    const run = await daemon.begin();
    const newer = await wake(root);
    await daemon.fail(run, 'timeout');
    expect(await statuses()).toEqual(['failed', 'queued']);
    expect(await daemon.claim()).toMatchObject({
      attempt: 1,
      trigger_comment_id: newer.id,
      delivered_comment_ids: [root.id, newer.id],
    });
  });
});

describe('cancelling', () => {
  it('is immediate, pushed to the daemon, final and without a comment', async () => {
    await wake();
    const run = await daemon.begin();
    const { next, socket } = await daemon.listen();
    expect((await (await team.member()).post(`/api/issues/${issue.id}/tasks/${run.id}/cancel`)).status).toBe(
      'cancelled',
    );
    expect(await next('daemon:task_cancelled')).toEqual({ runtime_id: daemon.runtimeId, task_id: run.id });
    socket.close();

    expect(await run.api.refusal('get', '/api/issues')).toMatchObject({ status: 401 });
    await daemon.report(run, 'cancel-ack', { branch_name: 'agent/a/1' });
    const repeats = [
      await daemon.complete(run),
      await daemon.fail(run, 'timeout'),
      await team.owner.post(`/api/tasks/${run.id}/cancel`),
    ];
    expect(repeats).toMatchObject(Array(3).fill({ status: 'cancelled', branch_name: 'agent/a/1' }));
    expect([await statuses(), (await team.comments(issue)).length, await actions()]).toEqual([
      ['cancelled'],
      1,
      ['created', 'task_cancelled'],
    ]);
  });

  it('a task that was never claimed does not queue it again', async () => {
    await team.owner.post(`/api/tasks/${(await wake()).trigger_outcomes[0].task_id}/cancel`);
    await world.settled();
    expect(await statuses()).toEqual(['cancelled']);
  });

  it("all of an agent's tasks is for its owner or an admin", async () => {
    await Promise.all([wake(), wake()]);
    await daemon.claim();
    expect(await (await team.member()).refusal('post', `/api/agents/${agent.id}/cancel-tasks`)).toMatchObject({
      status: 403,
    });
    expect((await team.owner.get('/api/agent-task-snapshot')).length).toBe(2);
    expect(await team.owner.post(`/api/agents/${agent.id}/cancel-tasks`)).toEqual({ cancelled: 2 });
    expect(await team.owner.get(`/api/issues/${issue.id}/active-task`)).toEqual({ tasks: [] });
  });

  it("follows the removal of the runtime's owner, who loses all access and gets nothing back by rejoining", async () => {
    const leaver = await team.member();
    const [worker, shared] = [
      await team.worker({}, leaver),
      await team.agent({
        permission_mode: 'public_to',
        invocation_targets: [{ target_type: 'member', target_id: leaver.id }],
      }),
    ];
    await team.comment(issue, mention(worker), undefined, leaver);
    await team.comment(issue, 'For the inbox.');
    const run = await worker.daemon.begin();
    const { id } = (await team.owner.get(`/api/workspaces/${team.id}/members`)).find(
      ({ user_id }) => user_id === leaver.id,
    );
    await team.owner.delete(`/api/workspaces/${team.id}/members/${id}`);

    expect([
      await statuses(),
      (await run.api.send('get', '/api/issues')).status,
      (await leaver.send('get', '/api/issues')).status,
    ]).toEqual([['cancelled'], 401, 404]);
    await expect(worker.daemon.heartbeat()).rejects.toThrow('runtime not found');
    expect((await team.owner.get(`/api/agents/${worker.id}`)).archived_at).not.toBeNull();
    await leaver.post(
      `/api/invitations/${(await team.owner.post(`/api/workspaces/${team.id}/members`, { email: leaver.email })).id}/accept`,
    );
    expect([await leaver.get('/api/inbox'), (await leaver.send('get', `/api/agents/${shared.id}`)).status]).toEqual([
      [],
      403,
    ]);
    expect(await team.owner.get(`/api/issues/${issue.id}/subscribers`)).toMatchObject([{ user_id: team.owner.id }]);
  });

  it('follows the deletion of a runtime, which needs consent while agents use it', async () => {
    await wake();
    const path = `/api/runtimes/${daemon.runtimeId}`;
    expect(await team.owner.refusal('delete', path)).toMatchObject({
      status: 409,
      code: 'runtime_has_active_agents',
      active_agents: [{ id: agent.id }],
    });
    expect(
      await team.owner.post(`${path}/unbind-agents-and-delete`, { expected_active_agent_ids: [agent.id] }),
    ).toMatchObject({ agents_unbound: 1, tasks_cancelled: 1 });
    expect([await statuses(), (await team.owner.get(`/api/agents/${agent.id}`)).runtime_id]).toEqual([
      ['cancelled'],
      '',
    ]);
  });
});

describe('a rerun', () => {
  it('of a task has its agent, comments, workdir and session, for the person who asks', async () => {
    const root = await wake();
    const reply = await wake(root);
    const first = await daemon.begin();
    await daemon.report(first, 'complete', { session_id: 'session', work_dir: '/work' });
    await team.update(issue, { ...assignedTo(await team.agent()), suppress_run: true });
    const member = await team.member();
    await rerun({ task_id: first.id }, member);
    expect(await daemon.claim()).toMatchObject({
      agent_id: agent.id,
      delivered_comment_ids: [root.id, reply.id],
      prior_session_id: 'session',
      prior_work_dir: '/work',
      accountable_user_ids: [member.id],
      attribution: { source: 'direct_human', rerun_of_task_id: first.id },
    });
  });

  it('of an issue starts its assignee afresh, replacing a waiting task and leaving a running one', async () => {
    await expect(rerun()).rejects.toThrow('400');
    await team.update(issue, assignedTo(agent));
    const run = await daemon.begin();
    await rerun();
    await rerun();
    expect(await statuses()).toEqual(['running', 'cancelled', 'queued']);
    await daemon.report(run, 'complete', { session_id: 'session', work_dir: '/work' });
    expect(await daemon.claim()).not.toHaveProperty('prior_work_dir');
  });

  it('keeps the comments of the task that it replaces', async () => {
    const root = await wake();
    const first = await daemon.begin();
    await daemon.complete(first);
    const waiting = await wake(root);
    await rerun({ task_id: first.id });
    expect((await daemon.claim()).delivered_comment_ids.sort()).toEqual([root.id, waiting.id]);
  });

  it('changes nothing for someone who may not start the agent', async () => {
    await team.update(issue, assignedTo(await team.agent({ visibility: 'private' })));
    expect(await (await team.member('admin')).refusal('post', `/api/issues/${issue.id}/rerun`)).toMatchObject({
      status: 403,
      reason_code: 'invocation_not_allowed',
    });
    expect(await statuses()).toEqual(['queued']);
  });
});

describe('the reply guard', () => {
  it('holds a run to the comments that it was given on its own issue, and names the right one', async () => {
    const root = await team.comment(issue, '/note the root');
    const [older, trigger] = [await wake(root), await wake(root)];
    const run = await daemon.begin();
    for (const parent_id of [undefined, root.id]) {
      expect(
        await run.api.refusal('post', `/api/issues/${issue.id}/comments`, { content: 'Hi', parent_id }),
      ).toMatchObject({ status: 409, error: expect.stringContaining(trigger.id) });
    }
    for (const parent of [older, trigger]) await team.comment(issue, 'Hi', parent, run.api);
    expect((await team.comment(await team.issue(), 'Elsewhere', undefined, run.api)).parent_id).toBeNull();
  });
});

describe('redaction', () => {
  it('covers the transcript, the stored output and the fallback comment, and not what an agent posts itself', async () => {
    const secret = `ghp_${'a'.repeat(36)}`;
    await wake();
    const run = await daemon.begin();
    const messages = [
      { seq: 1, type: 'text', content: secret },
      { seq: 2, type: 'tool_use', input: { list: [{ command: `echo ${run.auth_token}` }] } },
      { seq: 3, type: 'tool_result', output: secret },
    ];
    await daemon.report(run, 'messages', { messages });
    expect((await team.comment(await team.issue(), secret, undefined, run.api)).content).toBe(secret);
    await daemon.complete(run, `Use ${secret}\0`);
    const stored = JSON.stringify([
      await team.owner.get(`/api/tasks/${run.id}/messages`),
      await team.tasks(issue),
      await team.comments(issue),
    ]);
    expect([stored.match(/ghp_|mat_/), stored.match(/\[REDACTED/g).length]).toEqual([null, 5]);
  });
});

describe('usage', () => {
  it('is replaced by a repeat, accepted after a failure, and summed by issue, day, agent, runtime and person', async () => {
    const member = await team.member();
    const report = (task, input_tokens: number, more = {}) =>
      daemon.report(task, 'usage', { usage: [{ model: 'm', input_tokens, output_tokens: 1, ...more }] });
    await wake();
    const first = await daemon.begin();
    await report(first, 5);
    await report(first, 10, { provider: 'Claude', cost_usd_ticks: 300 });
    await daemon.complete(first);
    await team.comment(issue, mention(agent), undefined, member);
    const second = await daemon.begin();
    await daemon.fail(second);
    await report(second, 7);

    const get = team.owner.get;
    expect(await get(`/api/issues/${issue.id}/usage`)).toMatchObject({
      total_input_tokens: 17,
      total_output_tokens: 2,
      cost_usd_ticks: 300,
      uncosted_input_tokens: 7,
      task_count: 2,
    });
    const runtime = `/api/runtimes/${daemon.runtimeId}`;
    for (const path of [
      '/api/dashboard/usage/daily?tz=Asia/Tokyo',
      '/api/dashboard/usage/by-agent',
      `${runtime}/usage`,
      `${runtime}/usage/by-agent`,
      `${runtime}/usage/by-hour`,
    ]) {
      const rows = await get(path);
      expect(rows.reduce((sum, row) => sum + row.input_tokens, 0)).toBe(17);
    }
    expect(await get('/api/dashboard/usage/by-person')).toContainEqual(
      expect.objectContaining({ user_id: member.id, provider: 'claude', input_tokens: 7 }),
    );
    expect(await get('/api/dashboard/agent-runtime')).toMatchObject([
      { agent_id: agent.id, task_count: 2, failed_count: 1 },
    ]);
    expect(await get('/api/dashboard/failures/by-agent')).toMatchObject([
      { failure_reason: '', task_count: 1 },
      { failure_reason: 'agent_error.unknown', task_count: 1 },
    ]);
    expect(await team.owner.refusal('get', '/api/dashboard/usage/daily?tz=Mars/Base')).toMatchObject({ status: 400 });

    await world.advanceClock(3 * 86_400);
    for (const path of ['usage/daily', 'runtime/daily', 'failures/daily'])
      expect(await get(`/api/dashboard/${path}?days=2`)).toEqual([]);
    expect(await get(`${runtime}/activity`)).not.toEqual([]);
  });
});
