import { deepStrictEqual, strictEqual } from 'node:assert';
import { assertTranscript, messageBatch, prose } from '../lib/content.js';
import { closedLoop, Errors, forEach, sample, times } from '../lib/measure.js';

const BATCHES = 3;
const BATCH_SIZE = 10;
const RUNS_READ_BACK = 200;
const REPLY = prose(2, 60);

/** Whole runs: assign, wake, claim, start, transcript, the agent's comment, complete. */
export async function* lifecycle(workspace, options) {
  const workers = await times(options.daemons, async () => {
    const daemon = await workspace.addDaemon();
    await daemon.listen();
    return { daemon, agent: await workspace.addAgent(daemon) };
  });
  const errors = new Errors();
  const runs = [];

  const figures = await closedLoop(options, workers.length, errors, async (worker) => {
    runs.push(await playRun(workspace, workers[worker]));
  });

  const checked = sample(runs, RUNS_READ_BACK);
  await forEach(checked, options.connections, (run) => errors.attempt(() => assertRun(workspace.api, run)));
  yield { daemons: workers.length, ...figures, read_back: checked.length, ...errors.summary() };
}

async function playRun(workspace, { daemon, agent }) {
  const issue = await workspace.addIssueFor(agent);
  const task = await daemon.nextTask();
  await daemon.start(task);
  for (let batch = 0; batch < BATCHES; batch++) await daemon.report(task, messageBatch(batch * BATCH_SIZE, BATCH_SIZE));
  const reply = await workspace.api
    .as(task.auth_token)
    .post(`/api/issues/${task.issue_id}/comments`, { content: REPLY });
  await daemon.complete(task);
  strictEqual(task.issue_id, issue.id, 'the claimed task is for another issue');
  return { issueId: issue.id, taskId: task.id, replyId: reply.id, agentId: agent.id };
}

async function assertRun(api, { issueId, taskId, replyId, agentId }) {
  const tasks = await api.get(`/api/issues/${issueId}/task-runs`);
  deepStrictEqual(
    tasks.map(({ id, status }) => [id, status]),
    [[taskId, 'completed']],
  );
  const comments = await api.get(`/api/issues/${issueId}/comments`);
  deepStrictEqual(
    comments.map(({ id, author_type, author_id, content }) => [id, author_type, author_id, content]),
    [[replyId, 'agent', agentId, REPLY]],
  );
  assertTranscript(await api.get(`/api/tasks/${taskId}/messages`), BATCHES * BATCH_SIZE);
}
