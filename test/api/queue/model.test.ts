import { afterAll, beforeAll, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Client } from '../../support/client.js';
import { ServerProcess } from '../../support/server-process.js';
import { mention, useWorld } from '../../support/world.js';

// Concurrent clients do random things through two nodes. The model is what they were told: which text of which
// comment was accepted for which agent. A seed fixes what each client tries; the interleaving is the machine's.
const world = useWorld();
const [CLIENTS, STEPS] = [6, 70];
const SEEDS = process.env.MODEL_SEEDS?.split(',').map(Number) ?? [1, 2, 3];
let secondNode: ServerProcess;

beforeAll(async () => {
  secondNode = await ServerProcess.start(world.databaseUrl);
});
afterAll(() => secondNode.stop());

const WEIGHTS = {
  comment: 8,
  edit: 2,
  remove: 1,
  claim: 6,
  start: 5,
  complete: 4,
  fail: 3,
  cancel: 1,
  delegate: 1,
  rerun: 1,
  repeatClaim: 1,
};
const kinds = fc.oneof(...Object.entries(WEIGHTS).map(([kind, weight]) => ({ weight, arbitrary: fc.constant(kind) })));
const step = fc.record({
  kind: kinds,
  node: fc.nat(1),
  picks: fc.array(fc.noBias(fc.nat(9999)), { minLength: 4, maxLength: 4 }),
});

const VIOLATIONS = `
  SELECT 'two pending tasks in a slot' AS violation FROM agent_task_queue WHERE status IN ('queued', 'dispatched')
    GROUP BY issue_id, agent_id, thread_id HAVING count(*) > 1
  UNION ALL SELECT 'two active runs of an agent on an issue' FROM agent_task_queue WHERE status IN ('dispatched', 'running')
    GROUP BY issue_id, agent_id HAVING count(*) > 1
  UNION ALL SELECT 'an agent over its limit' FROM agent_task_queue t JOIN agents a ON a.id = t.agent_id
    WHERE t.status IN ('dispatched', 'running') GROUP BY a.id HAVING count(*) > a.max_concurrent_tasks
  UNION ALL SELECT 'two closing comments of a run' FROM comments WHERE content = 'Closing words.' GROUP BY source_task_id HAVING count(*) > 1`;

