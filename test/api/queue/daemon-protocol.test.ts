import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it } from '@jest/globals';
import { Client } from '../../support/client.js';
import { eventually } from '../../support/scratch.js';
import { ServerProcess } from '../../support/server-process.js';
import { mention, useWorld, type Team } from '../../support/world.js';

const world = useWorld({ expectsErrors: true });
let team: Team;
let agent, daemon, runtime: string;

beforeEach(async () => {
  team = await world.team();
  [agent, daemon, runtime] = [await team.agent(), team.daemon, `/api/daemon/runtimes/${team.daemon.runtimeId}`];
});

it('claims over the socket, by the alias, and one runtime at a time', async () => {
  const issues = [await team.issueFor(agent), await team.issueFor(agent), await team.issueFor(agent)];
  const body = { daemon_id: daemon.id, runtime_ids: [daemon.runtimeId, randomUUID()], max_tasks: 1 };
  expect((await daemon.api.get(`${runtime}/tasks/pending`)).map((task) => task.issue_id)).toEqual(
    issues.map(({ id }) => id),
  );

  const { send, next, socket } = await daemon.listen();
  send('daemon:heartbeat', { runtime_id: daemon.runtimeId, supports_batch_import: true });
  expect((await next('daemon:heartbeat_ack')).server_capabilities).toContain('rpc-v1');
  const call = (method: string, request) => (
    send('daemon:rpc_request', { request_id: method, method, body: request }),
    next('daemon:rpc_response')
  );
  expect(await call('tasks.claim', body)).toMatchObject({
    request_id: 'tasks.claim',
    status: 200,
    body: { tasks: [{ issue_id: issues[0].id }] },
  });
  expect([(await call('tasks.other', body)).status, (await call('tasks.claim', {})).status]).toEqual([404, 400]);
  socket.close();

  expect((await daemon.api.post('/api/daemon/claim', { ...body, daemon_id: 'another' })).tasks).toEqual([]);
  expect((await daemon.api.post('/api/daemon/claim', body)).tasks).toMatchObject([{ issue_id: issues[1].id }]);
  expect((await daemon.api.post(`${runtime}/tasks/claim`)).task.issue_id).toBe(issues[2].id);
  expect(await daemon.api.post(`${runtime}/tasks/claim`)).toEqual({ task: null });
});

it("takes a run as the original's daemon sends it, with its empty strings and nulls", async () => {
  const registration = await daemon.api.post('/api/daemon/register', {
    workspace_id: team.id,
    daemon_id: daemon.id,
    legacy_daemon_ids: null,
    device_name: 'box',
    cli_version: 'v0.4.32',
    launched_by: '',
    runtimes: [{ name: 'Claude (box)', type: 'claude', version: '2.1.0', status: 'online', profile_id: '' }],
    failed_profiles: null,
  });
  expect(await daemon.api.get(`/api/daemon/workspaces/${team.id}/repos`)).toMatchObject({
    repos: [],
    repos_version: registration.repos_version,
  });
  await team.issueFor(agent);
  const task = await daemon.begin();
  expect(await daemon.report(task, 'progress', { summary: 'Launching', step: 1, total: 2 })).toEqual({ status: 'ok' });
  await daemon.report(task, 'messages', { messages: [{ seq: 1, type: 'text', content: 'Hi', tool: '', input: null }] });
  await daemon.report(task, 'usage', {
    usage: [
      { provider: '', model: 'm', input_tokens: 1, output_tokens: 0, cache_read_tokens: 0, cache_write_tokens: 0 },
    ],
  });
  expect(await daemon.api.get(`/api/daemon/tasks/${task.id}/messages?since=0`)).toMatchObject([{ content: 'Hi' }]);
  await expect(daemon.report(task, 'session', { session_id: '', work_dir: '' })).rejects.toThrow('400');
  const end = {
    output: 'Done',
    pr_url: '',
    session_id: '',
    work_dir: '',
    branch_name: '',
    session_rollout_missing: false,
    retired_session_id: '',
  };
  expect((await daemon.report(task, 'complete', end)).status).toBe('completed');
});

