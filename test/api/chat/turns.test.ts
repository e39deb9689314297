import { describe, expect, it } from '@jest/globals';
import { chatIn, chatOf } from '../../support/chat.js';
import { FakeDaemon } from '../../support/fake-daemon.js';
import { eventually } from '../../support/scratch.js';
import { upload } from '../../support/upload.js';
import { mention, useWorld } from '../../support/world.js';

const world = useWorld({ env: { MULTICA_SWEEP_INTERVAL_MS: '100' } });
const SECRET = `ghp_${'a'.repeat(36)}`;

describe('a chat', () => {
  it('is listed pinned first and then by activity, with its unread replies', async () => {
    const { team, person, agent, path, id, turn } = await chatIn(world);
    const [pinned, quiet] = [await chatOf(team, person, agent), await chatOf(team, person, agent, { title: 'Quiet' })];
    await person.patch(`${pinned.path}/pin`, { pinned: true });
    await turn('What  is\nnew?', 'Nothing.');
    const listed = await person.get('/api/chat/sessions');
    expect(listed.map((chat) => chat.id)).toEqual([pinned.id, id, quiet.id]);
    expect(listed[1]).toMatchObject({
      opening: 'What is new?',
      unread_count: 1,
      last_message: { content: 'Nothing.' },
    });
    expect(await person.get('/api/chat/sessions?unread=true')).toMatchObject([{ id }]);
    await person.post(`${path}/read`);
    expect(await person.get(path)).toMatchObject({ has_unread: false });
    expect(await person.get('/api/inbox')).toEqual([]);
  });

  it('is read-only while archived', async () => {
    const { team, person, path, id, send } = await chatIn(world);
    await person.patch(`${path}/archive`, { archived: true });
    expect(await person.get('/api/chat/sessions')).toEqual([]);
    expect(await person.get('/api/chat/sessions?status=all')).toHaveLength(1);
    expect(await team.daemon.api.get(`/api/daemon/chat-sessions/${id}/gc-check`)).toMatchObject({ status: 'archived' });
    await expect(send('Hello')).rejects.toThrow(/400.*archived/);
    await expect(person.patch(path, { title: 'New' })).rejects.toThrow(/400.*archived/);
    expect(await upload(person, 'a.txt', 'a', { chat_session_id: id })).toMatchObject({ status: 400 });
    await person.patch(`${path}/archive`, { archived: false });
    expect(await send('Hello')).toMatchObject({ queued: false });
  });

  it('refuses bad input by name, and stores nothing of a refused message', async () => {
    const { team, person, agent, path, send, texts } = await chatIn(world);
    await expect(send(' \n')).rejects.toThrow(/400.*content/);
    await expect(person.patch(path, { title: 'x'.repeat(201) })).rejects.toThrow(/400.*title/);
    await expect(person.patch(path, {})).rejects.toThrow(/400.*either/);
    await expect(person.patch(path, { project_id: agent.id })).rejects.toThrow(/400.*project_id/);
    await expect(person.get(`${path}/messages/page?limit=101`)).rejects.toThrow(/400.*limit/);
    await team.owner.put(`/api/agents/${agent.id}`, { visibility: 'private' });
    await expect(send('Hello')).rejects.toThrow(/403.*invocation_not_allowed/);
    await expect(chatOf(team, person, agent)).rejects.toThrow(/403/);
    expect(await texts()).toEqual([]);
  });

  it('pages by a cursor, and gives its agent the same history', async () => {
    const { person, path, turn, send, daemon } = await chatIn(world);
    for (const n of [1, 2]) await turn(`Q${n}`, `A${n}`);
    await send('Q3');
    await send('Waiting');
    const last = await person.get(`${path}/messages/page?limit=3`);
    const { created_at, id } = last.next_cursor;
    const first = await person.get(`${path}/messages/page?limit=3&before_created_at=${created_at}&before_id=${id}`);
    expect([first, last].map((page) => [page.messages.map((one) => one.content), page.has_more])).toEqual([
      [['Q1', 'A1'], false],
      [['Q2', 'A2', 'Q3'], true],
    ]);

    const { api } = await daemon.begin();
    const history = await api.get('/api/chat/history?limit=3');
    const older = await api.get(`/api/chat/history?before=${history.next_cursor}`);
    expect([...older.messages, ...history.messages].map(({ text }) => text)).toEqual(['Q1', 'A1', 'Q2', 'A2', 'Q3']);
    expect(await api.get('/api/chat/thread')).toMatchObject({ messages: [], note: expect.any(String) });
  });
});

