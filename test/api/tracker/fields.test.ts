import { describe, expect, it } from '@jest/globals';
import { assignedTo, useWorld } from '../../support/world.js';

const world = useWorld();

describe('labels', () => {
  it('are tidied, unique ignoring case, counted, and detached everywhere when deleted', async () => {
    const team = await world.team();
    const { owner } = team;
    const bug = await owner.post('/api/labels', { name: ' Ärger ', color: 'FF00aa' });
    expect(bug).toMatchObject({ name: 'Ärger', color: '#ff00aa', resource_type: 'issue' });
    expect(await owner.refusal('post', '/api/labels', { name: 'äRGER', color: '#000000' })).toMatchObject({
      status: 409,
    });
    const ofAgents = await owner.post('/api/labels', { name: 'Ärger', color: '000000', resource_type: 'agent' });

    const [first, second, third] = [
      await team.issue({ label_ids: [bug.id] }),
      await team.issue(),
      await team.issue({ label_ids: [bug.id] }),
    ];
    expect(first.labels).toMatchObject([{ id: bug.id, usage_count: 1 }]);
    const attach = (label) => owner.refusal('post', `/api/issues/${second.identifier}/labels`, { label_id: label.id });
    expect([await attach(bug), await attach(bug)]).toMatchObject(
      [1, 2].map(() => ({ issue_revision: 2, labels: [{ usage_count: 3 }] })),
    );
    expect(await attach(ofAgents)).toMatchObject({ status: 404 });
    await owner.delete(`/api/issues/${third.id}`);
    expect((await owner.delete(`/api/issues/${first.id}/labels/${bug.id}`)).labels).toEqual([]);
    expect((await owner.get('/api/labels')).labels).toMatchObject([{ usage_count: 1 }]);

    await owner.delete(`/api/labels/${bug.id}`);
    expect(await owner.get(`/api/issues/${second.id}`)).toMatchObject({ labels: [], revision: 3 });
    expect(await owner.get(`/api/issues/${second.id}/timeline`)).toHaveLength(1);
  });

  it.each([{ name: 'a\nb' }, { name: 'x'.repeat(33) }, { name: ' ' }, { color: 'red' }])(
    'refuse %j',
    async (fields) => {
      const { owner } = await world.team();
      expect(await owner.refusal('post', '/api/labels', { name: 'Bug', color: '000000', ...fields })).toMatchObject({
        status: 400,
        error: expect.stringContaining(Object.keys(fields)[0]),
      });
    },
  );
});

describe('metadata', () => {
  it('keeps every key when writers race, up to 50', async () => {
    const team = await world.team();
    const path = `/api/issues/${(await team.issue()).id}/metadata`;
    const keys = ['__proto__', 'constructor', ...Array.from({ length: 48 }, (_, i) => `key.${i}`)];
    await Promise.all(keys.map((key, value) => team.owner.put(`${path}/${key}`, { value })));
    expect(new Map(Object.entries((await team.owner.get(path)).metadata))).toEqual(
      new Map(keys.map((key, i) => [key, i])),
    );
    expect(await team.owner.refusal('put', `${path}/more`, { value: 1 })).toMatchObject({
      status: 400,
      error: expect.stringContaining('50'),
    });
    expect((await team.owner.put(`${path}/key.0`, { value: false })).metadata['key.0']).toBe(false);
    expect((await team.owner.delete(`${path}/missing`)).issue_revision).toBe(52);
  });

  it.each([
    ['1st', 'a'],
    ['k', null],
    ['k', []],
    ['k', {}],
    ['k', 'x'.repeat(8190)],
  ])('refuses %s = %.10s', async (key, value) => {
    const team = await world.team();
    expect(
      await team.owner.refusal('put', `/api/issues/${(await team.issue()).id}/metadata/${key}`, { value }),
    ).toMatchObject({ status: 400 });
  });
});

