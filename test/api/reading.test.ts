import { expect, it } from '@jest/globals';
import { mention, useWorld } from '../support/world.js';
import { setStage } from './triggers/stage.js';

const world = useWorld();

it("gives the chain from a person's comment through each agent, without the name of a private one", async () => {
  const s = await setStage(world);
  const first = await s.runOf(s.P, s.N);
  const handover = await s.say(first.api, `${mention(s.B)} please review`);
  const second = await s.B.daemon.begin();

  const chain = await s.N.get(`/api/tasks/${second.id}/chain`);
  expect(chain).toMatchObject({
    person_id: s.N.id,
    steps: [
      { task_id: first.id, agent_name: 'P', comment: { id: first.trigger.id, author_id: s.N.id } },
      {
        task_id: second.id,
        agent_name: 'B',
        issue_identifier: s.issue.identifier,
        comment: { id: handover.id, author_name: 'P', excerpt: '@someone please review' },
      },
    ],
  });

  await s.N.delete(`/api/comments/${first.trigger.id}`);
  const { steps } = await (await s.team.member()).get(`/api/tasks/${second.id}/chain`);
  expect(steps.map(({ agent_name, comment }) => [agent_name, comment?.id, comment?.author_name])).toEqual([
    [undefined, undefined, undefined],
    ['B', handover.id, undefined],
  ]);
});

it('pages a transcript from its end, and keeps what pairs a call with its result', async () => {
  const s = await setStage(world);
  const run = await s.runOf(s.A);
  const messages = [1, 2, 3, 4, 5].map((seq) => ({ seq, type: 'tool_result', call_id: `c${seq}`, is_error: true }));
  await s.A.daemon.report(run, 'messages', { messages });
  const read = (query: string) => s.M.get(`/api/tasks/${run.id}/messages?${query}`);
  expect(await read('tail=2')).toMatchObject(messages.slice(3));
  expect(await read('tail=2&before=4')).toMatchObject(messages.slice(1, 3));
  expect(await read('since=1&before=3')).toMatchObject([messages[1]]);
});

it('gives a transcript and an inbox of several pages whole, and in order', async () => {
  const s = await setStage(world);
  const run = await s.runOf(s.A);
  const messages = Array.from({ length: 1500 }, (_, i) => ({ seq: i + 1, type: 'text', content: `Line ${i}` }));
  await s.A.daemon.report(run, 'messages', { messages });
  expect(await s.M.get(`/api/tasks/${run.id}/messages`)).toMatchObject(messages);
  expect(await s.M.get(`/api/tasks/${run.id}/messages?tail=1101`)).toMatchObject(messages.slice(-1101));

  const reader = await s.team.member();
  await world.sql(
    `INSERT INTO inbox_items (id, workspace_id, recipient_id, event_id, type, severity, title, details, read, created_at)
     SELECT gen_random_uuid(), $1, $2, gen_random_uuid(), 'new_comment', 'info', n, '{}', n % 3 = 0, now() - n * interval '1 s'
     FROM generate_series(0, 1200) n`,
    s.team.id,
    reader.id,
  );
  expect((await reader.get('/api/inbox')).map(({ title }) => Number(title))).toEqual([...Array(1201).keys()]);
});

it('gives the older entries of one kind of a timeline', async () => {
  const team = await world.team();
  const issue = await team.issue();
  const [first, second] = [await team.comment(issue, 'One'), await team.comment(issue, 'Two')];
  await team.update(issue, { priority: 'high' });
  const olderThan = ({ id }) => team.owner.get(`/api/issues/${issue.id}/timeline?older_than=${id}`);
  expect(await olderThan(second)).toMatchObject([{ id: first.id }]);
  const newest = (await team.owner.get(`/api/issues/${issue.id}/timeline`)).at(-1);
  expect(await olderThan(newest)).toMatchObject([{ action: 'created' }]);
});

it("reads and archives chosen inbox items with the rest of their issues, and nobody else's", async () => {
  const team = await world.team();
  const member = await team.member();
  const [a, b] = [await team.issue(), await team.issue()];
  for (const issue of [b, a, a]) await team.comment(issue, 'News', undefined, member);
  const item_ids = [(await team.owner.get('/api/inbox'))[0].id];

  expect(await member.post('/api/inbox/batch-archive', { item_ids })).toEqual({ count: 0 });
  expect(await team.owner.post('/api/inbox/batch-read', { item_ids })).toEqual({ count: 2 });
  expect(await team.owner.post('/api/inbox/batch-archive', { item_ids })).toEqual({ count: 2 });
  expect(await team.owner.get('/api/inbox')).toMatchObject([{ issue_id: b.id, read: false }]);
});
