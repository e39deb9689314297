import { ok, strictEqual } from 'node:assert';
import { Errors, eventually, oneAtATime, times } from '../lib/measure.js';
import { SEEDING } from '../lib/workspace.js';

const AGENTS = 16;

/** The cost of one claim on one runtime, with a short queue and then a deep one. */
export async function* backlog(workspace, options) {
  const daemon = await workspace.addDaemon();
  const queues = await times(AGENTS, async () => ({ agent: await workspace.addAgent(daemon), issueIds: [] }));
  const enqueue = async (queue) => queue.issueIds.push((await workspace.addIssueFor(queue.agent, SEEDING)).id);

  async function fillTo(depth) {
    await times(AGENTS, async (i) => {
      const queue = queues[i];
      while (queue.issueIds.length * AGENTS + i < depth) await enqueue(queue);
      if (queue.issueIds.length > 0) await eventually(() => assertQueued(workspace.api, queue.issueIds.at(-1)));
    });
  }

  async function claimAndReplace() {
    const start = performance.now();
    const task = await daemon.claim();
    const claim = performance.now() - start;

    ok(task, 'a claim came back empty with tasks queued');
    const queue = queues.find(({ agent }) => agent.id === task.agent_id);
    const oldest = queue.issueIds.shift();
    await daemon.finish(task);
    await enqueue(queue);
    strictEqual(task.issue_id, oldest, "the claim was not its agent's oldest task");
    return { claim };
  }

  for (const depth of [AGENTS, options.queued]) {
    await fillTo(depth);
    const errors = new Errors();
    const claims = (await oneAtATime(options, errors, claimAndReplace))('claim');
    const queued = queues.reduce((sum, queue) => sum + queue.issueIds.length, 0);
    yield { case: `depth_${depth}`, queued, ops: claims.count, ...claims.summary(), ...errors.summary() };
  }
}

async function assertQueued(api, issueId) {
  const [task] = await api.get(`/api/issues/${issueId}/task-runs`);
  strictEqual(task?.status, 'queued', 'an assigned issue has no queued task');
}
