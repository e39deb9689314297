import { describe, expect, it } from '@jest/globals';
import { FakeDaemon } from '../support/fake-daemon.js';
import { useWorld } from '../support/world.js';

const world = useWorld();

describe('runtimes', () => {
  it('keep their ids across registrations, and follow a machine that changes its id', async () => {
    const { id, owner, daemon } = await world.team();
    const register = async (fields) =>
      (
        await owner.post('/api/daemon/register', {
          workspace_id: id,
          runtimes: [{ type: 'Claude', version: '2.1' }],
          ...fields,
        })
      ).runtimes;
    expect(await register({ daemon_id: daemon.id, confinement: 'confined' })).toMatchObject([
      {
        id: daemon.runtimeId,
        provider: 'claude',
        visibility: 'private',
        metadata: { version: '2.1', confinement: 'confined' },
      },
    ]);
    expect(await register({ daemon_id: 'new', legacy_daemon_ids: [daemon.id] })).toMatchObject([
      { id: daemon.runtimeId, daemon_id: 'new' },
    ]);
    expect(
      await owner.refusal('post', '/api/daemon/register', { workspace_id: id, daemon_id: 'x', runtimes: null }),
    ).toMatchObject({ status: 400 });
  });

  it("cannot be taken over by a member who knows the daemon's id", async () => {
    const team = await world.team();
    const member = await team.member();
    const { runtimes } = await member.post('/api/daemon/register', {
      workspace_id: team.id,
      daemon_id: team.daemon.id,
      runtimes: [{ type: 'claude' }],
    });
    expect(runtimes[0].id).not.toBe(team.daemon.runtimeId);

    await team.issueFor(await team.agent());
    expect(await team.daemon.through(member).claimAll()).toEqual([]);
    expect(await member.refusal('post', '/api/daemon/heartbeat', { runtime_id: team.daemon.runtimeId })).toEqual({
      status: 404,
      error: 'runtime not found',
    });
    const task = await team.daemon.claim();
    expect(await member.refusal('post', `/api/daemon/tasks/${task.id}/start`)).toEqual({
      status: 404,
      error: 'task not found',
    });
  });

  it('go offline on deregistering and online on the next heartbeat', async () => {
    const { owner, daemon } = await world.team();
    await daemon.goOffline();
    expect(await owner.get('/api/runtimes')).toMatchObject([{ status: 'offline' }]);
    await daemon.heartbeat();
    expect(await owner.get('/api/runtimes')).toMatchObject([{ status: 'online' }]);
  });

  it("take others' agents only once their owner makes them public", async () => {
    const team = await world.team();
    const admin = await team.member('admin');
    const [path, agent] = [
      `/api/runtimes/${team.daemon.runtimeId}`,
      { name: 'Ada', runtime_id: team.daemon.runtimeId },
    ];
    expect(await admin.refusal('post', '/api/agents', agent)).toMatchObject({ status: 403 });
    expect(await admin.refusal('patch', path, { visibility: 'public' })).toMatchObject({ status: 403 });
    await team.owner.patch(path, { visibility: 'public', custom_name: 'Build box' });
    expect(await admin.post('/api/agents', agent)).toMatchObject({ owner_id: admin.id });
  });

  it("lists a daemon's workspaces, and says when the list has not changed", async () => {
    const { id, daemon } = await world.team();
    const first = await daemon.api.send('get', '/api/daemon/workspaces');
    expect(first.body).toEqual([{ id, name: 'Acme' }]);
    expect(
      (await daemon.api.with({ 'if-none-match': first.headers.etag }).send('get', '/api/daemon/workspaces')).status,
    ).toBe(304);
  });
});

