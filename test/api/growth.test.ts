import { beforeAll, expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { mention, useWorld, type Team } from '../support/world.js';

// Statements are planned once, and on a new server that happens while the tables are empty. A poor choice of index
// then makes each request read all that came before it. This counts the rows that are read, and times nothing.
const world = useWorld();
const SIZE = 1000;
let team: Team;
let agent, busy, follower;

async function oneOfEverything() {
  const issue = await team.issueFor(agent, { priority: 'urgent' });
  const run = await team.daemon.begin();
  await team.daemon.report(run, 'messages', { messages: [{ seq: 1, type: 'text', content: 'Hi' }] });
  const root = await team.comment(issue, `${mention(agent)} And this.`);
  await team.comment(issue, 'A reply.', root);
  await team.comment(busy, 'One more.');
  await run.api.put(`/api/issues/${issue.identifier}`, { status: 'in_progress' });
  await team.daemon.fail(run, 'timeout');
  for (let i = 0; i < 2; i++) await team.daemon.complete(await team.daemon.begin());
  await Promise.all([
    team.tasks(issue),
    team.comments(issue, `?thread=${root.id}&tail=30`),
    team.owner.get(`/api/tasks/${run.id}/messages`),
    team.owner.get(`/api/issues/${issue.id}/context?thread=${root.id}`),
    team.owner.post(`/api/comments/${root.id}/resolve`),
    team.owner.post(`/api/comments/${root.id}/reactions`, { emoji: '👍' }),
  ]);
  await world.settled();
}

/** A connection reports its counts at most once a second, unless it ends. */
async function tableCounts() {
  await world.server.stop();
  await eventually(async () =>
    expect(
      await world.sql(
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'multica'`,
      ),
    ).toEqual([]),
  );
  return world.sql(
    `SELECT relname, (seq_tup_read + idx_tup_fetch) / (seq_scan + idx_scan + 100.0) AS rows,
            seq_tup_read + idx_tup_fetch AS total FROM pg_stat_user_tables`,
  );
}

beforeAll(async () => {
  const tables = await world.sql('SELECT relname FROM pg_stat_user_tables');
  for (const { relname } of tables) await world.sql(`ALTER TABLE ${relname} SET (autovacuum_enabled = false)`);
  team = await world.team();
  [agent, busy] = [await team.agent(), await team.issue()];
  follower = await team.member();
  await follower.post(`/api/issues/${busy.id}/subscribe`, {});
});

it('reads a fixed number of rows for each request as the workspace and its queue grow', async () => {
  await oneOfEverything();
  for (let i = 0; i < SIZE / 20; i++) {
    await Promise.all(Array.from({ length: 20 }, () => [team.issueFor(agent), team.comment(busy, 'Filler.')]).flat());
  }
  for (let i = 0; i < 100; i++) await oneOfEverything();

  const counts = await tableCounts();
  await world.server.launch();
  // A look-up finds about one row, and a batch a few. One scan of the backlog in each round would add more.
  expect(counts.filter(({ relname, rows }) => Number(rows) > (relname === 'outbox' ? 12 : 4))).toEqual([]);
});

it('reads only a page of a long list, in any order, and counts no further than it is asked to', async () => {
  // Filters and searches are planned each time, from the statistics that autovacuum keeps.
  await world.sql('ANALYZE; SELECT pg_stat_reset()');
  const lists = ['status=todo', 'status=blocked', 'metadata={"pr":1}', `creator_id=${follower.id}`];
  const sorts = ['title', 'created_at&direction=desc', 'due_date', 'priority', 'status'].map((key) => `sort=${key}`);
  const pages = await Promise.all(
    [...lists, ...sorts].map((query) => follower.get(encodeURI(`/api/issues?limit=5&count_up_to=10&${query}`))),
  );
  expect(pages.map(({ issues }) => issues.length)).toEqual([5, 0, 0, 0, 5, 5, 5, 5, 5]);
  expect(pages[0]).toMatchObject({ total: 10, total_capped: true });

  await follower.get(encodeURI(`/api/issues/search?q=登录`));

  const [newest] = await follower.get('/api/inbox?limit=5');
  await follower.post(`/api/inbox/${newest.id}/read`);
  const [next] = await follower.get('/api/inbox?limit=5&unread=true');
  expect(await follower.get('/api/inbox?limit=2')).toMatchObject([{ id: newest.id, read: true }, { id: next.id }]);
  expect(await follower.get(`/api/inbox?id_prefix=${newest.id.slice(0, 30)}`)).toMatchObject([{ id: newest.id }]);
  expect(await follower.get('/api/inbox/unread-count?count_up_to=100')).toEqual({ count: 100 });

  const counts = await tableCounts();
  await world.server.launch();
  const lengthy = counts.filter(({ relname }) => ['issues', 'inbox_items', 'search_texts'].includes(relname));
  expect(lengthy.filter(({ total }) => Number(total) > SIZE / 2)).toEqual([]);
});

it('ranks an old issue first among more matches than it counts', async () => {
  await team.update(busy, { title: 'An issue sue' });
  const found = await team.owner.get('/api/issues/search?q=issue+sue&limit=2');
  expect(found).toMatchObject({
    total: 1000,
    total_capped: true,
    issues: [{ id: busy.id }, { match_source: 'title' }],
  });
});
