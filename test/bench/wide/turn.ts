import { mention } from '../../support/team.js';
import { messageBatch } from '../lib/content.js';
import type { Figure } from './meter.js';
import { teamOf, type Site } from './site.js';

const TURNS = 5;

/** A run of the busiest agent on the longest issue, step by step. The route tables give writes only new things. */
export async function* timeTurn(site: Site) {
  const { agent, issue, comment } = site.landmarks;
  const team = teamOf(site);
  const { daemon, owner } = team;
  let request, task, reply;
  const steps = {
    mention: async () => (request = await team.comment(issue, mention(agent), comment)),
    claim: async () => (task = await daemon.claim()),
    start: () => daemon.report(task, 'start'),
    transcript: () => daemon.report(task, 'messages', { messages: messageBatch(0, 10) }),
    reply: async () => (reply = await team.comment(issue, 'Done.', request, owner.as(task.auth_token))),
    usage: () => daemon.report(task, 'usage', { usage: [{ model: 'large', input_tokens: 900 }] }),
    complete: () => daemon.complete(task),
    react: () => owner.post(`/api/comments/${reply.id}/reactions`, { emoji: '👍' }),
    'delete the reply': () => owner.delete(`/api/comments/${reply.id}`),
    'move to review': () => team.update(issue, { status: 'in_review' }),
    'move back': () => team.update(issue, { status: 'in_progress' }),
  };
  if (!site.meter.wants('A run')) return;
  await owner.post(`/api/agents/${agent.id}/cancel-tasks`);
  const figures = Object.fromEntries(Object.keys(steps).map((name) => [name, [] as Figure[]]));
  for (let turn = 0; turn < TURNS; turn++) {
    await daemon.heartbeat();
    for (const [name, step] of Object.entries(steps))
      figures[name].push(await site.meter.once(`A run on the long issue: ${name}`, () => step().then(() => ({}))));
  }
  for (const repeats of Object.values(figures)) yield repeats.toSorted((a, b) => a.ms - b.ms)[TURNS >> 1];
}
