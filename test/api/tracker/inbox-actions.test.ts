import { describe, expect, it } from '@jest/globals';
import { mention, useWorld } from '../../support/world.js';

const world = useWorld();

const typesIn = async (person, path = '/api/inbox') => (await person.get(path)).map(({ type }) => type);

describe('the inbox', () => {
  it('archives by issue, reads by item, and does either in bulk', async () => {
    const team = await world.team();
    const [{ owner }, member] = [team, await team.member()];
    const [open, closed] = [await team.issue(), await team.issue({ status: 'done' })];
    for (const issue of [open, open, closed]) await team.comment(issue, 'News', undefined, member);
    const [, newest] = await owner.get('/api/inbox');
    const sweep = async (action: string) => (await owner.post(`/api/inbox/${action}`)).count;

    expect(await owner.post(`/api/inbox/${newest.id}/archive`)).toMatchObject({ archived: true, read: false });
    expect(await owner.get('/api/inbox/archived')).toHaveLength(2);
    await owner.post(`/api/inbox/${newest.id}/unarchive`);
    await owner.post(`/api/inbox/${newest.id}/read`);
    expect(await owner.get('/api/inbox/unread-summary')).toEqual([{ workspace_id: team.id, count: 2 }]);
    expect([
      await sweep('archive-all-read'),
      await sweep('mark-all-read'),
      await sweep('archive-completed'),
      await sweep('archive-all'),
    ]).toEqual([2, 1, 1, 0]);
    expect(await owner.post(`/api/inbox/${newest.id}/unread`)).toMatchObject({ archived: true, read: false });
    expect(await member.refusal('post', `/api/inbox/${newest.id}/unarchive`)).toMatchObject({ status: 404 });
  });

  it('makes no item of a muted group, and falls back to one that is not', async () => {
    const team = await world.team();
    const [{ owner }, member, issue] = [team, await team.member(), await team.issue()];
    const path = '/api/notification-preferences';
    await owner.put(path, { preferences: { mentions: 'muted' } });
    await team.comment(issue, mention(owner, 'member'), undefined, member);
    expect((await owner.patch(path, { preferences: { comments: 'muted' } })).preferences).toEqual({
      mentions: 'muted',
      comments: 'muted',
    });
    await team.comment(issue, mention(owner, 'member'), undefined, member);
    await owner.put(path, { preferences: {} });
    await team.comment(issue, mention(owner, 'member'), undefined, member);
    expect(await typesIn(owner)).toEqual(['mentioned', 'new_comment']);
    for (const preferences of [{ gossip: 'muted' }, { comments: 'off' }])
      expect(await owner.refusal('put', path, { preferences })).toMatchObject({ status: 400 });
  });

  it('archives failures once the issue is delivered', async () => {
    const team = await world.team();
    const issue = await team.issueFor(await team.agent());
    await team.daemon.fail(await team.daemon.begin());
    await team.update(issue, { status: 'blocked' });
    expect(await typesIn(team.owner)).toEqual(['task_failed']);
    await team.update(issue, { status: 'in_review' });
    expect([await typesIn(team.owner), await typesIn(team.owner, '/api/inbox/archived')]).toEqual([
      [],
      ['task_failed'],
    ]);
  });
});

it('leaving a subtree covers its present issues, and those that a run files under it later', async () => {
  const team = await world.team();
  const top = await team.issueFor(await team.agent());
  const { api } = await team.daemon.begin();
  const follows = async ({ id }) =>
    (await team.owner.get(`/api/issues/${id}/subscribers`)).some(({ user_id }) => user_id === team.owner.id);
  const child = await team.issue({ parent_issue_id: top.id }, api);
  expect(await follows(child)).toBe(true);
  await team.owner.post(`/api/issues/${top.id}/unsubscribe/subtree`);
  const later = await team.issue({ parent_issue_id: child.id }, api);
  const issues = [top, child, later, await team.issue({ parent_issue_id: later.id }, api), await team.issue({}, api)];
  expect(await Promise.all(issues.map(follows))).toEqual([false, false, false, false, true]);
});
