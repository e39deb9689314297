import { beforeEach, describe, expect, it } from '@jest/globals';
import { assignedTo, mention, useWorld } from '../../support/world.js';
import { outcomes, setStage, type Stage } from './stage.js';

const world = useWorld();
const ALL = '[@all](mention://all/all)';
let s: Stage;

beforeEach(async () => {
  s = await setStage(world);
});

const commentBy = async (agent, content = 'My findings.') => s.say((await s.runOf(agent)).api, content);

describe('who a comment wakes', () => {
  it.each<[string, () => Promise<unknown>, string[]]>([
    ['a plain comment wakes the assignee', () => s.say(s.M, 'Hello'), ['A']],
    [
      'a plain comment on an unassigned issue wakes nobody',
      () => s.arrange({ assignee_id: null }).then(() => s.say(s.M, 'Hello')),
      [],
    ],
    [
      "a plain comment on a person's issue wakes nobody",
      () => s.arrange(assignedTo(s.N, 'member')).then(() => s.say(s.M, 'Hello')),
      [],
    ],
    [
      'a plain comment on a done issue still wakes the assignee',
      () => s.arrange({ status: 'done' }).then(() => s.say(s.M, 'Hello')),
      ['A'],
    ],
    [
      'a plain comment on a backlog issue still wakes the assignee',
      () => s.arrange({ status: 'backlog' }).then(() => s.say(s.M, 'Hello')),
      ['A'],
    ],
    ['a mention wakes that agent and not the assignee', () => s.say(s.M, mention(s.B)), ['B']],
    [
      'an agent mentioned twice gets one task',
      () => s.say(s.M, [s.A, s.B, s.B].map((agent) => mention(agent)).join(' ')),
      ['A', 'B'],
    ],
    ['a name in plain text is no mention', () => s.say(s.M, '@B please'), ['A']],
    ['a mention in a code block is no mention', () => s.say(s.M, `\`\`\`\n${mention(s.B)}\n\`\`\``), ['A']],
    ['a note, in any case, wakes nobody even by a mention', () => s.say(s.M, ` \n/NOTE ${mention(s.B)}`), []],
    ['/notes is not a note', () => s.say(s.M, '/notes for later'), ['A']],
    ['/note: is not a note', () => s.say(s.M, '/note: later'), ['A']],
    ['@all leaves the assignee asleep', () => s.say(s.M, ALL), []],
    ['@all does not stop a mention', () => s.say(s.M, `${ALL} ${mention(s.B)}`), ['B']],
    [
      "mentioning only a person wakes nobody, even under an agent's comment",
      async () => s.say(s.M, mention(s.N, 'member'), await commentBy(s.B)),
      [],
    ],
    ['a link to another issue changes nothing', async () => s.say(s.M, mention(await s.team.issue(), 'issue')), ['A']],
    [
      'a reply to an agent wakes it, and never the assignee',
      async () => s.say(s.M, 'Why?', await commentBy(s.B)),
      ['B'],
    ],
    ['a mention beats a reply', async () => s.say(s.M, mention(s.A), await commentBy(s.B)), ['A']],
    [
      'a reply to an archived agent is not handed to the assignee',
      async () => {
        const parent = await commentBy(s.B);
        await s.team.owner.post(`/api/agents/${s.B.id}/archive`);
        await s.say(s.M, 'Why?', parent);
      },
      [],
    ],
    [
      "a reply to a person's root wakes the first agent that it mentions",
      async () => {
        const root = await s.say(s.N, `${mention(s.B)} ${mention(s.A)}`);
        for (const { daemon } of [s.A, s.B]) await daemon.complete(await daemon.begin());
        await s.say(s.M, 'One more thing.', root);
      },
      ['B'],
    ],
    [
      'a thread stays with the agent that its root woke, after a reassignment',
      async () => {
        const root = await s.say(s.N, 'Hello');
        await s.A.daemon.begin();
        await s.arrange(assignedTo(s.B));
        await s.say(s.M, 'One more thing.', root);
      },
      ['A'],
    ],
    [
      'a reply to a person, in a thread with no agent, wakes nobody',
      async () => s.say(s.M, 'Agreed.', await s.say(s.N, '/note to self')),
      [],
    ],
    [
      "a reply to a person in an agent's thread wakes that agent",
      async () => s.say(s.M, 'Agreed.', await s.say(s.N, '/note hm', await commentBy(s.B))),
      ['B'],
    ],
    ['a private agent does not wake for an admin', () => s.say(s.M, mention(s.P)), []],
    ['one refusal does not stop the other mentions', () => s.say(s.M, `${mention(s.P)} ${mention(s.B)}`), ['B']],
    [
      "a run that the private agent's owner started may wake it",
      async () => s.say((await s.runOf(s.A, s.N)).api, mention(s.P)),
      ['P'],
    ],
    ['a run that someone else started may not', async () => s.say((await s.runOf(s.A, s.M)).api, mention(s.P)), []],
    [
      'an agent whose runtime is offline gets a task that waits',
      () => s.B.daemon.goOffline().then(() => s.say(s.M, mention(s.B))),
      ['B'],
    ],
    [
      'an agent that the author skips does not run',
      () => s.M.post(`/api/issues/${s.issue.id}/comments`, { content: mention(s.B), suppress_agent_ids: [s.B.id] }),
      [],
    ],
    ["an agent's plain comment wakes nobody", () => commentBy(s.B), []],
    [
      "an agent's reply to another agent wakes nobody",
      async () => s.say((await s.runOf(s.B)).api, 'Thanks.', await commentBy(s.A)),
      [],
    ],
    [
      'an agent cannot wake itself on its own issue',
      () => s.runOf(s.A, s.M, s.issue).then((run) => s.say(run.api, mention(s.A), run.trigger)),
      [],
    ],
    [
      'an agent working on a child can wake itself on the parent',
      async () =>
        s.say((await s.runOf(s.A, s.M, await s.team.issue({ parent_issue_id: s.issue.id }))).api, mention(s.A)),
      ['A'],
    ],
    [
      'a squad and its leader give one leader task',
      () => s.say(s.M, `${mention(s.L)} ${mention(s.S, 'squad')}`),
      ['L as leader'],
    ],
    [
      "a plain result on a squad's issue wakes its leader",
      () => s.arrange(assignedTo(s.S, 'squad')).then(() => commentBy(s.B)),
      ['L as leader'],
    ],
    ["the leader's own comment wakes nobody", async () => s.say((await s.leaderRun()).api, 'Planning.'), []],
    ["the leader's mention wakes only that agent", async () => s.say((await s.leaderRun()).api, mention(s.B)), ['B']],
    [
      "another agent's mention on a squad's issue does not wake the leader",
      () => s.arrange(assignedTo(s.S, 'squad')).then(() => commentBy(s.A, mention(s.B))),
      ['B'],
    ],
  ])('%s', async (_rule, act, expected) => {
    await act();
    expect(await s.queued()).toEqual(expected);
  });

  it('an agent whose CLI cannot be executed gets no task, and the issue says how to repair it', async () => {
    await s.B.daemon.goOffline({ code: 'not_executable', repair: 'npm rebuild' });
    const comment = await s.say(s.M, mention(s.B));
    expect([outcomes(comment), await s.queued()]).toEqual([['blocked: runtime_unusable'], []]);
    expect((await s.team.comments(s.issue)).slice(1)).toMatchObject([
      {
        type: 'system',
        author_type: 'system',
        parent_id: comment.id,
        content: expect.stringMatching(/Nothing was queued for `B`.*`npm rebuild`/),
      },
    ]);
  });

  it('three mentions in one thread before a claim give one task that holds all three', async () => {
    const root = await s.say(s.M, mention(s.B));
    const comments = [root, await s.say(s.M, mention(s.B), root), await s.say(s.M, mention(s.B), root)];
    expect(await s.B.daemon.claimAll()).toMatchObject([{ delivered_comment_ids: comments.map(({ id }) => id) }]);
  });

  it('mentions in two threads give two tasks, one after the other', async () => {
    const [first, second] = [await s.say(s.M, mention(s.B)), await s.say(s.M, mention(s.B))];
    const claims = await s.B.daemon.claimAll();
    expect(claims).toMatchObject([{ trigger_comment_id: first.id }]);
    await s.B.daemon.report(claims[0], 'start');
    await s.B.daemon.complete(claims[0]);
    expect(await s.B.daemon.claimAll()).toMatchObject([{ trigger_comment_id: second.id }]);
  });

  it('editing a mention into another cancels the running agent and wakes the new one', async () => {
    const run = await s.runOf(s.B, s.M, s.issue);
    expect(outcomes(await s.M.put(`/api/comments/${run.trigger.id}`, { content: mention(s.A) }))).toEqual(['queued']);
    expect([(await s.team.tasks(s.issue))[0].status, await s.queued()]).toEqual(['cancelled', ['A']]);
  });

  it('deleting the newer of two coalesced comments gives a new task with the older one', async () => {
    const older = await s.say(s.M, mention(s.B));
    await s.M.delete(`/api/comments/${(await s.say(s.M, mention(s.B), older)).id}`);
    expect(await s.team.tasks(s.issue)).toMatchObject([
      { status: 'cancelled' },
      { status: 'queued', trigger_comment_id: older.id },
    ]);
  });
});