describe('a claim', () => {
  it("has this turn's message, its person and the project, and a mention in it wakes nobody", async () => {
    const team = await world.team();
    const [agent, other] = [await team.agent(), await team.agent()];
    const resources = [{ resource_type: 'github_repo', resource_ref: { url: 'https://git.example/app.git' } }];
    const project = await team.owner.post('/api/projects', { title: 'Launch', resources });
    const { id, path, send, turn, daemon } = await chatOf(team, team.owner, agent, {
      project_id: project.id,
      title: 'Plans',
    });
    await send(`Ask ${mention(other)}`);
    const [claim, ...more] = await daemon.claimAll();
    expect(more).toEqual([]);
    expect(claim).toMatchObject({
      kind: 'chat',
      priority: 2,
      chat_session_id: id,
      chat_message: `Ask ${mention(other)}`,
      thread_name: 'Plans',
      project_title: 'Launch',
      repos: [{ url: 'https://git.example/app.git' }],
      initiator_email: team.owner.email,
      attribution: {
        source: 'direct_human',
        originator: { id: team.owner.id },
        evidence: { kind: 'chat', ref_id: id },
      },
    });
    await daemon.fail(claim);
    await team.owner.delete(`/api/projects/${project.id}`);
    expect((await team.owner.get(path)).project_id).toBeNull();
    expect((await turn('Again')).project_id).toBeUndefined();
  });

  it("resumes the chat's own session, and says when that is lost", async () => {
    const { team, person, agent, turn, send } = await chatIn(world);
    const first = await turn('One', 'Done.', { session_id: 's1', work_dir: '/w' });
    expect(first.prior_session_resume_unavailable).toBeUndefined();
    expect((await (await chatOf(team, person, agent)).turn('Other')).prior_work_dir).toBeUndefined();
    expect(await turn('Two')).toMatchObject({ prior_session_id: 's1', prior_work_dir: '/w' });

    const elsewhere = await FakeDaemon.register(team.owner, team.id);
    await team.owner.put(`/api/agents/${agent.id}`, { runtime_id: elsewhere.runtimeId });
    await send('Three');
    const moved = await elsewhere.claim();
    expect([moved.prior_session_id, moved.prior_session_resume_unavailable]).toEqual([undefined, true]);
  });
});

