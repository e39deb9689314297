import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { eventually } from '../../support/scratch.js';
import { ServerProcess } from '../../support/server-process.js';
import { caughtUp, Watcher } from '../../support/watcher.js';
import { useWorld } from '../../support/world.js';

let other: ServerProcess;
afterAll(() => other.stop());
const world = useWorld();
beforeAll(async () => {
  other = await ServerProcess.start(world.databaseUrl);
});

const places = (frames) => frames.map(({ seq, part, type }) => `${seq}.${part} ${type}`);
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const lines = (from: number, to: number) => ({
  messages: range(from, to).map((seq) => ({ seq, type: 'text', content: `line ${seq}` })),
});
const seqsIn = (watcher: Watcher) => watcher.payloads('task:message').map(({ seq }) => seq);

describe('events', () => {
  it('resume from any frame, in the middle of an event too', async () => {
    const team = await world.team();
    const whole = await Watcher.of(team.owner);
    const issue = await team.issue();
    await team.update(issue, { status: 'in_progress', priority: 'high', title: 'Three changes' });
    await caughtUp(team, whole);
    const { events } = whole;
    expect(events.filter(({ seq }) => seq === events.find(({ type }) => type === 'issue:updated').seq)).toHaveLength(4);

    for (const [i, { seq, part }] of events.slice(0, -1).entries()) {
      const [exact, byEvent] = [
        await Watcher.of(team.owner, `&after=${seq}&part=${part}`),
        await Watcher.of(team.owner, `&after=${seq}`),
      ];
      await Promise.all([exact.first('skill:created'), byEvent.first('skill:created')]);
      expect(places(exact.events)).toEqual(places(events.slice(i + 1)));
      expect(places(byEvent.events)).toEqual(places(events.filter((frame) => frame.seq > seq)));
    }
  });

  it('reach a client that hops between nodes under writes, once each and in order', async () => {
    const team = await world.team();
    const steady = await Watcher.of(team.owner, '', other.url);
    let writing = true;
    const writers = Promise.all(
      range(1, 4).map(async () => {
        const issue = await team.issue();
        for (const n of range(1, 30))
          await (n % 2 ? team.comment(issue, `Note ${n}`) : team.update(issue, { title: `${issue.id} ${n}` }));
      }),
    ).finally(() => (writing = false));

    const received = [];
    let query = `&after=${steady.frames[0].seq}`;
    for (let hop = 0; ; hop++) {
      const watcher = await Watcher.of(team.owner, query, hop % 2 ? other.url : world.server.url);
      const isLast = !writing;
      if (isLast) await caughtUp(team, steady, watcher);
      watcher.socket.terminate();
      received.push(...watcher.events);
      if (isLast) break;
      if (received.length > 0) query = `&after=${received.at(-1).seq}&part=${received.at(-1).part}`;
    }
    await writers;
    expect(steady.payloads('comment:created')).toHaveLength(60);
    expect(places(received)).toEqual(places(steady.events));
  });

  it('hold none of the text of what was deleted', async () => {
    const team = await world.team();
    const member = await team.member();
    const [kept, doomed] = [await team.issue({}, member), await team.issue({ title: 'Unspeakable' }, member)];
    await team.update(doomed, { title: 'Unspeakable still' });
    await team.comment(doomed, 'Unspeakable');
    const comment = await team.comment(kept, 'Unspeakable');
    await team.owner.delete(`/api/comments/${comment.id}`);
    await team.owner.delete(`/api/issues/${doomed.id}`);
    const watcher = await Watcher.of(member, '&after=0');
    await caughtUp(team, watcher);
    expect(JSON.stringify(watcher.frames)).not.toContain('Unspeakable');
    expect(watcher.payloads('comment:deleted')).toMatchObject([{ issue_id: kept.id, comment_id: comment.id }]);
    expect(watcher.payloads('issue:deleted')).toEqual([{ issue_id: doomed.id }]);
  });

  it('are not signalled between nodes while nobody watches', async () => {
    const team = await world.team();
    await team.issueFor(await team.agent());
    const task = await team.daemon.begin();
    const listener = await world.db.connect();
    const heard = [];
    listener.on('notification', ({ payload }) =>
      heard.push(...payload.split(' ').filter((signal) => signal.includes(team.id))),
    );
    try {
      await listener.query('LISTEN multica');
      await team.issue();
      await team.daemon.report(task, 'messages', lines(1, 1));
      await Watcher.of(team.owner);
      // Signals keep their order, so nothing was sent before the first watcher came.
      await eventually(() => expect(heard[0]).toBe(`events=wanted/${team.id}`));
    } finally {
      listener.release(true);
    }
  });
});

