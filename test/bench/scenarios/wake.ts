import { ok, strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { mention, prose } from '../lib/content.js';
import { Errors, oneAtATime } from '../lib/measure.js';

// Lets the previous run's side effects and its trailing wake frame pass.
const IDLE_MS = 20;

/** From sending an @mention to holding the claimed task, on an idle server. */
export async function* wake(workspace, options) {
  const daemon = await workspace.addDaemon();
  const agent = await workspace.addAgent(daemon);
  const content = `${mention(agent)} ${prose(1, 30)}`;
  const errors = new Errors();
  await daemon.listen();

  const series = await oneAtATime(options, errors, async () => {
    const issue = await workspace.addIssue();
    await sleep(IDLE_MS);
    daemon.forgetWakes();

    const start = performance.now();
    const timed = async (pending) => [await pending, performance.now() - start];
    const [[comment, answered], [task, claimed]] = await Promise.all([
      timed(workspace.addComment(issue, content)),
      timed(daemon.nextTask()),
    ]);
    const framed = daemon.wokenAt - start;

    await daemon.finish(task);
    strictEqual(task.trigger_comment_id, comment.id, 'the claimed task is for another comment');
    strictEqual(task.trigger_comment_content, content, "the claim lacks the comment's text");
    ok(task.auth_token, 'the claim lacks a task token');
    return { answered, framed, claimed };
  });

  yield {
    ops: series('claimed').count,
    ...series('claimed').summary(),
    until_frame: series('framed').summary(),
    until_comment_answered: series('answered').summary(),
    ...errors.summary(),
  };
}
