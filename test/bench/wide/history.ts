import { assignedTo, mention, type Team } from '../../support/team.js';
import { eventually } from '../../support/scratch.js';
import { messageBatch, prose } from '../lib/content.js';
import type { Cast } from './cast.js';

export const ISSUES_PER_STRETCH = 100;

/** Stands in texts and ids for what differs from one copy of the stretch to the next. */
export const COPY_MARK = 'zqzqzq';

const PRIORITIES = ['none', 'medium', 'low', 'high', 'none', 'medium', 'urgent'];
const ENDINGS = Object.entries({ done: 14, backlog: 2, todo: 1, in_progress: 1, in_review: 1, cancelled: 1 }).flatMap(
  ([status, share]) => Array(share).fill(status),
);
const pick = <T>(items: T[], n: number) => items[n % items.length];

/** Does the agent's next task, as its daemon would. One in twelve fails. */
export async function work({ daemon }, n: number, during = async (_task) => {}) {
  await daemon.heartbeat();
  const task = await eventually(() => daemon.begin());
  await daemon.report(task, 'messages', { messages: messageBatch(0, 10) });
  await during(task);
  const usage = { model: pick(['large', 'small', 'large'], n), input_tokens: 900 + n, output_tokens: 300 };
  await daemon.report(task, 'usage', { usage: [{ ...usage, cost_usd_ticks: 2e8 }] });
  await (n % 12 === 11 ? daemon.fail(task) : daemon.report(task, 'complete', { output: 'Done.', session_id: task.id }));
  return task;
}

/** An issue from its filing to its end, with ten comments and one run. */
async function liveIssue(team: Team, cast: Cast, n: number, parent?) {
  const [author, colleague] = [pick(cast.people, n % 4 === 0 ? 0 : n), pick(cast.people, n * 3 + 1)];
  const agent = pick(cast.agents, n % 3 === 0 ? 0 : n);
  const fields = {
    title: `${prose(n, 6)} part${n + 100} case${COPY_MARK}`,
    description: prose(-n, 60),
    status: 'backlog',
    priority: pick(PRIORITIES, n),
    project_id: n % 5 === 4 ? undefined : pick(cast.projects, n % 2 ? n : 0).id,
    label_ids: n % 3 === 2 ? [] : [pick(cast.labels, n).id],
    parent_issue_id: parent?.id,
    due_date: n % 6 === 0 ? `2027-0${1 + (n % 9)}-15` : undefined,
  };
  const issue = await team.issue(fields, author);
  const say = (i: number, to?, by = pick([author, colleague], i)) => team.comment(issue, prose(n * 10 + i, 24), to, by);
  const first = await say(0);
  for (let i = 1; i < 8; i++) await say(i, i < 5 ? first : undefined);
  const request = await team.comment(issue, `${mention(agent)} ${prose(n, 12)}`, undefined, author);
  await work(agent, n, (task) => say(9, request, task.api));

  if (n % 10 === 0) await author.put(`/api/issues/${issue.id}/metadata/pr`, { value: n });
  if (n % 7 === 0) await author.put(`/api/issues/${issue.id}/properties/${cast.property.id}`, { value: 1 + (n % 5) });
  if (n % 9 === 0) await colleague.post(`/api/comments/${first.id}/reactions`, { emoji: '👍' });
  if (n % 50 === 1) {
    const rule = { agent_id: agent.id, instruction: 'Look again.', kind: 'every', interval_seconds: 86_400 };
    const { id } = await team.owner.post(`/api/issues/${issue.id}/wakeups`, rule);
    await team.owner.post(`/api/issues/${issue.id}/wakeups/${id}/disable`);
  }
  const assignee = n % 3 === 1 ? assignedTo(agent) : assignedTo(n % 6 === 0 ? team.owner : colleague, 'member');
  await team.update(issue, { status: pick(ENDINGS, n * 7), ...assignee, suppress_run: true }, colleague);
  return issue;
}

/** A few hours of the team's work, all made through the API. */
export async function liveStretch(team: Team, cast: Cast) {
  let parent;
  for (let n = 0; n < ISSUES_PER_STRETCH; n++) {
    const issue = await liveIssue(team, cast, n, n % 20 < 4 && n % 20 > 0 ? parent : undefined);
    if (n % 20 === 0) parent = issue;
  }
  const [agent] = cast.agents;
  const chat = await team.owner.post('/api/chat/sessions', { agent_id: agent.id });
  for (let turn = 0; turn < 2; turn++) {
    await team.owner.post(`/api/chat/sessions/${chat.id}/messages`, { content: prose(turn, 20) });
    await work(agent, turn);
    await team.world.anonymous.post(cast.trigger.webhook_path, { turn });
    await work(agent, turn);
  }
  await team.world.settled();
}

/** An issue with this many runs, and ten times as many comments, half of them in one thread. */
export async function liveLongIssue(team: Team, cast: Cast, runs: number) {
  const [agent] = cast.agents;
  const issue = await team.issue({ title: 'The long one', status: 'in_progress' });
  const root = await team.comment(issue, prose(0, 24));
  let task;
  for (let n = 0; n < runs; n++) {
    const say = (i: number) =>
      team.comment(issue, prose(n * 10 + i, 24), i % 8 < 5 ? root : undefined, pick(cast.people, i));
    await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(say));
    const request = await team.comment(issue, mention(agent));
    task = await work(agent, 0, ({ api }) => team.comment(issue, prose(n, 24), request, api));
  }
  return { issue, root, task: { id: task.id } };
}