describe('properties', () => {
  it.each([
    ['text', 'Hello', 'x'.repeat(2001)],
    ['number', 1.5, '1.5'],
    ['date', '2027-02-28', '2027-02-30'],
    ['checkbox', false, 'false'],
    ['url', 'https://example.com/a', 'javascript:alert(1)'],
  ])('of type %s check their value', async (type, good, bad) => {
    const team = await world.team();
    const { id } = await team.owner.post('/api/properties', { name: 'Field', type });
    const path = `/api/issues/${(await team.issue()).id}/properties/${id}`;
    expect((await team.owner.put(path, { value: good })).properties).toEqual({ [id]: good });
    expect(await team.owner.refusal('put', path, { value: bad })).toMatchObject({
      status: 400,
      error: expect.stringContaining('Field'),
    });
    expect((await team.owner.delete(path)).properties).toEqual({});
  });

  it('keep an option that is in use, and their values once archived', async () => {
    const team = await world.team();
    const { owner } = team;
    const { id, config } = await owner.post('/api/properties', {
      name: 'Area',
      type: 'multi_select',
      config: { options: [{ name: 'API' }, { name: 'CLI' }] },
    });
    const [api, cli] = config.options;
    const issue = await team.issue();
    await owner.put(`/api/issues/${issue.id}/properties/${id}`, { value: [api.id, api.id] });
    expect(await owner.refusal('patch', `/api/properties/${id}`, { config: { options: [cli] } })).toMatchObject({
      status: 409,
    });
    expect(await owner.patch(`/api/properties/${id}`, { config: { options: [api] }, archived: true })).toMatchObject({
      usage_count: 1,
      archived: true,
    });
    expect(await owner.refusal('put', `/api/issues/${issue.id}/properties/${id}`, { value: [api.id] })).toMatchObject({
      status: 400,
    });
    expect((await owner.get(`/api/issues/${issue.id}`)).properties).toEqual({ [id]: [api.id] });
    expect([
      (await owner.get('/api/properties')).total,
      (await owner.get('/api/properties?include_archived=true')).total,
    ]).toEqual([0, 1]);
  });

  it('name only members, and number 20 at most', async () => {
    const team = await world.team();
    const made = await Promise.all(
      Array.from({ length: 22 }, (_, i) =>
        team.owner.refusal('post', '/api/properties', { name: `P${i}`, type: 'actor' }),
      ),
    );
    expect(made.filter(({ status }) => status === 201)).toHaveLength(20);
    const path = `/api/issues/${(await team.issue()).id}/properties/${made.find(({ id }) => id).id}`;
    expect(await team.owner.refusal('put', path, { value: `member:${team.owner.id}` })).toMatchObject({ status: 200 });
    expect(await team.owner.refusal('put', path, { value: `member:${(await world.person()).id}` })).toMatchObject({
      status: 400,
    });
  });
});

describe('a custom status', () => {
  it('behaves as its category', async () => {
    const team = await world.team();
    for (const [name, category] of [
      ['Some Day', 'backlog'],
      ['Ready', 'todo'],
      ['Shipped', 'done'],
    ])
      await team.owner.post('/api/issue-statuses', { name, category });
    const issue = await team.issueFor(await team.agent(), { title: 'Twin', status: 'some_day' });
    expect(issue).toMatchObject({ status: 'some_day', status_category: 'backlog' });
    await team.update(issue, { status: 'backlog' });
    await team.update(issue, { status: 'some_day' });
    expect(await team.tasks(issue)).toEqual([]);
    expect(
      (await team.owner.post('/api/issues/preview-trigger', { issue_ids: [issue.id], status: 'ready' })).total_count,
    ).toBe(1);
    await team.update(issue, { status: 'ready' });
    expect((await team.daemon.begin()).issue_statuses).toContainEqual({
      key: 'ready',
      name: 'Ready',
      category: 'todo',
    });

    await team.update(issue, { status: 'shipped' });
    expect((await team.issue({ title: 'Twin' })).number).toBe(2);
    expect((await team.owner.get('/api/issues?status_category=done')).total).toBe(1);
  });

  it('stays on its issues once archived, and cannot take a built-in name or key', async () => {
    const team = await world.team();
    const { owner } = team;
    const qa = await owner.post('/api/issue-statuses', { name: 'QA', category: 'in_review' });
    const issue = await team.issue({ status: 'qa' });
    await owner.patch(`/api/issue-statuses/${qa.id}`, { archived: true });
    expect(await team.update(issue, { status: 'qa', ...assignedTo(owner, 'member') })).toMatchObject({ status: 'qa' });
    expect(await owner.refusal('post', '/api/issues', { title: 'New', status: 'qa' })).toMatchObject({ status: 400 });
    for (const clash of [
      { name: 'qa', key: 'other' },
      { name: 'Other', key: 'qa' },
      { name: 'DONE', key: 'other' },
      { name: 'Other', key: 'done' },
    ])
      expect(await owner.refusal('post', '/api/issue-statuses', { ...clash, category: 'done' })).toMatchObject({
        status: 409,
      });
    const { statuses } = await owner.get('/api/issue-statuses');
    expect(statuses).toHaveLength(7);
    expect(await owner.refusal('patch', `/api/issue-statuses/${statuses[0].id}`, { name: 'Later' })).toMatchObject({
      status: 400,
    });
  });
});