it('says "task not found" and "runtime not found" only for what is really gone', async () => {
  expect(await daemon.api.refusal('get', `/api/daemon/tasks/${randomUUID()}/status`)).toEqual({
    status: 404,
    error: 'task not found',
  });
  expect(await daemon.api.refusal('post', `/api/daemon/runtimes/${randomUUID()}/recover-orphans`)).toEqual({
    status: 404,
    error: 'runtime not found',
  });
  await world.sql('ALTER TABLE model_requests RENAME TO away');
  const broken = await daemon.api.refusal('post', '/api/daemon/heartbeat', { runtime_id: daemon.runtimeId });
  await world.sql('ALTER TABLE away RENAME TO model_requests');
  expect(broken).toEqual({ status: 500, error: expect.not.stringContaining('not found') });
});

it('recovers every active task of a runtime, and leaves the queued ones', async () => {
  await Promise.all([1, 2, 3, 4].map(() => team.issueFor(agent)));
  const [running, waiting] = await daemon.claimAll(3);
  await daemon.report(running, 'start');
  await daemon.report(waiting, 'wait-local-directory');
  expect(await daemon.api.post(`${runtime}/recover-orphans`)).toEqual({ orphaned: 3, retried: 3 });
  expect((await daemon.claimAll()).map((task) => task.attempt)).toEqual([1, 2, 2, 2]);
  expect(await daemon.api.post(`${runtime}/recover-orphans`)).toEqual({ orphaned: 4, retried: 1 });
});

it('answers the checks that come before a workdir is deleted', async () => {
  const [issue, unknown] = [await team.issueFor(agent), randomUUID()];
  const state = { status: 'todo', updated_at: issue.updated_at };
  expect(
    await daemon.api.post(`/api/daemon/workspaces/${team.id}/issues/gc-check`, { issue_ids: [issue.id, unknown] }),
  ).toEqual({
    issues: [
      { id: issue.id, found: true, ...state },
      { id: unknown, found: false },
    ],
  });
  expect(await daemon.api.get(`/api/daemon/issues/${issue.id}/gc-check`)).toEqual(state);
  expect(await daemon.api.get(`/api/daemon/tasks/${(await daemon.claim()).id}/gc-check`)).toEqual({
    status: 'dispatched',
    completed_at: null,
  });
});

it('passes a request for the list of models to the daemon, and its answer back', async () => {
  const { next, socket } = await daemon.listen();
  const path = `/api/runtimes/${daemon.runtimeId}/models`;
  const { id } = await team.owner.post(path);
  expect(await next('daemon:pending_work')).toEqual({ runtime_id: daemon.runtimeId, kind: 'model_list' });
  socket.close();
  expect([(await daemon.heartbeat()).pending_model_list, (await daemon.heartbeat()).pending_model_list]).toEqual([
    { id },
    undefined,
  ]);
  await daemon.api.post(`${runtime}/models/${id}/result`, {
    status: 'completed',
    models: [{ id: 'big', label: 'Big' }],
    supported: true,
    error: '',
  });
  expect(await team.owner.get(`${path}/${id}`)).toMatchObject({ status: 'completed', models: [{ id: 'big' }] });
  await daemon.goOffline();
  expect(await team.owner.refusal('post', path)).toMatchObject({ status: 503 });
});

it('wakes a daemon on another node, also once that node has lost and regained its LISTEN connection', async () => {
  const other = await ServerProcess.start(world.databaseUrl);
  try {
    const { next, socket } = await daemon.through(new Client(other.url, daemon.api.headers)).listen();
    const comment = await team.comment(await team.issue(), mention(agent));
    await next('daemon:task_available');
    expect((await daemon.claim()).trigger_comment_id).toBe(comment.id);

    const listeners = () =>
      world.sql(
        `SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'multica listener'`,
      );
    for (const { pid } of await listeners()) await world.sql('SELECT pg_terminate_backend($1, 5000)', pid);
    await next('daemon:task_available');
    await eventually(async () => expect(await listeners()).toHaveLength(2));
    await team.owner.post(`/api/tasks/${comment.trigger_outcomes[0].task_id}/cancel`);
    await next('daemon:task_cancelled');
    socket.close();
  } finally {
    await other.stop();
  }
});
