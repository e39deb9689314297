import { beforeEach, describe, expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { mention, useWorld, type Team } from '../support/world.js';

const world = useWorld();
let team: Team;

beforeEach(async () => {
  team = await world.team();
});

const times = <T>(count: number, make: (i: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const post = (reference, body, client = team.owner) => client.send('post', `/api/issues/${reference}/comments`, body);

describe('comments that arrive together', () => {
  it('share a commit', async () => {
    const issues = await times(12, () => team.issue());
    await eventually(async () => {
      const ids = (await times(12, (i) => team.comment(issues[i], 'Hello'))).map(({ id }) => id);
      const commits = await world.sql('SELECT DISTINCT xmin::text FROM comments WHERE id = ANY($1)', ids);
      expect(commits.length).toBeLessThan(ids.length);
    });
  });

  it('each get their own answer, and are stored once, when some are refused or repeated', async () => {
    const [issues, theirs] = [await times(8, () => team.issue()), await (await world.team()).issue()];
    const keyed = team.owner.with({ 'idempotency-key': 'once' }) as typeof team.owner;
    const answers = await Promise.all([
      ...issues.slice(0, 6).map((issue) => post(issue.id, { content: issue.title })),
      post(theirs.id, { content: 'Not ours' }),
      post(issues[6].id, { content: 'No such parent', parent_id: theirs.id }),
      post(issues[7].id, { content: 'Keyed' }, keyed),
      post(issues[7].id, { content: 'Keyed' }, keyed),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201, 201, 201, 201, 404, 400, 201, 201]);
    const stored = await times(8, async (i) => (await team.comments(issues[i])).map(({ content }) => content));
    expect(stored).toEqual([...issues.slice(0, 6).map(({ title }) => [title]), [], ['Keyed']]);
  });

  it('on one issue have a revision and a time each, however they name it', async () => {
    const issue = await team.issue();
    const names = [issue.id, issue.id.toUpperCase(), issue.identifier];
    const answers = await times(12, (i) => post(names[i % 3], { content: `Number ${i}` }));
    expect(new Set(answers.map(({ body }) => body.issue_revision)).size).toBe(12);
    expect(
      await world.sql('SELECT DISTINCT created_at::text FROM comments WHERE issue_id = $1', issue.id),
    ).toHaveLength(12);
  });

  it('are not held up by one whose issue is locked', async () => {
    const [stuck, ...others] = await times(6, () => team.issue());
    const release = await world.hold('SELECT FROM issues WHERE id = $1 FOR UPDATE', stuck.id);
    const waiting = team.comment(stuck, 'Waits');
    await Promise.all(others.map((issue) => team.comment(issue, 'Passes')));
    expect(await team.comments(stuck)).toEqual([]);
    await release();
    expect(await waiting).toMatchObject({ content: 'Waits' });
    expect(await team.comments(stuck)).toHaveLength(1);
  });
});

describe('reports that arrive together', () => {
  it("from several people's daemons reach only each daemon's own task", async () => {
    const runs = await times(6, async () => {
      const own = await world.team();
      const issue = await own.issueFor(await own.agent());
      return { own, issue };
    });
    const tasks = await times(6, (i) => runs[i].own.daemon.claim());
    expect(tasks.map((task) => task.issue_id)).toEqual(runs.map(({ issue }) => issue.id));

    const lines = (content) => ({ messages: [{ seq: 1, type: 'text', content }] });
    for (const [action, bodyOf] of [
      ['start', () => ({})],
      ['messages', lines],
      ['complete', (output) => ({ output })],
    ] as const) {
      const send = (by, i, text) =>
        runs[by].own.daemon.api.send('post', `/api/daemon/tasks/${tasks[i].id}/${action}`, bodyOf(text));
      const [strangers, owners] = await Promise.all([
        times(6, (i) => send((i + 1) % 6, i, 'Forged')),
        times(6, (i) => send(i, i, `Run ${i}`)),
      ]);
      expect([...strangers, ...owners].map(({ status }) => status)).toEqual([
        ...Array(6).fill(404),
        ...Array(6).fill(200),
      ]);
    }
    for (const [i, { own, issue }] of runs.entries()) {
      expect(await own.owner.get(`/api/tasks/${tasks[i].id}/messages`)).toMatchObject([{ content: `Run ${i}` }]);
      expect(await own.comments(issue)).toMatchObject([{ content: `Run ${i}` }]);
    }
  });

  it('end several runs on one issue, each with its own reply', async () => {
    const [workers, issue] = [await times(5, () => team.worker()), await team.issue()];
    await team.comment(issue, workers.map((worker) => mention(worker)).join(' '));
    const tasks = await times(5, (i) => workers[i].daemon.begin());
    await times(5, (i) => workers[i].daemon.complete(tasks[i], workers[i].name));
    const replies = (await team.comments(issue)).slice(1).map(({ content }) => content);
    expect([replies.length, new Set(replies)]).toEqual([5, new Set(workers.map(({ name }) => name))]);
  });

  it("claim no more of an agent's tasks than it has places, through both routes", async () => {
    const agent = await team.agent({ max_concurrent_tasks: 2 });
    await times(6, () => team.issueFor(agent));
    const { daemon } = team;
    const byRuntime = async () => (await daemon.api.post(`/api/daemon/runtimes/${daemon.runtimeId}/tasks/claim`)).task;
    const claimed = await times(10, (i) => (i % 2 ? daemon.claim() : byRuntime()));
    expect(new Set(claimed.flatMap((task) => task?.id ?? [])).size).toBe(2);
    expect(claimed.filter(Boolean)).toHaveLength(2);
  });
});
