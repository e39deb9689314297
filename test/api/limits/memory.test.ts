// Input that is within every limit, and together is several times the server's heap.
import { beforeAll, describe, expect, it } from '@jest/globals';
import { chatOf } from '../../support/chat.js';
import { eventually } from '../../support/scratch.js';
import { Watcher } from '../../support/watcher.js';
import { mention, useWorld, type Team } from '../../support/world.js';
import { MiB, times } from './probes.js';

const world = useWorld({ env: { NODE_OPTIONS: '--max-old-space-size=256' } });
const COUNT = 16;
const READERS = 6;

/** One wide character doubles its size in memory. Dots give the search index nothing to do. */
const longText = (start: string) => `${start} —`.padEnd(MiB - 100, '.') + ' tail';

/** The answer, read while other clients have asked for the same and take none of it. */
async function readAtOnce(client, path: string) {
  const [first, ...others] = await Promise.all(
    times(READERS, () => fetch(client.url + path, { headers: client.headers })),
  );
  expect([first.status, first.headers.get('content-type')]).toEqual([200, 'application/json; charset=utf-8']);
  const answer = JSON.parse(await first.text());
  await Promise.all(others.map((other) => other.body.cancel()));
  return answer;
}

const countWhole = (items, field: string) =>
  items.filter((item) => item[field]?.length === MiB - 95 && item[field].endsWith(' tail')).length;

describe('issues and comments of 1 MiB, all sent at once', () => {
  let team: Team, agent, parent, root;

  beforeAll(async () => {
    team = await world.team();
    agent = await team.agent({ max_concurrent_tasks: 50 });
    parent = await team.issue();
    root = await team.comment(parent, 'Root');
    await Promise.all([
      ...times(COUNT, () => team.comment(parent, longText('reply'), root)),
      ...times(COUNT, () => team.issue({ description: longText('needle'), parent_issue_id: parent.id })),
    ]);
  });

  it('are listed whole', async () => {
    const [path, { owner }] = [`/api/issues/${parent.id}`, team];
    expect([
      countWhole(await readAtOnce(owner, `${path}/comments?thread=${root.id}`), 'content'),
      countWhole(await readAtOnce(owner, `${path}/timeline`), 'content'),
      countWhole((await readAtOnce(owner, '/api/issues')).issues, 'description'),
      countWhole((await readAtOnce(owner, `${path}/children`)).issues, 'description'),
    ]).toEqual(Array(4).fill(COUNT));
  });

  it('are searched, summed up and cut to a budget', async () => {
    const { issues } = await readAtOnce(team.owner, '/api/issues/search?q=tail&limit=50');
    expect(issues.filter(({ matched_snippet }) => matched_snippet.endsWith('. tail'))).toHaveLength(COUNT + 1);
    expect((await team.comments(parent, '?summary=true')).at(-1).content).toHaveLength(201);
    const { thread } = await readAtOnce(team.owner, `/api/issues/${parent.id}/context?thread=${root.id}`);
    expect(thread.at(-1).content.length).toBeGreaterThan(5000);
  });

  it('reach sockets and the feed', async () => {
    const watchers = await Promise.all(times(2, (i) => Watcher.of(team.owner, `&after=${i}`)));
    const page = await readAtOnce(team.owner, '/api/events?types=comment:created');
    expect(page.events.length).toBeGreaterThan(1);
    for (const watcher of watchers) {
      await eventually(() => expect(watcher.payloads('comment:created').length).toBe(COUNT + 1));
      await eventually(() => expect(watcher.payloads('issue:created').length).toBe(COUNT + 1));
      watcher.socket.close();
    }
  });

  it('keep their descriptions through a batch update', async () => {
    const issue_ids = (await world.sql('SELECT id FROM issues WHERE parent_issue_id = $1', parent.id)).map(
      ({ id }) => id,
    );
    await team.owner.post('/api/issues/batch-update', { issue_ids, updates: { priority: 'high' } });
    expect(countWhole([await team.owner.get(`/api/issues/${issue_ids[0]}`)], 'description')).toBe(1);
  });

  it('are claimed a few at a time', async () => {
    const issues = await Promise.all(times(12, () => team.issue()));
    await Promise.all(issues.map((issue) => team.comment(issue, longText(mention(agent)))));
    await world.settled();
    const claims = [await team.daemon.claimAll(), await team.daemon.claimAll()];
    expect(claims.map((tasks) => countWhole(tasks, 'trigger_comment_content'))).toEqual([9, 3]);
  });
});

it('stores a transcript of long messages, and gives it whole', async () => {
  const team = await world.team();
  const chat = await chatOf(team, team.owner, await team.agent());
  await chat.send(longText('question'));
  const task = await team.daemon.begin();
  const watcher = await Watcher.of(team.owner);
  watcher.send('subscribe', { scope: 'task', id: task.id, after: 0 });
  await watcher.first('subscribe_ack');
  const messages = times(12, (i) => ({ seq: i + 1, type: 'text', content: longText('step') }));
  await team.daemon.report(task, 'messages', { messages });
  expect(countWhole(await readAtOnce(team.owner, `/api/tasks/${task.id}/messages`), 'content')).toBe(12);
  await eventually(() => expect(new Set(watcher.payloads('task:message').map(({ seq }) => seq)).size).toBe(12));
  watcher.socket.close();
  expect(countWhole((await task.api.get('/api/chat/history')).messages, 'text')).toBe(1);

  await team.daemon.complete(task, 'TOKEN=a '.repeat(MiB / 2));
  const [question, reply] = await chat.messages();
  expect([countWhole([question], 'content'), Math.ceil(reply.content.length / MiB)]).toEqual([1, 1]);
});

it('takes many bodies at once that are dense with objects, from callers whom it then turns away', async () => {
  const body = `{"x":[${'{},'.repeat(120_000)}{}]}`;
  const answers = await Promise.all(times(30, () => fetch(`${world.server.url}/api/issues`, { method: 'POST', body })));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([401]));
});

it('finds the mention in text that is all markup', async () => {
  const team = await world.team();
  const agent = await team.agent();
  const cells = `${'|'.repeat(1000)}\n`;
  const table = `${cells}|${'-|'.repeat(999)}\n${cells.repeat(1000)}`;
  const { trigger_outcomes } = await team.comment(await team.issue(), `${table}\n${mention(agent)}`);
  expect(trigger_outcomes).toMatchObject([{ status: 'queued' }]);
});
