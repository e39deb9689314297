import { beforeEach, describe, expect, it } from '@jest/globals';
import { assignedTo, mention, useWorld } from '../../support/world.js';
import { outcomes, setStage, type Stage } from './stage.js';

const world = useWorld();
let s: Stage;
let path: string;

beforeEach(async () => {
  s = await setStage(world);
  path = `/api/squads/${s.S.id}`;
});

const seat = ({ id }, member_type = 'agent') => ({ member_type, member_id: id });
const evaluate = (client, outcome: string, issue = s.issue) =>
  client.send('post', `/api/issues/${issue.id}/squad-evaluated`, { outcome, reason: 'Nothing new.' });

describe('managing a squad', () => {
  it('is open to any member for agents that they may start, and then to its creator and admins', async () => {
    const squad = await s.N.post('/api/squads', { name: 'Mine', leader_id: s.P.id });
    expect(squad).toMatchObject({ member_count: 1, member_preview: [{ member_id: s.P.id, role: 'leader' }] });
    expect(await s.M.refusal('post', '/api/squads', { name: 'Theirs', leader_id: s.P.id })).toMatchObject({
      status: 403,
    });
    expect(await s.M.refusal('post', `${path}/members`, seat(s.P))).toMatchObject({ status: 403 });
    expect(await s.N.refusal('put', path, { name: 'Taken' })).toMatchObject({ status: 403 });
    expect((await s.M.put(`/api/squads/${squad.id}`, { name: 'Renamed' })).name).toBe('Renamed');
  });

  it('seats a new leader, keeps the old one as a member, and never removes the leader', async () => {
    await s.M.put(path, { leader_id: s.B.id });
    expect(await s.M.get(`${path}/members`)).toMatchObject([
      { member_id: s.L.id, role: 'member' },
      { member_id: s.B.id, role: 'leader' },
    ]);
    expect(await s.M.refusal('delete', `${path}/members`, seat(s.B))).toMatchObject({ status: 400 });
    expect(await s.M.refusal('post', `${path}/members`, seat(s.L))).toMatchObject({ status: 409 });
    expect((await s.M.patch(`${path}/members/role`, { ...seat(s.L), role: 'Reviews' })).role).toBe('Reviews');
    await s.M.delete(`${path}/members`, seat(s.L));
    expect((await s.M.get(path)).member_count).toBe(1);
  });

  it('by archiving it is final, and hands its issues to its leader without a run', async () => {
    await s.arrange(assignedTo(s.S, 'squad'));
    await s.M.delete(path);
    expect([await s.M.get(`/api/issues/${s.issue.id}`), await s.queued(), await s.M.get('/api/squads')]).toMatchObject([
      assignedTo(s.L),
      [],
      [],
    ]);
    expect(await s.M.refusal('put', path, { name: 'Back' })).toMatchObject({ status: 409 });
  });

  it('shows what each of its agents is doing', async () => {
    for (const member of [seat(s.A), seat(s.B), seat(s.N, 'member')]) await s.M.post(`${path}/members`, member);
    await s.leaderRun();
    await s.B.daemon.goOffline();
    expect((await s.N.get(`${path}/members/status`)).members).toMatchObject([
      { status: 'working', active_issues: [{ identifier: s.issue.identifier }] },
      { status: 'idle' },
      { status: 'offline' },
      { status: null },
    ]);
  });
});

