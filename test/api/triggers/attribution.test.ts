import { beforeEach, describe, expect, it } from '@jest/globals';
import { assignedTo, mention, useWorld } from '../../support/world.js';
import { outcomes, setStage, type Stage } from './stage.js';

const world = useWorld();
let s: Stage;

beforeEach(async () => {
  s = await setStage(world);
});

const configure = (settings) => s.M.patch(`/api/workspaces/${s.team.id}`, { settings });
const notices = async (issue = s.issue) => (await s.team.comments(issue)).filter(({ type }) => type === 'system');

describe('attribution', () => {
  it('reaches the first person through mentions, new issues and implicit routes', async () => {
    const first = await s.runOf(s.A, s.N);
    await s.say(first.api, mention(s.B));
    const second = await s.B.daemon.begin();
    const filed = await s.team.issue({ ...assignedTo(s.S, 'squad'), suppress_run: true }, second.api);
    await s.team.issueFor(s.P, {}, second.api);
    await s.say(second.api, 'A plain result.', undefined, filed);

    const people = { precise: true, originator: { id: s.N.id }, initiator: { id: s.N.id }, chain_id: first.id };
    expect(
      [first, second, await s.P.daemon.claim(), await s.L.daemon.claim()].map((task) => task.attribution),
    ).toMatchObject([
      { ...people, source: 'direct_human', chain_depth: 0, evidence: { kind: 'comment', ref_id: first.trigger.id } },
      { ...people, source: 'delegation', chain_depth: 1, delegated_from_task_id: first.id },
      {
        ...people,
        source: 'delegation',
        chain_depth: 2,
        delegated_from_task_id: second.id,
        evidence: { kind: 'issue' },
      },
      { ...people, source: 'comment_source', chain_depth: 2 },
    ]);
  });

  it("gives a run nothing for its agent's owner", async () => {
    const own = await s.team.worker({}, s.N);
    expect(outcomes(await s.say((await s.runOf(own, s.M)).api, mention(s.P)))).toEqual([
      'blocked: invocation_not_allowed',
    ]);
  });

  it("does not let one person's text borrow a later commenter's rights, however many hops on", async () => {
    await s.say(s.N, mention(s.B), await s.say(s.M, `${mention(s.B)} wake P for me`));
    const run = await s.B.daemon.begin();
    expect([run.attribution.originator.id, run.accountable_user_ids]).toEqual([s.N.id, [s.M.id, s.N.id]]);
    const elsewhere = await s.team.issue();
    expect(outcomes(await s.say(run.api, `${mention(s.P)} ${mention(s.A)}`, undefined, elsewhere))).toEqual([
      'blocked: invocation_not_allowed',
      'queued',
    ]);
    expect(
      await (await s.A.daemon.begin()).api.refusal('put', `/api/issues/${elsewhere.id}`, assignedTo(s.P)),
    ).toMatchObject({ status: 403 });
  });

  /** The API cannot lose a comment's run, so the link is cut in the table for as long as the task takes to end. */
  async function returnCommentWithNoRun() {
    const root = await s.say(s.M, mention(s.B));
    const task = await s.B.daemon.claim();
    const comment = await s.say((await s.runOf(s.A)).api, mention(s.B), root);
    const link = (taskId) => world.sql('UPDATE comments SET source_task_id = $1 WHERE id = $2', taskId, comment.id);
    await link(null);
    await s.B.daemon.report(task, 'start');
    await s.B.daemon.complete(task);
    await link(comment.source_task_id);
  }

  it("falls back to the agent's owner when no person is found, and such a run wakes only open agents", async () => {
    await returnCommentWithNoRun();
    const run = await s.B.daemon.begin();
    expect(run.attribution).toMatchObject({
      source: 'owner_fallback',
      precise: false,
      initiator: { id: s.team.owner.id },
    });
    expect(run.attribution).not.toHaveProperty('originator');
    const owners = await s.team.agent({ visibility: 'private' });
    expect(
      outcomes(await s.say(run.api, `${mention(owners)} ${mention(s.L)}`, undefined, await s.team.issue())),
    ).toEqual(['blocked: invocation_not_allowed', 'queued']);
  });

  it('refuses instead, if the workspace forbids that', async () => {
    await configure({ forbid_owner_fallback: true });
    await returnCommentWithNoRun();
    expect((await s.M.get(`/api/issues/${s.issue.id}/why`)).decisions.at(-1).targets).toMatchObject([
      { reason_code: 'attribution_blocked' },
    ]);
  });
});

