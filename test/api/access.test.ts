import { describe, expect, it } from '@jest/globals';
import { useWorld } from '../support/world.js';

const world = useWorld();
const DAY = 86_400;

describe('tokens', () => {
  it('refuses a missing, malformed or unknown token', async () => {
    for (const authorization of ['', 'Basic abc', 'Bearer mul_nope', 'Bearer mat_nope']) {
      expect(await world.anonymous.with({ authorization }).refusal('get', '/api/me')).toMatchObject({ status: 401 });
    }
  });

  it('shows a new token once, stores only its hash, and ends it the moment it is revoked', async () => {
    const person = await world.person();
    const created = await person.post('/api/tokens', { name: 'CI' });
    expect(created.token).toMatch(/^mul_[0-9a-f]{40}$/);
    expect(created.token_prefix).toBe(created.token.slice(0, 12));
    expect(
      JSON.stringify([
        await person.get('/api/tokens'),
        await world.sql('TABLE personal_tokens'),
        await world.sql('TABLE events'),
      ]),
    ).not.toContain(created.token);

    expect((await person.as(created.token).get('/api/me')).email).toBe(person.email);
    await person.delete(`/api/tokens/${created.id}`);
    expect(await person.as(created.token).refusal('get', '/api/me')).toMatchObject({ status: 401 });
  });

  it("does not let one person revoke another's token", async () => {
    const [person, other] = [await world.person(), await world.person()];
    const created = await person.post('/api/tokens', { name: 'CI' });
    await other.delete(`/api/tokens/${created.id}`);
    expect((await person.as(created.token).get('/api/me')).id).toBe(person.id);
  });

  it('renews a token only in its last week, and refuses one that has expired', async () => {
    const person = await world.person();
    const [kept, left] = await Promise.all(
      ['kept', 'left'].map(async (name) =>
        person.as((await person.post('/api/tokens', { name, expires_in_days: 10 })).token),
      ),
    );
    expect(await person.post('/api/tokens/current/renew')).toEqual({ expires_at: '', renewed: false });
    expect((await kept.post('/api/tokens/current/renew')).renewed).toBe(false);
    await world.advanceClock(4 * DAY);
    expect((await kept.post('/api/tokens/current/renew')).renewed).toBe(true);
    await world.advanceClock(7 * DAY);
    expect((await kept.get('/api/me')).id).toBe(person.id);
    expect(await left.refusal('get', '/api/me')).toMatchObject({ status: 401 });
  });
});

describe('profiles', () => {
  it('changes only the fields given', async () => {
    const person = await world.person();
    await person.patch('/api/me', { name: 'Grace', timezone: 'Europe/Paris' });
    expect(await person.patch('/api/me', { profile_description: 'Terse.' })).toMatchObject({
      name: 'Grace',
      timezone: 'Europe/Paris',
      profile_description: 'Terse.',
    });
    expect(await person.refusal('patch', '/api/me', { timezone: 'Mars/Base' })).toMatchObject({
      status: 400,
      error: expect.stringContaining('timezone'),
    });
  });
});