describe('turns', () => {
  it('run one at a time, and each reply follows its own question', async () => {
    const { person, id, send, daemon, texts, queue } = await chatIn(world);
    const sent = [await send('Q1'), await send('Q2'), await send('Q3')];
    expect(sent.map(({ queued }) => queued)).toEqual([false, true, true]);
    expect(await texts()).toEqual(['Q1']);
    expect(await queue()).toMatchObject({
      task_id: sent[0].task_id,
      queued_tasks: [{ content: 'Q2' }, { content: 'Q3' }],
    });
    expect((await person.get('/api/chat/pending-tasks')).tasks).toEqual(
      sent.map(({ task_id }) => ({ task_id, status: 'queued', chat_session_id: id })),
    );
    for (const n of [1, 2, 3]) {
      const task = await daemon.begin();
      expect([task.chat_message, await daemon.claimAll()]).toEqual([`Q${n}`, []]);
      await daemon.complete(task, `A${n}`);
    }
    expect(await texts()).toEqual(['Q1', 'A1', 'Q2', 'A2', 'Q3', 'A3']);
  });

  it('keep that order when sends, claims and endings race', async () => {
    const { send, daemon, texts } = await chatIn(world);
    const questions = Array.from({ length: 12 }, (_, n) => `Q${n}`);
    let answered = 0;
    async function work() {
      while (answered < questions.length) {
        for (const task of await daemon.claimAll()) {
          await daemon.report(task, 'start');
          await daemon.complete(task, `Re ${task.chat_message}`);
          answered++;
        }
      }
    }
    const ask = async (some: string[]) => {
      for (const question of some) await send(question);
    };
    await Promise.all([work(), work(), ask(questions.slice(0, 6)), ask(questions.slice(6))]);
    const said = await texts();
    const asked = said.filter((_text, i) => i % 2 === 0);
    expect(asked.toSorted()).toEqual(questions.toSorted());
    expect(said).toEqual(asked.flatMap((question) => [question, `Re ${question}`]));
  });

  it('can be removed or moved up while they wait, but never past the one that has begun', async () => {
    const { person, path, send, daemon, texts, queue } = await chatIn(world);
    const [a, b, , d] = [await send('A'), await send('B'), await send('C'), await send('D')];
    const waiting = async () => (await queue()).queued_tasks.map(({ content }) => content);
    await person.post(`${path}/queued-tasks/${d.task_id}/prioritize`);
    await person.delete(`${path}/queued-tasks/${b.task_id}`);
    await expect(person.delete(`${path}/queued-tasks/${a.task_id}`)).rejects.toThrow(/409/);
    expect(await waiting()).toEqual(['D', 'C']);

    await daemon.fail(await daemon.begin(), 'timeout');
    await daemon.complete(await daemon.begin(), 'Re A');
    const next = await daemon.begin();
    await person.delete(`${path}/queued-tasks`);
    await daemon.complete(next, 'Re D');
    expect(await texts()).toEqual(['A', 'Re A', 'D', 'Re D']);
    expect([await waiting(), (await queue()).drafts, await daemon.claimAll()]).toEqual([[], [], []]);
  });

  it('wait behind a retry that is not due yet', async () => {
    const { send, daemon, texts } = await chatIn(world);
    await send('A');
    await send('B');
    for (const _attempt of [1, 2]) await daemon.fail(await daemon.begin(), 'agent_error.provider_network');
    expect([await daemon.claimAll(), await texts()]).toEqual([[], ['A']]);
    await world.advanceClock(6);
    const retry = await eventually(() => daemon.begin());
    expect(retry).toMatchObject({ chat_message: 'A', attempt: 3, priority: 3 });
    await daemon.complete(retry, 'Re A');
    expect(await texts()).toEqual(['A', 'Re A']);
  });

  it('are limited to 50 that wait', async () => {
    const { send } = await chatIn(world);
    await Promise.all(Array.from({ length: 51 }, () => send('Hello')));
    await expect(send('Hello')).rejects.toThrow(/429.*50/);
  });
});