describe('who an issue write wakes', () => {
  const update = (fields) => s.team.update(s.issue, fields, s.M);
  const from = (status: string, fields) => s.arrange({ status }).then(() => update(fields));

  it.each<[string, () => Promise<unknown>, string[]]>([
    ['a new issue wakes its assignee', () => s.team.issueFor(s.A, {}, s.M), ['A']],
    ['a new issue in the backlog does not', () => s.team.issueFor(s.A, { status: 'backlog' }, s.M), []],
    ['a new issue that is already cancelled does not', () => s.team.issueFor(s.A, { status: 'cancelled' }, s.M), []],
    ['leaving the backlog wakes the assignee', () => from('backlog', { status: 'todo' }), ['A']],
    ['going from the backlog to done does not', () => from('backlog', { status: 'done' }), []],
    ['reopening does not', () => from('done', { status: 'todo' }), []],
    ['assigning a done issue does not', () => from('done', assignedTo(s.B)), []],
    ['assigning with "do not start" does not', () => update({ ...assignedTo(s.B), suppress_run: true }), []],
    [
      'assigning a squad whose leader is offline queues the leader',
      () => s.L.daemon.goOffline().then(() => update(assignedTo(s.S, 'squad'))),
      ['L as leader'],
    ],
    ['a mention in the description wakes nobody', () => update({ description: mention(s.B) }), []],
    ['a new title or priority wakes nobody', () => update({ title: 'Renamed', priority: 'urgent' }), []],
  ])('%s', async (_rule, act, expected) => expect(await s.queued(await act())).toEqual(expected));

  it('reassigning wakes the new agent, and the running one carries on', async () => {
    await s.runOf(s.A, s.M, s.issue);
    await update(assignedTo(s.B));
    expect([(await s.team.tasks(s.issue))[0].status, await s.queued()]).toEqual(['running', ['B']]);
  });
});
