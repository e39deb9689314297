import { expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { mention, useWorld } from '../support/world.js';

const world = useWorld();
const KILLS = 4;

it('leaves every stored comment with its subscriber, inbox item and task, once each, after kill -9', async () => {
  const team = await world.team();
  const [agent, author] = [await team.agent(), await team.member()];
  const issues = await Promise.all(Array.from({ length: 600 }, () => team.issue()));
  await world.settled();
  const acknowledged = [];
  let [sent, caughtUnrelayed] = [0, 0];

  for (let kill = 1; kill <= KILLS; kill++) {
    const before = acknowledged.length;
    const writers = Array.from({ length: 16 }, async () => {
      for (;;) {
        const comment = await team
          .comment(issues[sent++ % issues.length], mention(agent), undefined, author)
          .catch(() => undefined);
        if (!comment) return;
        if (acknowledged.push(comment.id) === before + 25 * kill) await world.server.stop('SIGKILL');
      }
    });
    await Promise.all(writers);
    caughtUnrelayed += (
      await world.sql(`SELECT FROM outbox JOIN events USING (position) WHERE type = 'comment:created'`)
    ).length;
    await world.server.launch();
  }
  await world.settled();

  const comments = await world.sql(
    `SELECT c.id,
            (SELECT count(*)::int FROM agent_task_queue WHERE trigger_comment_id = c.id) AS tasks,
            (SELECT count(*)::int FROM inbox_items WHERE details ->> 'comment_id' = c.id::text) AS items,
            (SELECT count(*)::int FROM subscriptions WHERE issue_id = c.issue_id AND user_id = c.author_id) AS subscriptions,
            (SELECT count(*)::int FROM events WHERE stream_id = c.issue_id AND payload ->> 'reason' = 'commenter') AS subscribings
     FROM comments c`,
  );
  expect(caughtUnrelayed).toBeGreaterThan(0);
  expect(comments.map((comment) => comment.id)).toEqual(expect.arrayContaining(acknowledged));
  expect(comments).toEqual(comments.map(({ id }) => ({ id, tasks: 1, items: 1, subscriptions: 1, subscribings: 1 })));
});

it('finishes the requests in hand when it is asked to stop', async () => {
  const team = await world.team();
  const issue = await team.issue();
  const release = await world.holdRelay(team.id);
  const writing = team.comment(issue, 'In flight.');
  await eventually(async () => expect(await team.comments(issue)).toHaveLength(1));
  const stopping = world.server.stop();
  expect((await writing).content).toBe('In flight.');
  await release();
  expect((await stopping).exitCode).toBe(0);
  await world.server.launch();
});