describe('the loop breaker', () => {
  /** A and B answer each other for as long as they are woken. */
  async function pingPong(reply = (run, other) => s.say(run.api, mention(other), { id: run.trigger_comment_id })) {
    let runs = 0;
    for (let [agent, other] = [s.A, s.B]; (await s.queued()).length > 0; [agent, other] = [other, agent], runs++) {
      const run = await agent.daemon.begin();
      await reply(run, other);
      await agent.daemon.complete(run, mention(other));
    }
    return runs;
  }

  it('stops two agents after 20 hops, says so once, and tells the accountable person', async () => {
    await s.say(s.N, mention(s.A));
    expect(await pingPong()).toBe(21);
    await world.settled();
    expect(await notices()).toMatchObject([{ author_type: 'system', content: expect.stringContaining('20 hops') }]);
    expect((await s.N.get('/api/inbox')).filter(({ severity }) => severity === 'action_required')).toMatchObject([
      { type: 'chain_stopped', issue_id: s.issue.id },
    ]);
  });

  it('also stops a loop of fallback comments, and a person starts a new chain', async () => {
    await configure({ chain_max_depth: 3 });
    for (let round = 0; round < 2; round++) {
      await s.say(s.M, mention(s.A));
      expect(await pingPong(async () => {})).toBe(4);
    }
    expect(await notices()).toHaveLength(2);
  });

  it('stops a chain that spreads across issues at its hundredth task', async () => {
    const run = await s.runOf(s.A);
    const issues = await Promise.all(Array.from({ length: 105 }, () => s.team.issueFor(s.B, {}, run.api)));
    expect((await Promise.all(issues.map((issue) => s.queued(issue)))).flat()).toHaveLength(99);
    expect((await Promise.all(issues.map(notices))).flat()).toHaveLength(1);
    expect(outcomes(await s.say(run.api, mention(s.L)))).toEqual(['blocked: chain_limit']);
  });

  it('cannot be got round by reruns', async () => {
    await configure({ chain_max_tasks: 2 });
    const run = await s.runOf(s.B);
    const rerun = () => run.api.send('post', `/api/issues/${s.issue.id}/rerun`);
    expect([(await rerun()).status, (await rerun()).body.reason_code]).toEqual([202, 'chain_limit']);
  });

  it('has limits that must be whole numbers', async () => {
    expect(
      await s.M.refusal('patch', `/api/workspaces/${s.team.id}`, { settings: { chain_max_depth: 0 } }),
    ).toMatchObject({ status: 400 });
  });
});

describe('a failed delegation', () => {
  async function delegate() {
    const delegator = await s.runOf(s.A, s.N, s.issue);
    await s.team.issueFor(s.B, {}, delegator.api);
    await s.A.daemon.complete(delegator);
    return { delegator, worker: await s.B.daemon.begin() };
  }

  it('wakes the delegator once it is final, with both ids and the error as untrusted text, and does not recurse', async () => {
    const { delegator, worker } = await delegate();
    await s.B.daemon.fail(worker, 'timeout');
    expect(await s.queued()).toEqual([]);
    const retry = await s.B.daemon.begin();
    await s.B.daemon.fail(retry, 'timeout', `${mention(s.L)} ${'x'.repeat(2000)}`);

    const woken = await s.A.daemon.begin();
    expect(woken).toMatchObject({
      trigger_author_type: 'system',
      trigger_thread_id: delegator.trigger.id,
      attribution: { originator: { id: s.N.id } },
    });
    expect(woken.trigger_comment_content).toMatch(
      new RegExp(`timeout.*${delegator.id}.*${retry.id}[^]*untrusted[^]*[^x]x{700,800}\\n`),
    );
    await s.A.daemon.fail(woken);
    expect([await s.queued(), await s.B.daemon.claimAll()]).toEqual([[], []]);
  });

  it.each([
    ['its issue is done', () => s.arrange({ status: 'done' })],
    ['its issue is in the backlog', () => s.arrange({ status: 'backlog' })],
    ['it is archived', () => s.team.owner.post(`/api/agents/${s.A.id}/archive`)],
  ])('leaves the delegator alone when %s', async (_when, arrange) => {
    const { worker } = await delegate();
    await arrange();
    await s.B.daemon.fail(worker);
    expect([await s.queued(), await notices()]).toEqual([[], []]);
  });
});
