import { describe, expect, it } from '@jest/globals';
import { caughtUp, Watcher } from '../../support/watcher.js';
import { useWorld } from '../../support/world.js';

const world = useWorld();

describe('signing in', () => {
  it.each(['', 'workspace_id=nope', 'workspace_slug=acme&after=-1', 'workspace_slug=%00'])(
    'refuses the handshake ?%s',
    (query) => expect(Watcher.open(world.server.url, query)).rejects.toThrow('400'),
  );

  it('takes a slug, frames sent without waiting, and frames that it does not know', async () => {
    const team = await world.team();
    const watcher = await Watcher.open(
      world.server.url,
      `workspace_slug=${team.workspace.slug.toUpperCase()}&client_os=linux`,
    );
    watcher.send('auth', { token: team.owner.token });
    watcher.socket.send('not JSON');
    watcher.send('dance');
    watcher.send('ping');
    await watcher.first('pong');
    expect(watcher.frames.filter(({ part }) => part === undefined)).toEqual([
      { type: 'auth_ack', seq: expect.any(Number) },
      { type: 'pong' },
    ]);
  });

  it('says why it refuses, and closes', async () => {
    const [team, outsider] = [await world.team(), await world.person()];
    await team.issueFor(await team.agent());
    const run = await team.daemon.begin();
    for (const [type, payload, query, error] of [
      ['auth', { token: 'mul_wrong' }, '', /not valid/],
      ['auth', { token: outsider.token }, '', /workspace not found/],
      ['auth', { token: run.auth_token }, '', /needs a person/],
      ['auth', {}, '', /token is required/],
      ['auth', { token: team.owner.token }, '&after=1000000', /past this workspace's last event/],
      ['ping', undefined, '', /first frame must be/],
    ] as const) {
      const watcher = await Watcher.open(world.server.url, `workspace_id=${team.id}${query}`);
      watcher.send(type, payload);
      expect(await watcher.closed).toBe(1008);
      expect(watcher.frames).toEqual([{ error: expect.stringMatching(error) }]);
    }
  });
});

describe('losing access', () => {
  it('closes on removal, on revocation and with the workspace', async () => {
    const team = await world.team();
    const member = await team.member();
    const spare = await team.owner.post('/api/tokens', { name: 'Spare' });
    const [removed, revoked, owner] = await Promise.all(
      [member, { ...team.owner, token: spare.token }, team.owner].map((person) => Watcher.of(person)),
    );

    const { id } = (await team.owner.get(`/api/workspaces/${team.id}/members`)).find(
      ({ user_id }) => user_id === member.id,
    );
    await team.owner.delete(`/api/workspaces/${team.id}/members/${id}`);
    await team.issue({ title: 'After the removal' });
    expect(await removed.closed).toBe(1008);
    const farewell = { member_id: id, user_id: member.id, workspace_id: team.id };
    expect(removed.payloads('member:removed')).toEqual([farewell]);
    expect(removed.payloads('issue:created')).toEqual([]);
    expect(await owner.first('member:removed')).toEqual(farewell);

    await team.owner.delete(`/api/tokens/${spare.id}`);
    expect(await revoked.closed).toBe(1008);

    await team.owner.delete(`/api/workspaces/${team.id}`);
    expect(await owner.closed).toBe(1008);
    expect(owner.payloads('workspace:deleted')).toEqual([{ workspace_id: team.id }]);
  });

  it('closes when a token expires, of which there is no hint', async () => {
    const team = await world.team();
    const { token } = await team.owner.post('/api/tokens', { name: 'Brief', expires_in_days: 1 });
    const watcher = await Watcher.of({ ...team.owner, token });
    await world.advanceClock(86_401);
    expect(await watcher.closed).toBe(1008);
  });

  it('stops showing private agents to an admin who is demoted', async () => {
    const team = await world.team();
    const admin = await team.member('admin');
    const watcher = await Watcher.of(admin);
    const agent = await team.agent({ visibility: 'private' });
    await watcher.first('agent:created');
    const { id } = (await team.owner.get(`/api/workspaces/${team.id}/members`)).find(
      ({ user_id }) => user_id === admin.id,
    );
    await team.owner.patch(`/api/workspaces/${team.id}/members/${id}`, { role: 'member' });
    await team.owner.put(`/api/agents/${agent.id}`, { instructions: 'Secret plans' });
    await caughtUp(team, watcher);
    expect(watcher.payloads('member:updated')).toMatchObject([{ member: { id, role: 'member' } }]);
    expect(watcher.payloads('agent:status')).toEqual([]);
  });
});

describe('subscriptions', () => {
  it('keeps personal frames after leaving the workspace scope, and refuses the scopes of others', async () => {
    const team = await world.team();
    const member = await team.member();
    const watcher = await Watcher.of(member);
    watcher.send('subscribe', { scope: 'user', id: team.owner.id });
    watcher.send('subscribe', { scope: 'planet', id: 'earth' });
    watcher.send('unsubscribe', { scope: 'workspace', id: team.id });
    expect(await watcher.first('unsubscribe_ack')).toEqual({ scope: 'workspace', id: team.id });
    expect(watcher.payloads('subscribe_error')).toEqual([
      { scope: 'user', id: team.owner.id, error: expect.stringContaining('only its own') },
      { scope: 'planet', id: 'earth', error: expect.stringContaining('scope must be') },
    ]);

    await team.issue({ assignee_type: 'member', assignee_id: member.id });
    await watcher.first('inbox:new');
    watcher.send('subscribe', { scope: 'workspace', id: team.id });
    await watcher.first('subscribe_ack');
    await caughtUp(team, watcher);
    expect(watcher.events.map(({ type }) => type)).toEqual(['inbox:new', 'skill:created']);
  });
});
