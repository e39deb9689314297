import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it } from '@jest/globals';
import { assignedTo, mention, useWorld } from '../../support/world.js';
import { setStage, type Stage } from './stage.js';

const world = useWorld();
let s: Stage;

beforeEach(async () => {
  s = await setStage(world);
});

const why = (issue = s.issue, reader = s.M) => reader.get(`/api/issues/${issue.identifier}/why`);

it('gives the rule behind every comment and change, also those that woke nobody', async () => {
  const note = await s.say(s.M, '/note to self');
  await s.say(s.N, 'Agreed.', note);
  await s.say(s.M, mention(s.N, 'member'));
  await s.say(s.M, 'Hello');
  for (const fields of [{ status: 'backlog' }, assignedTo(s.B), { status: 'todo' }, { title: 'Not routed' }])
    await s.team.update(s.issue, fields);
  const { decisions } = await why();
  expect(decisions.map(({ rule }) => rule)).toEqual([
    'start_suppressed',
    'note',
    'reply_to_person',
    'addresses_people',
    'assignee',
    'plain_status_change',
    'in_backlog',
    'left_backlog',
  ]);
  expect(decisions[1]).toMatchObject({
    comment_id: note.id,
    summary: expect.stringMatching(/^person\d+ commented: "\/note to self"$/),
    targets: [],
  });
  expect(decisions[4].targets).toMatchObject([
    {
      agent_id: s.A.id,
      status: 'queued',
      task_status: 'queued',
      explanation: expect.stringMatching(/^A got a new run/),
    },
  ]);
  expect((await s.M.get(`/api/issues/${s.issue.id}/why?limit=2`)).decisions).toEqual(decisions.slice(-2));
});

it('does not tell a private agent from one that does not exist, or quote a deleted comment', async () => {
  const stranger = await s.team.member();
  const comment = await s.say(stranger, `${mention(s.P)} ${mention({ id: randomUUID() })}`);
  const [hidden, missing] = (await why(s.issue, stranger)).decisions.at(-1).targets;
  expect({ ...hidden, target_id: '' }).toEqual({ ...missing, target_id: '' });
  await stranger.delete(`/api/comments/${comment.id}`);
  expect((await why()).decisions.at(-1).summary).toMatch(/commented \(since deleted\)$/);
});

it('says what each waiting task waits for', async () => {
  const reasons = async (issue = s.issue) =>
    (await why(issue)).waiting.map((wait) => [wait.reason_code, ...wait.waiting_for_task_ids]);
  await s.team.owner.put(`/api/agents/${s.B.id}`, { max_concurrent_tasks: 1 });
  await s.B.daemon.goOffline();
  const first = (await s.say(s.M, mention(s.B))).trigger_outcomes[0].task_id;
  const { last_seen_at } = (await s.M.get('/api/runtimes')).find(({ id }) => id === s.B.runtime_id);
  expect((await why()).waiting).toMatchObject([
    {
      reason_code: 'runtime_offline',
      since: last_seen_at,
      explanation: expect.stringContaining(`offline since ${last_seen_at}`),
    },
  ]);

  await s.B.daemon.heartbeat();
  await s.say(s.M, mention(s.B));
  expect(await reasons()).toEqual([['awaiting_daemon'], ['earlier_run', first]]);
  const task = await s.B.daemon.claim();
  expect(await reasons()).toEqual([['preparing'], ['earlier_run', first]]);
  await s.B.daemon.report(task, 'wait-local-directory', { reason: 'busy' });
  expect((await reasons())[0]).toEqual(['local_directory']);
  expect(await reasons(await s.team.issueFor(s.B))).toEqual([['agent_at_limit', first]]);
});

it('says when a comment is saved and not yet routed', async () => {
  const release = await world.holdRelay(s.team.id);
  await s.say(s.M, 'Hello');
  expect(await why()).toMatchObject({ unrouted_events: 1, parked: false });
  await release();
});
