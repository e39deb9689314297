import { expect, it } from '@jest/globals';
import { autopilotFor } from '../support/autopilots.js';
import { chatOf } from '../support/chat.js';
import { eventually } from '../support/scratch.js';
import { mention, useWorld } from '../support/world.js';

const DAY = 86_400;
const world = useWorld({ env: { MULTICA_SWEEP_INTERVAL_MS: '50', MULTICA_RUNTIME_GRACE_SECONDS: String(30 * DAY) } });

const count = async (table: string) => (await world.sql(`SELECT count(*)::int FROM ${table}`))[0].count;
const empties = (table: string) => eventually(async () => expect(await count(table)).toBe(0));

async function restartWith(settings) {
  await world.server.stop();
  Object.assign(world.server.env, settings);
  await world.server.launch();
}

it('keeps history until its age is limited, and drops logs and keys by itself', async () => {
  const team = await world.team();
  const { owner, daemon } = team;
  const [agent, issue] = [await team.agent(), await team.issue()];
  const lines = (length: number) => Array.from({ length }, (_, i) => ({ seq: i + 1, type: 'text', content: 'Hm.' }));
  const finish = async (length: number) => {
    const task = await daemon.begin();
    await daemon.report(task, 'messages', { messages: lines(length) });
    await daemon.report(task, 'complete', { output: 'Done.' });
    return task;
  };
  const transcriptOf = ({ id }) => owner.get(`/api/tasks/${id}/messages`);

  await team.comment(issue, mention(agent), undefined, owner.with({ 'idempotency-key': 'first' }));
  const old = await finish(2500);
  const autopilot = await autopilotFor(team, agent, { execution_mode: 'run_only' });
  await (await autopilot.webhook()).send({ build: 'red' });
  await finish(1);
  const chat = await chatOf(team, owner, agent);
  await chat.turn('Hello.');
  await team.comment(issue, mention(agent));
  const long = await daemon.begin();
  await daemon.report(long, 'messages', { messages: lines(1) });

  await world.advanceClock(29 * DAY);
  await empties('idempotency_keys');
  expect(await count('autopilot_deliveries')).toBe(1);
  await owner.post('/api/daemon/heartbeat', { runtime_id: daemon.runtimeId });
  await world.advanceClock(2 * DAY);
  await empties('autopilot_deliveries');
  expect(await transcriptOf(old)).toHaveLength(2500);

  await restartWith({ MULTICA_TRANSCRIPT_RETENTION_DAYS: '7', MULTICA_RUN_RETENTION_DAYS: '40' });
  await eventually(async () => expect(await count('task_messages')).toBe(1));
  expect(await transcriptOf(long)).toHaveLength(1);
  expect([await count('agent_task_queue'), await count('autopilot_runs')]).toEqual([4, 1]);

  await daemon.report(long, 'complete', { output: 'At last.' });
  await world.advanceClock(10 * DAY);
  await empties('autopilot_runs');
  await eventually(async () => expect(await count('agent_task_queue')).toBe(1));
  expect(await team.tasks(issue)).toMatchObject([{ id: long.id, status: 'completed' }]);

  // What named a removed run still reads.
  expect((await team.comments(issue))[1]).toMatchObject({ content: 'Done.', source_task_id: old.id });
  expect(await chat.texts()).toEqual(['Hello.', 'Done.']);
  for (const path of ['timeline', 'why', 'usage']) await owner.get(`/api/issues/${issue.id}/${path}`);
  await owner.post('/api/daemon/heartbeat', { runtime_id: daemon.runtimeId });
  expect((await chat.turn('Again.')).chat_message).toBe('Again.');
});