describe('agents', () => {
  it('are private by default: seen by their owner and admins, and started by their owner alone', async () => {
    const team = await world.team();
    const [author, other] = [await team.member(), await team.member()];
    const { runtimeId } = await FakeDaemon.register(author, team.id);
    const agent = await author.post('/api/agents', { name: 'Ada', runtime_id: runtimeId });
    expect(agent).toMatchObject({ permission_mode: 'private', max_concurrent_tasks: 6, status: 'idle' });

    expect(await other.get('/api/agents')).toEqual([]);
    expect(await other.refusal('get', `/api/agents/${agent.id}`)).toMatchObject({ status: 403 });
    expect(await team.owner.get('/api/agents')).toMatchObject([{ id: agent.id }]);
    expect(
      await team.owner.refusal('post', '/api/issues', { title: 'X', assignee_type: 'agent', assignee_id: agent.id }),
    ).toMatchObject({ status: 403 });
    expect(await team.owner.refusal('put', `/api/agents/${agent.id}`, { visibility: 'workspace' })).toMatchObject({
      status: 403,
    });
  });

  it('can be opened to listed members, and an empty list closes them again', async () => {
    const team = await world.team();
    const [listed, other] = [await team.member(), await team.member()];
    const agent = await team.agent({
      permission_mode: 'public_to',
      invocation_targets: [{ target_type: 'member', target_id: listed.id }],
    });
    expect([(await listed.get('/api/agents')).length, (await other.get('/api/agents')).length]).toEqual([1, 0]);
    expect(await team.owner.put(`/api/agents/${agent.id}`, { invocation_targets: [] })).toMatchObject({
      permission_mode: 'private',
    });
  });

  it('have unique names, also when they are long', async () => {
    const team = await world.team();
    const name = Array.from({ length: 1000 }, (_, i) => String.fromCodePoint(0x20000 + ((i * 7919) % 40_000))).join('');
    await team.agent({ name });
    expect(await team.owner.refusal('post', '/api/agents', { name, runtime_id: team.daemon.runtimeId })).toMatchObject({
      status: 409,
    });
  });

  it('keep their variables and MCP configuration encrypted, and give them only to the claim', async () => {
    const team = await world.team();
    const secrets = {
      custom_env: { KEY: 'hunter2', constructor: 'kept' },
      mcp_config: { mcpServers: { a: { command: 'swordfish' } } },
    };
    const agent = await team.agent(secrets);
    expect(agent).toMatchObject({ has_custom_env: true, custom_env_key_count: 2, mcp_config: secrets.mcp_config });
    const seen = await (await team.member()).get(`/api/agents/${agent.id}`);
    expect(seen).toMatchObject({ mcp_config: null, mcp_config_redacted: true });
    const stored = await world.sql(
      `SELECT encode(sealed_env || sealed_mcp_config, 'escape'), a::text FROM agents a UNION ALL SELECT '', e::text FROM events e`,
    );
    expect(JSON.stringify([seen, stored])).not.toMatch(/hunter2|swordfish/);
    expect(await team.owner.refusal('put', `/api/agents/${agent.id}`, { custom_env: {} })).toMatchObject({
      status: 400,
    });

    await team.issueFor(agent);
    expect((await team.daemon.claim()).agent).toMatchObject(secrets);
  });

  it('lose their unfinished tasks when archived, and get none back when restored', async () => {
    const team = await world.team();
    const agent = await team.agent();
    const [first, second] = [await team.issueFor(agent), await team.issueFor(agent)];
    const run = await team.daemon.begin();
    expect((await team.owner.get(`/api/agents/${agent.id}`)).status).toBe('working');

    await team.owner.post(`/api/agents/${agent.id}/archive`);
    expect(await team.owner.refusal('post', `/api/agents/${agent.id}/archive`)).toMatchObject({ status: 409 });
    expect(await run.api.refusal('get', `/api/issues/${first.id}`)).toMatchObject({ status: 401 });
    expect(await team.owner.get('/api/agents')).toEqual([]);
    await team.owner.post(`/api/agents/${agent.id}/restore`);
    expect([...(await team.tasks(first)), ...(await team.tasks(second))].map((task) => task.status)).toEqual([
      'cancelled',
      'cancelled',
    ]);
  });
});
