import { describe, expect, it } from '@jest/globals';
import { useWorld } from '../../support/world.js';

const world = useWorld();

const contents = (comments) => comments.map(({ content }) => content).join(' ');

async function discussion() {
  const team = await world.team();
  const issue = await team.issue();
  const root = await team.comment(issue, 'root');
  const [first, second] = [await team.comment(issue, 'first', root), await team.comment(issue, 'second', root)];
  await team.comment(issue, 'other');
  return { team, issue, root, first, second, resolve: ({ id }) => team.owner.post(`/api/comments/${id}/resolve`) };
}

describe('a resolved thread', () => {
  it('has one mark, and folds to its root and conclusion', async () => {
    const { team, issue, root, first, resolve } = await discussion();
    expect(await resolve(root)).toEqual(await resolve(root));
    expect(await team.comments(issue, '?fold=true')).toMatchObject([
      { thread_resolved: true, folded_count: 2, resolved_by_id: team.owner.id },
      { content: 'other' },
    ]);
    await resolve(first);
    expect(await team.comments(issue, `?fold=true&thread=${first.id}`)).toMatchObject([
      { folded_count: 1, resolved_at: null },
      { content: 'first' },
    ]);
    await team.owner.delete(`/api/comments/${first.id}/resolve`);
    expect(contents(await team.comments(issue, '?fold=true'))).toBe('root first second other');
    expect(await team.owner.refusal('get', `/api/issues/${issue.id}/comments?fold=true&roots-only=true`)).toMatchObject(
      { status: 400 },
    );
  });

  it('is reopened by a reply at any depth, unless it was a reply that concluded it', async () => {
    const { team, issue, root, first, resolve } = await discussion();
    await resolve(root);
    const late = await team.comment(issue, 'late', first);
    await team.owner.delete(`/api/comments/${late.id}`);
    expect(contents(await team.comments(issue, '?fold=true'))).toBe('root first second other');
    await resolve(first);
    await team.comment(issue, 'later', root);
    expect(contents(await team.comments(issue, '?fold=true'))).toBe('root first other');
  });
});

it('a reaction counts once for each actor, tells the author, and goes with its comment', async () => {
  const { team, issue, first } = await discussion();
  const member = await team.member();
  const react = (path: string, emoji = '👍') => member.post(`/api/${path}/reactions`, { emoji });
  const reaction = await react(`comments/${first.id}`);
  expect(await react(`comments/${first.id}`)).toEqual(reaction);
  await react(`issues/${issue.id}`);
  await react(`issues/${issue.id}`, '🎉');
  await member.delete(`/api/issues/${issue.id}/reactions`, { emoji: '👍' });
  expect((await member.get(`/api/issues/${issue.id}`)).reactions).toMatchObject([{ emoji: '🎉', issue_id: issue.id }]);
  const { entries, target_index } = await member.get(`/api/issues/${issue.id}/timeline?around=${first.id}`);
  expect([target_index, entries[2].reactions]).toEqual([2, [reaction]]);
  expect((await team.owner.get('/api/inbox')).map(({ type }) => type)).toEqual(Array(3).fill('reaction_added'));
  await team.owner.delete(`/api/comments/${first.id}`);
  expect(await team.owner.get('/api/inbox')).toHaveLength(2);
});

describe("an issue's context", () => {
  it('is whole when it is small', async () => {
    const { team, issue, second } = await discussion();
    const [parent, child] = [await team.issue(), await team.issue({ parent_issue_id: issue.id })];
    await team.update(issue, { parent_issue_id: parent.id });
    await team.owner.put(`/api/issues/${issue.id}/metadata/pr`, { value: 7 });
    const context = await team.owner.get(`/api/issues/${issue.identifier}/context?thread=${second.id}`);
    expect(context).toMatchObject({
      issue: { metadata: { pr: 7 } },
      parent: { identifier: parent.identifier },
      children: [{ id: child.id }],
      omitted: [],
    });
    expect([contents(context.thread), contents(context.other_threads)]).toEqual(['root first second', 'other']);
  });

  it('keeps to its budget, keeps the comment that was named, and says how to get the rest', async () => {
    const { team, issue, root, first } = await discussion();
    const long = '"A line."\n'.repeat(5000);
    await team.update(issue, { description: long });
    await Promise.all(
      Array.from({ length: 120 }, () =>
        Promise.all([
          team.comment(issue, long, root),
          team.comment(issue, long),
          team.issue({ parent_issue_id: issue.id }),
        ]),
      ),
    );
    for (const budget of [4000, 24_000]) {
      const context = await team.owner.get(`/api/issues/${issue.id}/context?thread=${first.id}&budget=${budget}`);
      expect(JSON.stringify(context).length).toBeLessThanOrEqual(budget);
      expect(contents(context.thread)).toMatch(/^root first/);
      expect(context.omitted.map(({ command }) => command)).toEqual(
        expect.arrayContaining([
          `multica issue get ${issue.identifier}`,
          `multica issue children ${issue.identifier}`,
          expect.stringContaining(`--thread ${root.id}`),
          expect.stringContaining('--roots-only'),
        ]),
      );
    }
  });
});
