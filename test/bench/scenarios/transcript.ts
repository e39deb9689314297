import { assertTranscript, messageBatch } from '../lib/content.js';
import { closedLoop, Errors, times } from '../lib/measure.js';

const BATCH_SIZE = 50;

/** Transcript batches from running tasks, one task per connection. An operation is one batch. */
export async function* transcript(workspace, options) {
  const runs = await times(options.connections, async () => {
    const daemon = await workspace.addDaemon();
    await daemon.listen();
    await workspace.addIssueFor(await workspace.addAgent(daemon));
    const task = await daemon.nextTask();
    await daemon.start(task);
    return { daemon, task, sent: 0 };
  });
  const errors = new Errors();

  const figures = await closedLoop(options, runs.length, errors, async (worker) => {
    const run = runs[worker];
    await run.daemon.report(run.task, messageBatch(run.sent, BATCH_SIZE));
    run.sent += BATCH_SIZE;
  });

  for (const { daemon, task, sent } of runs) {
    await errors.attempt(async () => {
      await daemon.complete(task);
      assertTranscript(await workspace.api.get(`/api/tasks/${task.id}/messages`), sent);
    });
  }
  yield { messages_per_s: Math.round(figures.ops_per_s * BATCH_SIZE), ...figures, ...errors.summary() };
}
