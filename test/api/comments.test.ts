import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it } from '@jest/globals';
import { useWorld, type Team } from '../support/world.js';

const world = useWorld();
const texts = (comments) => comments.map((comment) => comment.content);

describe('comments', () => {
  let team: Team;
  let issue, a, a1, b;

  beforeAll(async () => {
    team = await world.team();
    issue = await team.issue();
    a = await team.comment(issue, 'a');
    a1 = await team.comment(issue, 'a1', a);
    b = await team.comment(issue, 'b');
    await team.comment(issue, 'c');
    await world.advanceClock(10);
    await team.comment(issue, 'a2', a1);
    await team.comment(issue, 'a3', a);
  });

  async function page(query: string) {
    const { body, headers } = await team.owner.send('get', `/api/issues/${issue.id}/comments?${query}`);
    const before = headers['x-multica-next-before'];
    return {
      texts: texts(body),
      next: before && `${query.split('&before')[0]}&before=${before}&before_id=${headers['x-multica-next-before-id']}`,
    };
  }

  it('come oldest first, and keep their true parent', async () => {
    const comments = await team.comments(issue);
    expect(texts(comments)).toEqual(['a', 'a1', 'b', 'c', 'a2', 'a3']);
    expect(comments[4]).toMatchObject({
      parent_id: a1.id,
      author_type: 'member',
      author_id: team.owner.id,
      type: 'comment',
    });
  });

  it('are read as a thread from any comment in it', async () => {
    expect((await page(`thread=${a1.id}`)).texts).toEqual(['a', 'a1', 'a2', 'a3']);
    expect((await page(`thread=${a.id}&tail=0`)).texts).toEqual(['a']);
    expect(
      await team.owner.refusal('get', `/api/issues/${(await team.issue()).id}/comments?thread=${a.id}`),
    ).toMatchObject({ status: 404 });
  });

  it("page through a thread's replies, repeating its root", async () => {
    const first = await page(`thread=${a.id}&tail=2`);
    expect(first.texts).toEqual(['a', 'a2', 'a3']);
    expect(await page(first.next)).toEqual({ texts: ['a', 'a1'], next: undefined });
  });

  it('page through whole threads, the liveliest last', async () => {
    const first = await page('recent=2');
    expect(first.texts).toEqual(['c', 'a', 'a1', 'a2', 'a3']);
    expect(await page(first.next)).toEqual({ texts: ['b'], next: undefined });
  });

  it('can be limited to those after a time, or to roots', async () => {
    const since = new Date(Date.parse(b.created_at) + 5000).toISOString();
    expect((await page(`since=${since}`)).texts).toEqual(['a2', 'a3']);
    expect(await page(`thread=${a.id}&tail=1&since=${since}`)).toMatchObject({ texts: ['a', 'a3'] });
    expect((await team.comments(issue, '?roots_only=true')).map((root) => [root.content, root.reply_count])).toEqual([
      ['a', 3],
      ['b', 0],
      ['c', 0],
    ]);
  });

  it('can be cut to 200 whole characters', async () => {
    const other = await team.issue();
    await team.comment(other, '😀'.repeat(201));
    expect(await team.comments(other, '?summary=true')).toMatchObject([
      { content: `${'😀'.repeat(200)}…`, content_truncated: true },
    ]);
  });

  it.each([
    'tail=1',
    'recent=0',
    `thread=${randomUUID()}&recent=1`,
    'roots_only=true&recent=1',
    'roots_only=yes',
    'since=yesterday',
    'recent=1&before=2027-01-01T00:00:00Z',
    'thread=nope',
  ])('refuse the query %s', async (query) => {
    expect(await team.owner.refusal('get', `/api/issues/${issue.id}/comments?${query}`)).toMatchObject({ status: 400 });
  });

  it("refuse blank text, the platform's own types, and a parent on another issue", async () => {
    const path = `/api/issues/${(await team.issue()).id}/comments`;
    for (const body of [{ content: ' \n' }, { content: 'x', type: 'system' }, { content: 'x', parent_id: a.id }]) {
      expect(await team.owner.refusal('post', path, body)).toMatchObject({ status: 400 });
    }
  });

  it('stop at the newest 2,000, with the thread that this cuts made whole', async () => {
    const long = await team.issue();
    const [early, root] = [await team.comment(long, 'dropped'), await team.comment(long, 'root')];
    for (let batch = 0; batch < 100; batch++)
      await Promise.all(Array.from({ length: 20 }, () => team.comment(long, 'reply', root)));
    const { body, headers } = await team.owner.send('get', `/api/issues/${long.id}/comments`);
    expect([body.length, body[0].id, headers['x-comments-truncated']]).toEqual([2001, root.id, 'true']);
    expect(body.map((comment) => comment.id)).not.toContain(early.id);
  });
});
