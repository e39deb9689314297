import { describe, expect, it } from '@jest/globals';
import { eventually } from '../support/scratch.js';
import { mention, useWorld } from '../support/world.js';

const world = useWorld();
const typesIn = async (person) => (await person.get('/api/inbox')).map((item) => item.type).sort();
const reasons = async (team, issue) =>
  Object.fromEntries(
    (await team.owner.get(`/api/issues/${issue.id}/subscribers`)).map((one) => [one.user_id, one.reason]),
  );

describe('subscribers', () => {
  it('are the creator, the assignee, those named in the description and those who comment', async () => {
    const team = await world.team();
    const [assignee, named, commenter, onlyMentioned] = [
      await team.member(),
      await team.member(),
      await team.member(),
      await team.member(),
    ];
    const [agent, outsider] = [await team.agent(), await world.person()];
    const description = [
      mention(named, 'member'),
      mention(agent),
      mention(outsider, 'member'),
      mention(assignee, 'member'),
    ].join(' ');
    const issue = await team.issue({ description, assignee_type: 'member', assignee_id: assignee.id });
    await team.comment(issue, mention(onlyMentioned, 'member'), undefined, commenter);
    await team.comment(issue, 'The first reason stays.', undefined, named);
    expect(await reasons(team, issue)).toEqual({
      [team.owner.id]: 'creator',
      [assignee.id]: 'assignee',
      [named.id]: 'mentioned',
      [agent.id]: 'mentioned',
      [commenter.id]: 'commenter',
    });
  });

  it('stay away after unsubscribing, until they subscribe themselves', async () => {
    const team = await world.team();
    const [member, issue] = [await team.member(), await team.issue()];
    await member.post(`/api/issues/${issue.id}/unsubscribe`);
    await team.comment(issue, 'Just passing.', undefined, member);
    expect(await reasons(team, issue)).not.toHaveProperty(member.id);
    expect(await member.post(`/api/issues/${issue.id}/subscribe`)).toEqual({ subscribed: true });
    expect(await reasons(team, issue)).toHaveProperty(member.id, 'manual');
    expect(
      await member.refusal('post', `/api/issues/${issue.id}/subscribe`, { user_id: (await world.person()).id }),
    ).toMatchObject({ status: 403 });
  });

  it('include the person behind a run that files an issue, who then hears only of its outcome', async () => {
    const team = await world.team();
    await team.issueFor(await team.agent());
    const run = await team.daemon.begin();
    const child = await team.issue({}, run.api);
    expect(await reasons(team, child)).toEqual({ [run.agent_id]: 'creator', [team.owner.id]: 'delegated' });
    await team.comment(child, 'Progress.', undefined, run.api);
    for (const status of ['in_progress', 'in_review']) await run.api.put(`/api/issues/${child.id}`, { status });
    expect(await team.owner.get('/api/inbox')).toMatchObject([
      { type: 'status_changed', details: { to: 'in_review' } },
    ]);
  });
});

describe('the inbox', () => {
  it('tells subscribers of a comment, in its first 500 characters, and never its author', async () => {
    const team = await world.team();
    const [member, issue] = [await team.member(), await team.issue()];
    const comment = await team.comment(issue, 'é'.repeat(600), undefined, member);
    expect(await team.owner.get('/api/inbox')).toMatchObject([
      {
        type: 'new_comment',
        title: issue.title,
        body: 'é'.repeat(500),
        actor_id: member.id,
        details: { comment_id: comment.id },
        read: false,
      },
    ]);
    expect([await team.owner.get('/api/inbox/unread-count'), await member.get('/api/inbox')]).toEqual([
      { count: 1 },
      [],
    ]);
  });

  it('gives a subscriber who is mentioned only the mention, and reaches everyone for @all', async () => {
    const team = await world.team();
    const [author, bystander] = [await team.member(), await team.member()];
    const issue = await team.issue();
    await team.comment(issue, mention(team.owner, 'member'), undefined, author);
    await team.comment(issue, '[@all](mention://all/all)', undefined, author);
    expect([await typesIn(team.owner), await typesIn(bystander), await typesIn(author)]).toEqual([
      ['mentioned', 'mentioned'],
      ['mentioned'],
      [],
    ]);
  });

  it('tells the new assignee, the old one and the other subscribers one thing each', async () => {
    const team = await world.team();
    const [first, second, editor] = [await team.member(), await team.member(), await team.member()];
    const issue = await team.issue({
      assignee_type: 'member',
      assignee_id: first.id,
      description: mention(first, 'member'),
    });
    await editor.put(`/api/issues/${issue.id}`, { assignee_type: 'member', assignee_id: second.id });
    expect([await typesIn(first), await typesIn(second), await typesIn(team.owner)]).toEqual([
      ['issue_assigned', 'unassigned'],
      ['issue_assigned'],
      ['assignee_changed'],
    ]);
  });

  it("has an item for each changed field, and only a status change reaches the parent's subscribers", async () => {
    const team = await world.team();
    const [author, editor] = [await team.member(), await team.member()];
    const child = await team.issue({ parent_issue_id: (await team.issue()).id }, author);
    await editor.put(`/api/issues/${child.id}`, {
      status: 'done',
      priority: 'low',
      due_date: '2027-05-05',
      title: 'Renamed',
    });
    expect(await typesIn(author)).toEqual(['due_date_changed', 'priority_changed', 'status_changed']);
    expect(await team.owner.get('/api/inbox')).toMatchObject([
      { type: 'status_changed', issue_id: child.id, details: { from: 'todo', to: 'done' } },
    ]);
  });

  it('does not tell someone whom the second event of a batch subscribes about the first', async () => {
    const team = await world.team();
    const [early, late] = [await team.member(), await team.member()];
    const issue = await team.issue();
    const release = await world.holdRelay(team.id);
    const writes = [];
    for (const [content, author] of [
      ['first', early],
      ['second', late],
      ['third', team.owner],
    ] as const) {
      writes.push(team.comment(issue, content, undefined, author));
      await eventually(async () => expect(await team.comments(issue)).toHaveLength(writes.length));
    }
    await release();
    await Promise.all(writes);
    await world.settled();
    const heard = async (person) => (await person.get('/api/inbox')).map((item) => item.body).reverse();
    expect([await heard(team.owner), await heard(early), await heard(late)]).toEqual([
      ['first', 'second'],
      ['second', 'third'],
      ['third'],
    ]);
  });
});
