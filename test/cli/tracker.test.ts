import { expect, it } from '@jest/globals';
import { useCli } from '../support/signed-in-cli.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const cli = useCli(world);
const heading = (table: string) => table.split('\n')[0].split(/ {2,}/).join();
const titles = async (...flags: string[]) =>
  (await cli.json('issue', 'list', ...flags)).issues.map(({ title }) => title);

it('manages labels by name, and tells apart the short ids of those made together', async () => {
  const bug = await cli.json('label', 'create', '--name', 'bug', '--color', 'EF4444');
  await cli.json('label', 'create', '--name', 'chore', '--color', '#000000');
  const list = await cli.text('label', 'list');
  expect(heading(list)).toBe('ID,NAME,COLOR,CREATED');
  expect(await cli.json('label', 'get', /^(\S+) +bug/m.exec(list)[1])).toMatchObject({ id: bug.id, color: '#ef4444' });
  await cli.json('label', 'update', 'Bug', '--name', 'defect');

  const { identifier } = await cli.json('issue', 'create', '--title', 'Labelled', '--label', 'chore');
  expect(await cli.json('issue', 'label', 'add', identifier, 'defect')).toHaveLength(2);
  expect(await titles('--label', 'defect')).toEqual(['Labelled']);
  expect(await cli.json('issue', 'label', 'remove', identifier, 'chore')).toMatchObject([{ id: bug.id }]);
  expect(await cli.json('label', 'delete', 'defect')).toEqual({ id: bug.id, deleted: true });
  expect(await cli.json('issue', 'label', 'list', identifier)).toEqual([]);
});

it('keeps the type of metadata, and filters by it', async () => {
  const { identifier } = await cli.team.issue({ title: 'Tagged' });
  const set = (key: string, value: string, ...flags: string[]) =>
    cli.json('issue', 'metadata', 'set', identifier, '--key', key, '--value', value, ...flags);
  for (const [key, value] of Object.entries({
    pr: '42',
    ok: 'true',
    quoted: '"7"',
    list: '[1]',
    none: '',
    long: '12345678901234567890',
  }))
    await set(key, value);
  expect(await set('version', '1.10', '--type', 'string')).toEqual({
    pr: 42,
    ok: true,
    quoted: '7',
    list: '[1]',
    none: '',
    long: '12345678901234567890',
    version: '1.10',
  });
  expect(await cli.text('issue', 'metadata', 'get', identifier, '--key', 'quoted')).toBe('"7"');
  expect(await cli.text('issue', 'metadata', 'list', identifier)).toMatch(/^KEY +VALUE +TYPE[^]*ok +true +bool/);
  expect([await titles('--metadata', 'pr=42,ok=true'), await titles('--metadata', 'quoted=7')]).toEqual([
    ['Tagged'],
    [],
  ]);
  expect(await cli.json('issue', 'metadata', 'delete', identifier, '--key', 'pr')).not.toHaveProperty('pr');
  expect((await cli.run(['issue', 'metadata', 'get', identifier, '--key', 'pr'])).exitCode).toBe(1);
});

it('sets properties by the names of options and members, and keeps values when the options change', async () => {
  await cli.text(
    'property',
    'create',
    '--name',
    'Areas',
    '--type',
    'multi_select',
    '--option',
    'Web:#ef4444',
    '--option',
    'API: v2',
  );
  for (const type of ['actor', 'number', 'checkbox'])
    await cli.text('property', 'create', '--name', type, '--type', type);
  const { identifier } = await cli.team.issue();
  const set = (name: string, value: string) =>
    cli.run(['issue', 'property', 'set', identifier, '--name', name, '--value', value]);
  for (const [name, value] of Object.entries({
    areas: 'web, api: v2',
    actor: cli.team.owner.email,
    number: '1.5',
    checkbox: 'false',
  }))
    await set(name, value);
  expect((await set('Areas', 'Mobile')).stderr).toContain('Use one of Web, API: v2');

  await cli.text('property', 'update', 'Areas', '--option', 'Web', '--option', 'API: v2', '--option', 'Mobile');
  expect((await cli.json('property', 'get', 'Areas')).config.options).toMatchObject([{ color: '#ef4444' }, {}, {}]);
  await cli.text('property', 'archive', 'number');
  expect(await cli.json('issue', 'property', 'list', identifier)).toMatchObject([
    { name: 'Areas', display: 'Web, API: v2' },
    { value: `member:${cli.team.owner.id}`, display: expect.stringMatching(/^person/) },
    { value: 1.5, archived: true },
    { value: false },
  ]);
  expect(await cli.json('property', 'list')).toHaveLength(3);
  expect((await cli.json('property', 'unarchive', 'number')).archived).toBe(false);
  expect(await cli.json('issue', 'property', 'unset', identifier, '--name', 'Areas')).toEqual({ deleted: true });
});

