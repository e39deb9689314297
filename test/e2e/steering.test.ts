import { describe, expect, it } from '@jest/globals';
import { mention, useWorld } from '../support/world.js';

const world = useWorld();

/** A run that the owner started, in a thread. `early` comes between its claim and its start. */
async function running(early?: string) {
  const team = await world.team();
  const [agent, issue] = [await team.agent(), await team.issue()];
  const root = await team.comment(issue, `${mention(agent)} Begin.`);
  const say = (text: string, author = team.owner) => team.comment(issue, `${mention(agent)} ${text}`, root, author);
  const task = await team.daemon.claim();
  if (early) await say(early);
  await team.daemon.report(task, 'start');
  return {
    team,
    agent,
    issue,
    task,
    say,
    offered: async () => (await team.daemon.api.get(`/api/daemon/tasks/${task.id}/steering`)).comments,
    confirm: async ({ id, digest }) => (await team.daemon.report(task, 'steering', { comment_id: id, digest })).moved,
    statuses: async () => (await team.tasks(issue)).map(({ status }) => status),
    replyUnder: (parent) => team.comment(issue, 'Seen.', parent, team.daemon.api.as(task.auth_token)),
  };
}

describe('steering', () => {
  it('moves each confirmed comment to the running task, and cancels the follow-up once that empties it', async () => {
    const { team, issue, task, say, offered, confirm, statuses, replyUnder } = await running();
    await say('One.');
    await say('Two.');
    const [one, two] = await offered();
    await expect(replyUnder(one)).rejects.toThrow(/409/);
    expect([await confirm(one), await confirm(one), await statuses()]).toEqual([true, false, ['running', 'queued']]);
    expect((await replyUnder(one)).parent_id).toBe(one.id);
    expect([await confirm(two), await offered()]).toEqual([true, []]);
    await team.daemon.complete(task);
    expect(await statuses()).toEqual(['completed', 'cancelled']);
    expect(JSON.stringify(await team.owner.get(`/api/issues/${issue.id}/why`))).toContain(
      `Run ${task.id} was given the comment instead`,
    );
  });

  it('also takes a comment that came between the claim and the start', async () => {
    const { team, task, offered, confirm, statuses } = await running('Early.');
    expect(await confirm((await offered())[0])).toBe(true);
    await team.daemon.complete(task);
    expect(await statuses()).toEqual(['completed']);
  });

  it("offers neither someone else's comment nor one in another thread, and those run as their own authors", async () => {
    const { team, agent, issue, task, say, offered, confirm } = await running();
    const member = await team.member();
    const theirs = await say('From another.', member);
    const mine = await say('From me.');
    const elsewhere = await team.comment(issue, `${mention(agent)} Another thread.`);
    const comments = await offered();
    expect(comments).toMatchObject([{ id: mine.id }]);
    expect(await confirm(comments[0])).toBe(true);
    await team.daemon.complete(task);
    const queued = (await team.tasks(issue)).filter(({ status }) => status === 'queued');
    expect(queued.map((one) => one.trigger_comment_id)).toEqual([elsewhere.id, theirs.id]);
    await team.daemon.complete(await team.daemon.begin());
    expect((await team.daemon.claim()).accountable_user_ids).toEqual([member.id]);
  });

  it('changes nothing if the confirmation comes after an edit, or after the run has ended', async () => {
    const { team, task, agent, say, offered, confirm } = await running();
    const comment = await say('Red.');
    const [stale] = await offered();
    await team.owner.put(`/api/comments/${comment.id}`, { content: `${mention(agent)} Blue.` });
    const [fresh] = await offered();
    expect(await confirm(stale)).toBe(false);
    await team.daemon.complete(task);
    expect(await confirm(fresh)).toBe(false);
    expect((await team.daemon.claim()).trigger_comment_content).toContain('Blue.');
  });

  it('gives a comment to exactly one run when its confirmation races the ending', async () => {
    for (let round = 0; round < 5; round++) {
      const { team, task, say, offered, confirm } = await running();
      await say('Racing.');
      const [comment] = await offered();
      const [moved] = await Promise.all([confirm(comment), team.daemon.complete(task)]);
      expect((await team.daemon.claim())?.trigger_comment_id).toBe(moved ? undefined : comment.id);
    }
  });

  it('is announced only to a daemon that has the capability', async () => {
    const { team, task, say } = await running();
    const able = team.daemon.through(team.daemon.api.with({ 'x-client-capabilities': 'steering-v1' }));
    const [plain, steerable] = [await team.daemon.listen(), await able.listen()];
    await say('Hello.');
    expect(await steerable.next('daemon:task_steerable')).toMatchObject({ task_id: task.id });
    plain.send('daemon:heartbeat', { runtime_id: team.daemon.runtimeId });
    await plain.next('daemon:heartbeat_ack');
    expect(plain.frames.map(({ type }) => type)).not.toContain('daemon:task_steerable');
    for (const { socket } of [plain, steerable]) socket.close();
  });
});