describe('a transcript', () => {
  async function running() {
    const team = await world.team();
    await team.issueFor(await team.agent());
    return { team, task: await team.daemon.begin() };
  }

  it('is joined live with no subscription, and a batch sent twice comes once', async () => {
    const { team, task } = await running();
    await team.daemon.report(task, 'messages', lines(1, 2));
    const watcher = await Watcher.of(team.owner);
    for (const batch of [lines(3, 4), lines(3, 4), lines(5, 5)]) await team.daemon.report(task, 'messages', batch);
    await watcher.first('task:message', ({ seq }) => seq === 5);
    expect(watcher.payloads('task:message')).toEqual(await team.owner.get(`/api/tasks/${task.id}/messages?since=2`));
  });

  it('resumes by its own seq on another node, and ends before its task does', async () => {
    const { team, task } = await running();
    await team.daemon.report(task, 'messages', lines(1, 180));
    const watcher = await Watcher.of(team.owner, '', other.url);
    watcher.send('subscribe', { scope: 'task', id: task.id, after: 20 });
    await watcher.first('subscribe_ack');
    for (const n of range(0, 9)) await team.daemon.report(task, 'messages', lines(181 + n * 60, 240 + n * 60));
    await team.daemon.complete(task);
    await watcher.first('task:completed');
    expect(seqsIn(watcher)).toEqual(range(21, 780));
    const types = watcher.frames.map(({ type }) => type);
    expect(types.lastIndexOf('task:message')).toBeLessThan(types.indexOf('task:completed'));
  });
});

describe('a client that stops reading', () => {
  it('is dropped, holds up nobody, and can resume', async () => {
    const team = await world.team();
    const issue = await team.issue();
    const [stalled, healthy] = [await Watcher.of(team.owner), await Watcher.of(team.owner)];
    stalled.socket.pause();
    for (const n of range(1, 24)) await team.comment(issue, `${n} `.padEnd(1_000_000, 'x'));
    await caughtUp(team, healthy);
    expect(healthy.payloads('comment:created')).toHaveLength(24);

    // A paused socket learns that it was dropped only by writing.
    const knocking = setInterval(() => stalled.socket.ping(), 200);
    expect(await stalled.closed).toBe(1006);
    clearInterval(knocking);
    const { seq, part = 0 } = stalled.frames.at(-1);
    const resumed = await Watcher.of(team.owner, `&after=${seq}&part=${part}`);
    await resumed.first('skill:created');
    expect(stalled.payloads('comment:created').length + resumed.payloads('comment:created').length).toBe(24);
  }, 45_000);
});

it('sends no transcript unasked to a client that wants only its subscriptions', async () => {
  const team = await world.team();
  await team.issueFor(await team.agent());
  const task = await team.daemon.begin();
  const [eager, choosy] = [await Watcher.of(team.owner), await Watcher.of(team.owner, '&transcripts=subscribed')];
  await team.daemon.report(task, 'messages', lines(1, 2));
  await eventually(() => expect(seqsIn(eager)).toEqual([1, 2]));
  await caughtUp(team, choosy);
  expect(seqsIn(choosy)).toEqual([]);
  choosy.send('subscribe', { scope: 'task', id: task.id, after: 1 });
  await eventually(() => expect(seqsIn(choosy)).toEqual([2]));
});