it('defines a status, and reorders and sorts its column', async () => {
  await cli.text('status', 'create', '--name', 'In QA', '--key', 'qa', '--category', 'in_review');
  const keys: Record<string, string> = {};
  for (const title of ['d', 'c', 'b', 'a']) keys[title] = (await cli.team.issue({ title, status: 'qa' })).identifier;
  const reorder = async (title: string, ...flags: string[]) => {
    await cli.json('issue', 'reorder', keys[title], ...flags);
    return (await titles('--status', 'qa')).join('');
  };
  expect(await reorder('a', '--bottom')).toBe('bcda');
  expect(await reorder('d', '--top')).toBe('dbca');
  expect(await reorder('a', '--before', keys.b)).toBe('dabc');
  expect(await reorder('d', '--after', keys.b)).toBe('abdc');
  expect(await reorder('a', '--top')).toBe('abdc');
  expect((await cli.run(['issue', 'reorder', keys.a, '--after', (await cli.team.issue()).id])).stderr).toContain(
    'another column',
  );
  expect((await cli.json('issue', 'update', keys.a, '--position', '-1.5')).position).toBe(-1.5);
  expect((await titles('--status', 'qa', '--sort', 'title', '--direction', 'desc')).join('')).toBe('dcba');
  expect((await cli.run(['issue', 'list', '--direction', 'desc'])).exitCode).toBe(1);

  await cli.text('status', 'update', 'qa', '--name', 'With QA');
  expect(await cli.text('status', 'list')).toMatch(/qa +With QA +in_review/);
});

it('manages a project and its resources', async () => {
  const [shop, docs] = ['https://git.example.com/shop.git', 'https://git.example.com/docs.git'];
  const { id } = await cli.json(
    'project',
    'create',
    '--title',
    'Checkout',
    '--lead',
    cli.team.owner.email,
    '--repo',
    shop,
  );
  expect(await cli.text('project', 'list')).toMatch(
    /^ID +TITLE +STATUS +LEAD +CREATED\n\w{8} +Checkout +planned +member:/,
  );
  expect(await cli.run(['project', 'status', id.slice(0, 8), 'paused'])).toMatchObject({ exitCode: 0, stdout: '' });
  await cli.json('project', 'update', 'Checkout', '--lead', '', '--due-date', '2027-06-30');
  await cli.json('issue', 'create', '--title', 'In the project', '--project', 'checkout');
  expect(await titles('--project', 'Checkout')).toEqual(['In the project']);
  expect(await cli.json('project', 'get', id)).toMatchObject({ status: 'paused', lead_id: null, issue_count: 1 });

  await cli.json('project', 'resource', 'add', id, '--ref', JSON.stringify({ url: docs }), '--label', 'Docs');
  expect(await cli.json('project', 'resource', 'update', id, docs, '--ref', 'main', '--clear-label')).toMatchObject({
    resource_ref: { url: docs, ref: 'main' },
    label: null,
  });
  expect(await cli.text('project', 'resource', 'remove', id, shop)).toBe('');
  expect(await cli.text('project', 'resource', 'list', id)).toMatch(
    /^ID +TYPE +REF +LABEL\n\w{8} +github_repo +\S+docs.git$/,
  );
  expect(await cli.text('project', 'delete', 'Checkout')).toBe('');
  expect(await cli.json('project', 'list')).toEqual([]);
});

it('groups sub-issues by stage', async () => {
  const parent = await cli.team.issue();
  for (const fields of [{ stage: 10 }, { stage: 2, status: 'cancelled' }, { stage: 2 }, {}])
    await cli.team.issue({ parent_issue_id: parent.id, ...fields });
  expect(await cli.json('issue', 'children', parent.identifier)).toMatchObject({
    total: 4,
    stages: [
      { stage: 2, total: 2, done: 1 },
      { stage: 10, total: 1, done: 0 },
    ],
    unstaged: [{}],
  });
  expect(heading(await cli.text('issue', 'subissues', parent.id))).toBe('STAGE,KEY,TITLE,STATUS,PRIORITY,ASSIGNEE');
});

