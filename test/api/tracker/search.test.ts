import { beforeAll, describe, expect, it } from '@jest/globals';
import { useWorld } from '../../support/world.js';

const world = useWorld();

const search = (team, q: string, more = '') => team.owner.get(`/api/issues/search?q=${encodeURIComponent(q)}${more}`);

describe('search', () => {
  let team;

  beforeAll(async () => {
    team = await world.team();
    const commented = await team.issue({ title: 'Crash on start' });
    await team.comment(commented, `${'Some words. '.repeat(30)}The Login form hangs.\n${'More words. '.repeat(30)}`);
    await team.issue({ title: 'Slow page', description: 'After login, 100% CPU in db_pool' });
    await team.issue({ title: 'Form for LOGIN' });
    await team.issue({ title: 'The login form', description: '1000 CPUs in db-pool, at C:\\temp' });
    await team.issue({ title: '修复登录页面', description: 'ログイン画面のＡＰＩ' });
    await team.issue({ title: 'Old login', status: 'done' });
    await team.issue({ title: 'Ошибка ÜBER go', description: '录登' });
    await (await world.team()).issue({ title: 'Login 登录 go' });
  });

  it.each([
    ['login', [4, 3, 2, 1]],
    ['login form', [4, 3, 1]],
    ['ogi', [4, 3, 2, 1]],
    ['crash hangs', [1]],
    ['crash cpu', []],
    ['登录', [5]],
    ['录', [5, 7]],
    ['画面 api', [5]],
    ['ｸﾞｲﾝ', [5]],
    ['ОШИБКА über', [7]],
    ['go', [7]],
    ['100%', [2]],
    ['%', [2]],
    ['db_pool', [2]],
    ['_', [2]],
    ['c:\\t', [4]],
    ["'; --", []],
    ['acme-3', [3]],
    ['#5', [5]],
    ['OTHER-3', []],
  ])('for %s finds %j', async (q, numbers) => {
    const { issues, total } = await search(team, q);
    expect([issues.map(({ number }) => number), total]).toEqual([numbers, numbers.length]);
  });

  it('says where it matched, and shows closed issues only when asked', async () => {
    const { issues } = await search(team, 'login', '&include_closed=true');
    expect(issues.map(({ match_source }) => match_source)).toEqual([
      'title',
      'title',
      'title',
      'description',
      'comment',
    ]);
    expect(issues[4].matched_snippet).toMatch(/^….{30,40}Login form hangs\. More.{80,120}…$/);
    expect(await search(team, 'login', '&offset=9')).toMatchObject({ issues: [], total: 4 });
  });

  it('forgets text that was edited or deleted', async () => {
    const own = await world.team();
    const issue = await own.issue({ title: 'Alpha', description: 'Bravo' });
    const [edited, deleted] = [await own.comment(issue, 'Charlie'), await own.comment(issue, 'Delta')];
    await own.update(issue, { title: 'Echo', description: '' });
    await own.owner.put(`/api/comments/${edited.id}`, { content: 'Foxtrot' });
    await own.owner.delete(`/api/comments/${deleted.id}`);
    const totals = await Promise.all(
      ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot'].map(async (q) => (await search(own, q)).total),
    );
    expect(totals).toEqual([0, 0, 0, 0, 1, 1]);
    await own.owner.delete(`/api/issues/${issue.id}`);
    expect(await world.sql('SELECT FROM search_texts WHERE issue_id = $1', issue.id)).toEqual([]);
  });

  it('stops counting at 1,000', async () => {
    const own = await world.team();
    for (let i = 0; i < 21; i++) await Promise.all(Array.from({ length: 48 }, () => own.issue()));
    expect(await search(own, 'issue', '&limit=500')).toMatchObject({ total: 1000, total_capped: true, limit: 50 });
  });

  it('finds projects, titles first', async () => {
    await team.owner.post('/api/projects', { title: 'Billing' });
    await team.owner.post('/api/projects', { title: 'Taxes', description: 'Part of billing' });
    await team.owner.post('/api/projects', { title: 'Old billing', status: 'completed' });
    expect((await team.owner.get('/api/projects/search?q=BILL')).projects).toMatchObject([
      { match_source: 'title' },
      { matched_snippet: 'Part of billing' },
    ]);
  });
});
