import { beforeAll, describe, expect, it } from '@jest/globals';
import { assignedTo, useWorld } from '../../support/world.js';

const world = useWorld();

const titles = ({ issues }) => issues.map(({ title }) => title[0]).join('');

describe('the list of issues', () => {
  let team, ids;

  beforeAll(async () => {
    team = await world.team();
    const { owner } = team;
    const [member, agent] = [await team.member(), await team.agent()];
    const label = await owner.post('/api/labels', { name: 'Bug', color: '000000' });
    const project = await owner.post('/api/projects', { title: 'Launch' });
    const size = await owner.post('/api/properties', { name: 'Size', type: 'number' });
    const a = await team.issue({
      title: 'a Login page',
      priority: 'low',
      project_id: project.id,
      due_date: '2027-05-01',
      ...assignedTo(member, 'member'),
    });
    const b = await team.issueFor(agent, {
      title: 'B 100% logout',
      priority: 'urgent',
      label_ids: [label.id],
      due_date: '2027-04-01',
    });
    await team.issue({ title: 'c child', status: 'done', parent_issue_id: b.id }, member);
    await owner.delete(`/api/issues/${(await team.issue()).id}`);
    await owner.put(`/api/issues/${b.id}/properties/${size.id}`, { value: 9 });
    await owner.put(`/api/issues/${a.id}/properties/${size.id}`, { value: 10 });
    await owner.put(`/api/issues/${a.id}/metadata/pr`, { value: 7 });
    ids = {
      a: a.id,
      b: b.id,
      label: label.id,
      project: project.id,
      size: size.id,
      member: member.id,
      agent: agent.id,
      owner: owner.id,
    };
  });

  const filled = (query: string) =>
    Object.fromEntries(query.split('&').map((pair) => pair.replace(/<(\w+)>/g, (_slot, name) => ids[name]).split('=')));

  it.each([
    ['sort=position&direction=desc', 'Bca'],
    ['status=done', 'c'],
    ['status=done&statuses=todo,nonsense', 'Ba'],
    ['priorities=low,urgent&status_category=todo', 'Ba'],
    ['assignee_ids=<member>,<agent>', 'Ba'],
    ['assignee_types=agent', 'B'],
    ['assignee_filters=member:<member>&include_no_assignee=true', 'ca'],
    ['include_no_assignee=true', 'c'],
    ['creator_filters=member:<member>', 'c'],
    ['creator_id=<owner>', 'Ba'],
    ['project_id=<project>', 'a'],
    ['include_no_project=true', 'Bc'],
    ['label_ids=<label>', 'B'],
    ['ids=<a>', 'a'],
    ['ids=', ''],
    ['involves_user_id=<owner>', 'B'],
    ['metadata={"pr":7}', 'a'],
    ['metadata={"pr":"7"}', ''],
    ['properties={"<size>":["9",3]}', 'B'],
    ['date_field=created_at&date_start=2000-01-01T00:00:00Z&date_end=2001-01-01T00:00:00Z', ''],
    ['q=PAGE log', 'a'],
    ['q=%', 'B'],
    ['q=3', 'c'],
    ['top_level_only=true&scheduled=true', 'Ba'],
    ['open_only=true&limit=1', 'Ba'],
    ['sort=title', 'aBc'],
    ['sort=priority', 'Bac'],
    ['sort=status&direction=desc', 'cBa'],
    ['sort=due_date&direction=desc', 'aBc'],
    ['sort=last_activity', 'aBc'],
    ['sort=property:<size>', 'Bac'],
  ])('with %s is %s', async (query, expected) => {
    const page = await team.owner.get(`/api/issues?${new URLSearchParams(filled(query))}`);
    expect([titles(page), page.total]).toEqual([expected, expected.length]);
    expect(await team.owner.post('/api/issues/query', filled(query))).toEqual(page);
  });

  it.each([
    'sort=size',
    'direction=up',
    'metadata=[',
    'properties={"a":1}',
    'ids=12',
    'assignee_filters=<member>',
    'date_field=created_at',
  ])('refuses %s', async (query) => {
    expect(await team.owner.refusal('post', '/api/issues/query', filled(query))).toMatchObject({
      status: 400,
      error: expect.stringContaining(query.split('=')[0]),
    });
  });

  it('shows sub-issues and their progress', async () => {
    expect(titles(await team.owner.get(`/api/issues/${ids.b}/children`))).toBe('c');
    expect(titles(await team.owner.get(`/api/issues/children?parent_ids=${ids.a},${ids.b}`))).toBe('c');
    expect((await team.owner.get('/api/issues/child-progress')).progress).toMatchObject([
      { parent_issue_id: ids.b, total: 1, done: 1 },
    ]);
  });
});

