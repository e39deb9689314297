import { ok, strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { mention } from '../lib/content.js';
import { Errors, Latencies, times } from '../lib/measure.js';

const ROUNDS = 3;
const PATIENCE_MS = 3000;

// Where the agent's first task stands when the burst lands. In `racing` the daemon works straight
// through the burst; in `claimed_then_fails` the first run times out where the others complete.
const STATES = ['queued', 'claimed', 'running', 'racing', 'claimed_then_fails'];

/** Many concurrent @mentions of one agent in one thread: the text of each must reach some claim. */
export async function* burst(workspace, options) {
  for (const state of STATES) {
    const totals = { mentions: 0, runs: 0, lost: 0, delivered_twice: 0 };
    const latencies = new Latencies();
    const errors = new Errors();
    for (let round = 0; round < ROUNDS; round++) {
      await errors.attempt(async () => {
        const outcome = await playRound(workspace, state, options.mentions, latencies, errors);
        for (const name of Object.keys(totals)) totals[name] += outcome[name];
        strictEqual(outcome.lost, 0, `${outcome.lost} of ${outcome.mentions} accepted mentions reached no claim`);
      });
    }
    yield { case: state, rounds: ROUNDS, ...totals, ...latencies.summary(), ...errors.summary() };
  }
}

async function playRound(workspace, state, count, latencies, errors) {
  const daemon = await workspace.addDaemon();
  const agent = await workspace.addAgent(daemon);
  const issue = await workspace.addIssue();
  await daemon.listen();

  const root = await workspace.addComment(issue, `${mention(agent)} please start`);
  const accepted = [root];
  const claims = [];
  const deliveriesOf = (comment) => claims.filter((task) => carries(task, comment)).length;

  let posting = true;
  const postAll = async () => {
    await times(count, (i) =>
      errors.attempt(async () => {
        const start = performance.now();
        accepted.push(await workspace.addComment(issue, `${mention(agent)} also consider point ${i}.`, root));
        latencies.add(performance.now() - start);
      }),
    );
    posting = false;
  };

  const drain = async () => {
    let progressAt = performance.now();
    while (performance.now() - progressAt < PATIENCE_MS) {
      const wasPosting = posting;
      const task = await daemon.claim();
      if (task) {
        claims.push(task);
        ok(claims.length <= 4 * count, 'the queue keeps producing runs');
        await daemon.finish(task);
      } else if (!wasPosting && accepted.every(deliveriesOf)) return;
      else await sleep(5);
      if (task || wasPosting) progressAt = performance.now();
    }
  };

  if (state === 'racing') {
    await Promise.all([postAll(), drain()]);
  } else if (state === 'queued') {
    await postAll();
    await drain();
  } else {
    const held = await daemon.nextTask();
    claims.push(held);
    if (state === 'running') await daemon.start(held);
    await postAll();
    ok(!(await daemon.claim()), 'a second run of the same thread was handed out during the first');
    if (state !== 'running') await daemon.start(held);
    await (state === 'claimed_then_fails' ? daemon.fail(held) : daemon.complete(held));
    await drain();
  }

  daemon.close();
  return {
    mentions: accepted.length,
    runs: claims.length,
    lost: accepted.filter((comment) => deliveriesOf(comment) === 0).length,
    delivered_twice: accepted.filter((comment) => deliveriesOf(comment) > 1).length,
  };
}

function carries(task, comment) {
  const trigger = { id: task.trigger_comment_id, content: task.trigger_comment_content };
  const delivered = [trigger, ...(task.coalesced_comments ?? [])];
  return delivered.some(({ id, content }) => id === comment.id && content === comment.content);
}