describe("a turn's reply", () => {
  async function running() {
    const chat = await chatIn(world);
    const file = await upload(chat.person, 'notes.txt', 'Notes');
    const sent = await chat.send('Question', { attachment_ids: [file.id, chat.id] });
    const task = await chat.daemon.begin();
    const reply = async () => (await chat.messages())[1];
    return { ...chat, file, sent, task, reply, attach: () => upload(task.api, 'out.txt', 'Out', { task_id: task.id }) };
  }

  it('is the redacted output with the files of the run, once', async () => {
    const { daemon, task, sent, file, attach, messages } = await running();
    expect([sent.attachment_ids, task.chat_message_attachments]).toEqual([
      [file.id],
      [{ id: file.id, filename: 'notes.txt', content_type: 'text/plain' }],
    ]);
    const output = await attach();
    for (const _repeat of [1, 2]) await daemon.complete(task, `Use ${SECRET}`);
    const said = await messages();
    expect(said).toMatchObject([
      { role: 'user', attachments: [{ id: file.id }] },
      { role: 'assistant', task_id: task.id, elapsed_ms: expect.any(Number), attachments: [{ id: output.id }] },
    ]);
    expect(said[1].content).toMatch(/^Use (?!ghp_a)/);
  });

  it('is only the files if it said nothing, also those of an attempt that failed', async () => {
    const { daemon, task, attach, reply } = await running();
    const { id } = await attach();
    await daemon.fail(task, 'timeout');
    expect(await reply()).toBeUndefined();
    await daemon.complete(await daemon.begin(), '');
    expect(await reply()).toMatchObject({ content: '', message_kind: 'message', attachments: [{ id }] });
  });

  it('is a placeholder if there is nothing', async () => {
    const { daemon, task, reply } = await running();
    await daemon.complete(task, ' \n');
    expect(await reply()).toMatchObject({ message_kind: 'no_response' });
  });

  it('is the redacted error of a final failure', async () => {
    const { person, daemon, task, reply } = await running();
    await daemon.fail(task, 'agent_error.unknown', `Bad ${SECRET}`);
    expect(await reply()).toMatchObject({
      failure_reason: 'agent_error.unknown',
      content: expect.stringMatching(/^Bad (?!ghp_a)/),
    });
    expect(await person.get('/api/inbox')).toEqual([]);
  });

  it('is a note if it was stopped after some transcript', async () => {
    const { task, speak, stop, reply } = await running();
    await speak(task);
    expect((await stop(task.id)).cancelled_chat_message).toBeUndefined();
    expect(await reply()).toMatchObject({ stopped: true, failure_reason: null });
  });

  it('is that note, in its place, if the transcript comes between the stop and its acknowledgement', async () => {
    const { daemon, task, send, speak, stop, texts } = await running();
    await send('Next');
    await stop(task.id);
    await daemon.begin();
    await speak(task);
    for (const _repeat of [1, 2]) await daemon.report(task, 'cancel-ack');
    expect(await texts()).toEqual(['Question', 'This run was stopped.', 'Next']);
  });

  it('is none if it was stopped before it started: the message comes back with its files, to be sent again', async () => {
    const { person, id, send, stop, messages, queue } = await chatIn(world);
    const file = await upload(person, 'notes.txt', 'Notes', { chat_session_id: id });
    const { task_id, message_id } = await send('Oops', { attachment_ids: [file.id] });
    const draft = { content: 'Oops', attachments: [{ id: file.id }] };
    expect((await stop(task_id)).cancelled_chat_message).toMatchObject({ ...draft, message_id });
    expect([await messages(), (await queue()).drafts]).toMatchObject([[], [draft]]);
    await send('Better', { attachment_ids: [file.id], draft_id: message_id });
    expect([await messages(), (await queue()).drafts]).toMatchObject([[{ ...draft, content: 'Better' }], []]);
  });

  it.each([
    ['the daemon acknowledges', ({ daemon, task }) => daemon.report(task, 'cancel-ack')],
    ['a minute passes', () => world.advanceClock(61)],
  ])('is none for a started run that did nothing, once %s', async (_when, settle) => {
    const chat = await running();
    await chat.stop(chat.task.id);
    expect(await chat.texts()).toEqual(['Question']);
    await settle(chat);
    await eventually(async () => expect(await chat.texts()).toEqual([]));
    const [draft] = (await chat.queue()).drafts;
    await chat.person.delete(`${chat.path}/drafts/${draft.id}`);
    expect((await chat.queue()).drafts).toEqual([]);
    await expect(chat.person.get(`/api/attachments/${chat.file.id}`)).rejects.toThrow(/404/);
  });

  it('is none for waiting messages when the agent is archived: they become drafts, and the chat stays', async () => {
    const { team, agent, task, speak, send, texts, queue } = await running();
    await speak(task);
    await send('Later');
    await team.owner.post(`/api/agents/${agent.id}/archive`);
    expect([await texts(), (await queue()).drafts]).toMatchObject([
      ['Question', 'This run was stopped.'],
      [{ content: 'Later' }],
    ]);
    await expect(send('Hello?')).rejects.toThrow(/409.*target_unavailable/);
  });
});