it('searches, filters the timeline, and deletes only when confirmed', async () => {
  const issue = await cli.team.issue();
  await cli.team.comment(issue, 'The 登录 page hangs');
  await cli.team.update(issue, { status: 'done' });
  await world.settled();
  expect(await cli.json('issue', 'search', '登录')).toMatchObject({ issues: [], total: 0 });
  expect(await cli.text('issue', 'search', '登录', '--include-closed')).toMatch(
    /^KEY +TITLE +STATUS +MATCH\n.*comment: The 登录/,
  );
  const timeline = (...flags: string[]) => cli.json('issue', 'timeline', issue.identifier, ...flags);
  expect(await timeline('--activity-only')).toMatchObject([{ action: 'created' }, { action: 'status_changed' }]);
  expect(await timeline('--tail', '1')).toEqual(await timeline('--action', 'status_changed'));
  expect(await timeline('--since', '2999-01-01T00:00:00Z')).toEqual([]);
  expect(await cli.text('issue', 'history', issue.id)).toMatch(/status_changed +member:\w+ +todo → done$/);
  expect(await cli.text('issue', 'pull-requests', issue.id)).toBe('NUMBER  STATE  TITLE  URL');
  expect(await cli.json('issue', 'prs', issue.id)).toEqual({ pull_requests: [] });

  expect(await cli.run(['issue', 'delete', issue.identifier])).toMatchObject({ exitCode: 1, stdout: '' });
  expect(await cli.json('issue', 'delete', issue.identifier, '--yes')).toEqual({ id: issue.id, deleted: true });
});

it('folds a resolved thread unless asked for all of it, and compacts comments', async () => {
  const issue = await cli.team.issue();
  const root = await cli.team.comment(issue, 'Which?');
  await cli.team.comment(issue, 'Maybe A', root);
  const answer = await cli.team.comment(issue, 'B', root);
  const list = (...flags: string[]) => cli.json('issue', 'comment', 'list', issue.identifier, ...flags);
  expect(
    Object.keys((await list('--compact'))[0])
      .sort()
      .join(),
  ).toBe('author_id,author_type,content,created_at,id,revision,type');
  await cli.json('issue', 'comment', 'resolve', answer.id);
  expect(await list()).toMatchObject([{ folded_count: 1 }, { content: 'B' }]);
  expect(await list('--full')).toHaveLength(3);
  expect((await cli.json('issue', 'comment', 'unresolve', answer.id)).resolved_at).toBeNull();
  expect(
    (await cli.run(['issue', 'comment', 'list', issue.id, '--before', root.created_at, '--before-id', root.id]))
      .exitCode,
  ).toBe(1);
});

it('adds and removes reactions and subscribers', async () => {
  const [issue, person] = [await cli.team.issue(), await cli.team.member()];
  const comment = await cli.team.comment(issue, 'Done');
  const counts = async () => [
    (await cli.json('issue', 'get', issue.id)).reactions?.length ?? 0,
    (await cli.team.comments(issue))[0].reactions.length,
  ];
  for (const [verb, count] of [
    ['add', 1],
    ['remove', 0],
  ] as const) {
    await cli.text('issue', 'reaction', verb, issue.identifier, '👍');
    await cli.text('issue', 'comment', 'reaction', verb, comment.id, '👍');
    expect(await counts()).toEqual([count, count]);
    expect(await cli.json('issue', 'subscriber', verb, issue.identifier, '--user', person.email)).toEqual({
      subscribed: count === 1,
    });
  }
});

it("gives an issue's context in one call, with commands that fetch what was left out", async () => {
  const parent = await cli.team.issue();
  const issue = await cli.team.issue({ parent_issue_id: parent.id, description: 'Long. '.repeat(1000) });
  const asked = await cli.team.comment(issue, 'Which?\nLEFT OUT', await cli.team.comment(issue, 'Root'));
  await cli.team.comment(issue, 'Aside');
  const command = ['issue', 'context', issue.identifier, '--thread', asked.id, '--budget', '6000'];
  const context = JSON.parse(await cli.text(...command));
  expect(context).toMatchObject({
    parent: { id: parent.id },
    thread: [{}, { id: asked.id }],
    other_threads: [{ content: 'Aside' }],
  });
  expect(JSON.parse(await cli.text(...context.omitted[0].command.split(' ').slice(1))).description).toBe(
    issue.description,
  );
  const headings = (await cli.text(...command, '--output', 'table')).match(/^[A-Z][A-Z -]+$/gm);
  expect(headings).toEqual(['DESCRIPTION', 'PARENT', 'THREAD', 'OTHER THREADS', 'LEFT OUT']);
});