describe('paging, when every timestamp is the same', () => {
  it('returns each row once, by every cursor and offset', async () => {
    const team = await world.team();
    const member = await team.member();
    const [{ clock }] = await world.sql(`SELECT pg_get_functiondef('clock_now'::regproc) AS clock`);
    await world.sql(
      `CREATE OR REPLACE FUNCTION clock_now() RETURNS timestamptz LANGUAGE sql STABLE AS $$SELECT '${new Date().toISOString()}'::timestamptz$$`,
    );
    const times = (make) => Promise.all(Array.from({ length: 11 }, make));
    const issues = await times(() =>
      team.issue({ title: 'Same', allow_duplicate: true, ...assignedTo(member, 'member') }),
    );
    const roots = await times(() => team.comment(issues[0], 'Root'));
    const replies = await times(() => team.comment(issues[0], 'Reply', roots[0]));
    await world.sql(clock);
    const idsOf = (rows) => rows.map(({ id }) => id).sort();

    async function byOffset(client, path: string) {
      const pages = await Promise.all(
        Array.from({ length: 12 }, (_, i) => client.get(`${path}&limit=3&offset=${3 * i}`)),
      );
      return idsOf(pages.flatMap((page) => page.issues ?? page));
    }
    for (const sort of [
      'position',
      'title',
      'created_at',
      'updated_at',
      'start_date',
      'due_date',
      'last_activity',
      'status',
      'priority',
    ])
      expect(await byOffset(team.owner, `/api/issues?sort=${sort}`)).toEqual(idsOf(issues));
    expect(await byOffset(team.owner, '/api/issues/search?q=same')).toEqual(idsOf(issues));
    expect(await byOffset(member, '/api/inbox?')).toEqual(idsOf(await member.get('/api/inbox')));

    async function byCursor(query: string, cursor = '') {
      const { body, headers } = await team.owner.send('get', `/api/issues/${issues[0].id}/comments?${query}${cursor}`);
      const before = headers['x-multica-next-before'];
      return before
        ? [...body, ...(await byCursor(query, `&before=${before}&before-id=${headers['x-multica-next-before-id']}`))]
        : body;
    }
    expect(idsOf(await byCursor('recent=3'))).toEqual(idsOf([...roots, ...replies]));
    expect(idsOf((await byCursor(`thread=${roots[0].id}&tail=3`)).filter((comment) => comment.parent_id))).toEqual(
      idsOf(replies),
    );
  });
});

describe('a move', () => {
  it('puts the issue between its neighbours, even when no number lies between them', async () => {
    const team = await world.team();
    const [d, c, b, a] = [
      await team.issue({ title: 'd' }),
      await team.issue({ title: 'c' }),
      await team.issue({ title: 'b' }),
      await team.issue({ title: 'a' }),
    ];
    async function move(issue, before, after) {
      await team.owner.post(`/api/issues/${issue.id}/move`, {
        before_id: before?.id ?? null,
        after_id: after?.id ?? null,
      });
      return titles(await team.owner.get('/api/issues'));
    }
    expect([await move(a, c, d), await move(d, null, b), await move(d, a, null)]).toEqual(['bcad', 'dbca', 'bcad']);
    await team.owner.post('/api/issues/batch-update', {
      issue_ids: [a.id, b.id, c.id, d.id],
      updates: { position: 1 },
    });
    expect(await move(d, a, b)).toBe('adbc');
    for (const body of [
      { before_id: null },
      { before_id: null, after_id: null, title: 'x' },
      { before_id: a.id, after_id: null },
    ])
      expect(await team.owner.refusal('post', `/api/issues/${a.id}/move`, body)).toMatchObject({ status: 400 });
  });
});

it('refuses a text that was edited from a stale copy', async () => {
  const team = await world.team();
  const issue = await team.issue({ title: 'One' });
  await team.update(issue, { title: 'Two', title_base: 'One', description_base: '' });
  expect(
    await team.owner.refusal('put', `/api/issues/${issue.id}`, { title: 'Three', title_base: 'One' }),
  ).toMatchObject({ status: 409, code: 'revision_conflict' });
});