describe('workspaces', () => {
  it('makes its creator the owner, and derives the prefix from the slug', async () => {
    const person = await world.person();
    const workspace = await person.post('/api/workspaces', { name: 'X', slug: 'a-b-c-d-e' });
    expect(workspace.issue_prefix).toBe('ABCD');
    expect(await person.get('/api/workspaces')).toEqual([workspace]);
    expect(await person.get(`/api/workspaces/${workspace.id}/members`)).toMatchObject([
      { user_id: person.id, role: 'owner' },
    ]);
    expect(await person.refusal('post', '/api/workspaces', { name: 'Y', slug: 'a-b-c-d-e' })).toMatchObject({
      status: 409,
    });
  });

  it.each(['api', 'two--hyphens', '-edge', 'with space', ''])('refuses the slug "%s"', async (slug) => {
    expect(await (await world.person()).refusal('post', '/api/workspaces', { name: 'X', slug })).toMatchObject({
      status: 400,
      error: expect.stringContaining('slug'),
    });
  });

  it('is chosen by slug or id, in the query or a header, and is unknown to outsiders', async () => {
    const { id, workspace, owner } = await world.team();
    const bare = owner.with({ 'x-workspace-id': '' });
    await bare.get(`/api/issues?workspace_id=${id}`);
    await bare.get(`/api/issues?workspace_slug=${workspace.slug}&workspace_id=ignored`);
    await bare.with({ 'x-workspace-slug': workspace.slug }).get('/api/issues');
    expect(await bare.refusal('get', '/api/issues')).toMatchObject({ status: 400 });
    expect(await bare.refusal('get', '/api/issues?workspace_id=nope')).toMatchObject({ status: 400 });
    expect(await (await world.person()).refusal('get', `/api/issues?workspace_id=${id}`)).toEqual({
      status: 404,
      error: 'workspace not found',
    });
  });

  it('renames every issue when its prefix changes, which only an admin may do', async () => {
    const team = await world.team();
    const issue = await team.issue();
    expect(
      await (await team.member()).refusal('patch', `/api/workspaces/${team.id}`, { issue_prefix: 'NEW' }),
    ).toMatchObject({ status: 403 });
    await (await team.member('admin')).patch(`/api/workspaces/${team.id}`, { issue_prefix: 'new' });
    expect(await team.owner.get('/api/issues/new-1')).toMatchObject({ id: issue.id, identifier: 'NEW-1' });
    expect(await team.owner.refusal('get', `/api/issues/${issue.identifier}`)).toMatchObject({ status: 404 });
  });
});

describe('invitations', () => {
  async function invited() {
    const [team, guest] = [await world.team(), await world.person()];
    const path = `/api/workspaces/${team.id}/members`;
    const invitation = await team.owner.post(path, { email: ` ${guest.email.toUpperCase()} `, role: 'admin' });
    return { team, guest, path, answer: `/api/invitations/${invitation.id}` };
  }

  it('lets the invited person join once, and nobody else', async () => {
    const { team, guest, path, answer } = await invited();
    expect(await guest.get('/api/invitations')).toMatchObject([{ workspace_name: 'Acme', status: 'pending' }]);
    expect(await team.owner.refusal('post', path, { email: guest.email })).toMatchObject({ status: 409 });
    expect(await (await world.person()).refusal('post', `${answer}/accept`)).toMatchObject({ status: 403 });
    expect(await guest.post(`${answer}/accept`)).toMatchObject({ user_id: guest.id, role: 'admin' });
    expect(await guest.refusal('post', `${answer}/accept`)).toMatchObject({ status: 400 });
    expect(await team.owner.refusal('post', path, { email: guest.email })).toMatchObject({ status: 409 });
  });

  it('cannot be accepted once declined, and cannot make an owner', async () => {
    const { team, guest, path, answer } = await invited();
    await guest.post(`${answer}/decline`);
    expect(await guest.refusal('post', `${answer}/accept`)).toMatchObject({ status: 400 });
    expect(await team.owner.refusal('post', path, { email: guest.email, role: 'owner' })).toMatchObject({
      status: 400,
    });
  });

  it('expires after seven days, and can then be sent again', async () => {
    const { team, guest, path, answer } = await invited();
    await world.advanceClock(7 * DAY + 1);
    expect(await guest.get('/api/invitations')).toEqual([]);
    expect(await guest.refusal('post', `${answer}/accept`)).toMatchObject({ status: 410 });
    expect(await team.owner.post(path, { email: guest.email })).toMatchObject({ status: 'pending' });
  });
});

describe('roles', () => {
  it('let only an owner make or unmake an owner, and never leave a workspace without one', async () => {
    const team = await world.team();
    const admin = await team.member('admin');
    const base = `/api/workspaces/${team.id}`;
    const [first, second] = (await admin.get(`${base}/members`)).map(({ id }) => `${base}/members/${id}`);
    expect(await admin.refusal('patch', second, { role: 'owner' })).toMatchObject({ status: 403 });
    expect(await admin.refusal('delete', first)).toMatchObject({ status: 403 });
    expect(await team.owner.refusal('patch', first, { role: 'member' })).toMatchObject({ status: 400 });

    await team.owner.patch(second, { role: 'owner' });
    const answers = await Promise.all([team.owner, admin].map((owner) => owner.send('post', `${base}/leave`)));
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([204, 400]);
  });
});