describe('a leader', () => {
  beforeEach(async () => {
    await s.M.put(path, { instructions: 'Databases go to B.' });
    for (const member of [{ ...seat(s.B), role: 'Databases' }, seat(s.N, 'member')])
      await s.M.post(`${path}/members`, member);
  });

  it("is the only one woken, is briefed with the roster, and the squad's people are told of a mention", async () => {
    await s.say(s.M, mention(s.S, 'squad'));
    expect([await s.queued(), await s.N.get('/api/inbox')]).toMatchObject([['L as leader'], [{ type: 'mentioned' }]]);
    const claim = await s.L.daemon.claim();
    expect(claim).toMatchObject({ is_leader_task: true, leader_role_resolved: true });
    expect(claim.agent.instructions).toContain(`[@B](mention://agent/${s.B.id}): agent, Databases`);
    expect(claim.agent.instructions).toContain('Databases go to B.');
    expect(JSON.stringify(await s.runOf(s.B))).not.toContain('Databases go to B.');
  });

  it('gets the briefing apart from its instructions if its daemon can take it so', async () => {
    await s.say(s.M, mention(s.S, 'squad'));
    const claim = await s.L.daemon.through(s.L.daemon.api.with({ 'x-client-capabilities': 'turn-context-v1' })).claim();
    expect(claim).toMatchObject({
      agent: { instructions: '' },
      squad_briefing: expect.stringContaining('Databases go to B.'),
    });
  });

  it('runs as an ordinary agent when mentioned or answered directly, or if it no longer leads at the claim', async () => {
    const run = await s.leaderRun();
    await s.say(s.M, 'Why?', await s.say(run.api, 'My plan.'));
    await s.say(s.M, mention(s.L));
    expect(await s.queued()).toEqual(['L', 'L']);

    const other = await s.team.issue(assignedTo(s.S, 'squad'));
    await s.M.put(path, { leader_id: s.A.id });
    const claim = await s.L.daemon.claim();
    expect([claim.issue_id, claim.is_leader_task, claim.agent.instructions]).toEqual([other.id, undefined, '']);
  });

  it("keeps its role in a thread that its squad's assignment started", async () => {
    await s.arrange(assignedTo(s.S, 'squad'));
    const root = await s.say(s.M, 'Hello');
    await s.L.daemon.begin();
    await s.arrange(assignedTo(s.A));
    await s.say(s.N, 'And this.', root);
    expect(await s.queued()).toEqual(['L as leader']);
  });

  it('does not wake itself by mentioning its squad', async () => {
    const run = await s.leaderRun();
    expect(outcomes(await s.say(run.api, mention(s.S, 'squad')))).toEqual(['deferred: already_active']);
    await s.L.daemon.complete(run);
    expect(outcomes(await s.say((await s.runOf(s.L)).api, mention(s.S, 'squad')))).toEqual([
      'blocked: self_trigger_suppressed',
    ]);
  });

  it('does wake itself as leader after working on the issue as an ordinary agent', async () => {
    await s.arrange(assignedTo(s.S, 'squad'));
    const run = await s.runOf(s.L, s.M, s.issue);
    await s.say(run.api, 'My part is done.', run.trigger);
    expect(await s.queued()).toEqual(['L as leader']);
  });

  it('is woken by the fallback comment of a worker that says nothing', async () => {
    const run = await s.leaderRun();
    await s.say(run.api, mention(s.B));
    await s.L.daemon.complete(run);
    await s.B.daemon.complete(await s.B.daemon.begin(), 'Finished quietly.');
    expect(await s.L.daemon.claim()).toMatchObject({
      is_leader_task: true,
      trigger_comment_content: 'Finished quietly.',
    });
  });

  it('alone records an evaluation, from its run on that issue, and posts nothing after no_action', async () => {
    const run = await s.leaderRun();
    const strangers = [s.M, (await s.runOf(s.B, s.M, await s.team.issue())).api, (await s.runOf(s.L)).api];
    for (const stranger of strangers) expect((await evaluate(stranger, 'action')).status).toBe(403);
    expect((await evaluate(run.api, 'no_action')).status).toBe(201);
    expect(await run.api.refusal('post', `/api/issues/${s.issue.id}/comments`, { content: 'But...' })).toMatchObject({
      status: 409,
    });
    await s.L.daemon.complete(run, 'Nothing to do.');
    expect((await s.M.get(`/api/issues/${s.issue.id}/timeline`)).slice(-2)).toMatchObject([
      {
        action: 'squad_leader_evaluated',
        actor_id: s.L.id,
        details: { outcome: 'no_action', reason: 'Nothing new.', squad_id: s.S.id, task_id: run.id },
      },
      { action: 'task_completed' },
    ]);
    expect(await s.team.comments(s.issue)).toEqual([]);
  });
});