async function simulate(seed: number) {
  const team = await world.team();
  const people = [team.owner, await team.member('admin')];
  const agents = [await team.agent({ max_concurrent_tasks: 1 }), await team.agent({ max_concurrent_tasks: 2 })];
  const issues = [await team.issue(), await team.issue(), await team.issue()];
  const comments = [];
  const claims = [];
  /** By comment: its latest revision, and the agents that this was accepted for. */
  const accepted = new Map();
  const counts = {};
  let serial = 0;

  const accept = (comment) => {
    if (accepted.get(comment.id)?.revision > comment.revision) return;
    const agentIds = (comment.trigger_outcomes ?? [])
      .filter(({ status }) => status !== 'blocked')
      .map(({ target_id }) => target_id);
    accepted.set(comment.id, { ...comment, agentIds });
  };

  async function perform({ kind, node, picks }, key: string) {
    const on = (client: Client) => new Client([world.server, secondNode][node].url, client.headers);
    const pick = (items, i: number) => items[picks[i] % items.length];
    const recent = (items) => pick(items.slice(-5), 1);
    const [person, daemon] = [on(pick(people, 0)), team.daemon.through(on(team.daemon.api))];
    const text = () =>
      `${pick([agents, [agents[0]], [agents[1]]], 2)
        .map((agent) => mention(agent))
        .join(' ')} text ${++serial}`;
    const [task, target] = [recent(claims), recent(comments)];

    if (kind === 'comment' || kind === 'delegate') {
      const parent = picks[3] % 3 > 0 ? target : undefined;
      const author = kind === 'delegate' && task ? person.as(task.auth_token) : person;
      const comment = await team.comment({ id: parent?.issue_id ?? pick(issues, 1).id }, text(), parent, author);
      comments.push(comment);
      accept(comment);
    } else if (kind === 'claim' || kind === 'repeatClaim') {
      const keyed = daemon.through(daemon.api.with({ 'idempotency-key': key }));
      claims.push(...(await keyed.claimAll(2)));
      if (kind === 'repeatClaim') claims.push(...(await keyed.claimAll(2)));
    } else if (kind === 'edit' && target) accept(await person.put(`/api/comments/${target.id}`, { content: text() }));
    else if (kind === 'remove' && target) await person.delete(`/api/comments/${target.id}`);
    else if (kind === 'start' && task) await daemon.report(task, 'start');
    else if (kind === 'complete' && task)
      await Promise.all([daemon.complete(task, 'Closing words.'), team.daemon.complete(task, 'Closing words.')]);
    else if (kind === 'fail' && task) await daemon.fail(task, pick(['timeout', 'agent_error.unknown'], 2));
    else if (kind === 'cancel')
      await person.post(`/api/tasks/${(pick(await team.tasks(pick(issues, 1)), 2) ?? issues[0]).id}/cancel`);
    else if (kind === 'rerun' && task) await person.post(`/api/issues/${task.issue_id}/rerun`, { task_id: task.id });
    else return;
    counts[kind] = (counts[kind] ?? 0) + 1;
  }

  const scripts = fc.sample(fc.array(step, { minLength: STEPS, maxLength: STEPS }), { seed, numRuns: CLIENTS });
  await Promise.all(
    scripts.map(async (script, client) => {
      for (const [i, one] of script.entries()) {
        // Losing a race is an ordinary refusal. Anything else is a fault.
        await perform(one, `${seed}-${client}-${i}`).catch((error) => {
          if (!/answered 4(00|01|04|09)/.test(error.message)) throw error;
        });
        expect(await world.sql(VIOLATIONS)).toEqual([]);
      }
    }),
  );

  const allTasks = async () => (await Promise.all(issues.map((issue) => team.tasks(issue)))).flat();
  for (;;) {
    await world.settled();
    claims.push(...(await team.daemon.claimAll()));
    const unfinished = (await allTasks()).filter((task) => !task.completed_at);
    if (unfinished.length === 0) return { team, issues, tasks: await allTasks(), claims, accepted, counts };
    const active = unfinished.filter((task) => task.status !== 'queued');
    expect(active).not.toEqual([]);
    for (const task of active)
      await team.daemon.report(task, 'start').then(() => team.daemon.complete(task, 'Closing words.'));
  }
}

const carries = (claim, { id, content }) =>
  [{ id: claim.trigger_comment_id, content: claim.trigger_comment_content }, ...(claim.coalesced_comments ?? [])].some(
    (one) => one.id === id && one.content === content,
  );

it.each(SEEDS)('loses no accepted trigger and leaves no live token, with seed %i', async (seed) => {
  const { team, issues, tasks, claims, accepted, counts } = await simulate(seed);
  expect(Object.keys(counts)).toEqual(
    expect.arrayContaining(['comment', 'edit', 'remove', 'claim', 'complete', 'fail', 'cancel']),
  );

  const surviving = (await Promise.all(issues.map((issue) => team.comments(issue))))
    .flat()
    .flatMap(({ id }) => accepted.get(id) ?? []);
  const stopped = (await Promise.all(issues.map((issue) => team.owner.get(`/api/issues/${issue.id}/timeline`))))
    .flat()
    .filter(({ details }) => details?.reason === 'stopped');
  const isOnStoppedTask = (comment, agentId: string) =>
    tasks.some(
      (task) =>
        task.agent_id === agentId &&
        stopped.some(({ details }) => details.task_id === task.id) &&
        [task.trigger_comment_id, ...(task.coalesced_comment_ids ?? [])].includes(comment.id),
    );
  const lost = surviving.flatMap((comment) =>
    comment.agentIds
      .filter(
        (id) =>
          !claims.some((claim) => claim.agent_id === id && carries(claim, comment)) && !isOnStoppedTask(comment, id),
      )
      .map((id) => [comment.id, id]),
  );
  expect([surviving.length > 20, lost]).toEqual([true, []]);

  for (const { auth_token } of claims)
    expect((await team.owner.as(auth_token).send('get', '/api/me')).status).toBe(401);
  expect(secondNode.log.filter((entry) => entry.level >= 40)).toEqual([]);
});
