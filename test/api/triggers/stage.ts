import type { Client } from '../../support/client.js';
import { assignedTo, mention, type World } from '../../support/world.js';

export type Stage = Awaited<ReturnType<typeof setStage>>;

/**
 * M and N are members, and M is an admin. A and B are open to the workspace, P is N's private agent, and L leads the
 * squad S. The issue is `todo`, assigned to A, and has no tasks.
 */
export async function setStage(world: World) {
  const team = await world.team();
  const [M, N] = await Promise.all([team.member('admin'), team.member()]);
  const [A, B, L, P] = await Promise.all([
    team.worker({ name: 'A' }),
    team.worker({ name: 'B' }),
    team.worker({ name: 'L' }),
    team.worker({ name: 'P', visibility: 'private' }, N),
  ]);
  const S = await team.squad(L, { name: 'S' });
  const issue = await team.issueFor(A, { suppress_run: true });
  const nameOf = (id: string) => [A, B, L, P].find((agent) => agent.id === id).name;

  return {
    team,
    M,
    N,
    A,
    B,
    L,
    P,
    S,
    issue,
    say: (author: Client, content: string, parent?, on = issue) => team.comment(on, content, parent, author),
    /** Changes the issue without starting anything. */
    arrange: (fields) => team.update(issue, { ...fields, suppress_run: true }),
    /** A running task of the agent, which `person` started by a mention, by default on another issue. */
    async runOf(agent, person: Client = M, on?) {
      const trigger = await team.comment(on ?? (await team.issue()), mention(agent), undefined, person);
      return { ...(await agent.daemon.begin()), trigger };
    },
    /** A running leader task on the issue, which is given to the squad. */
    async leaderRun() {
      await team.update(issue, assignedTo(S, 'squad'), M);
      return L.daemon.begin();
    },
    /** The agents that have a queued task on the issue, oldest first. */
    async queued(on = issue) {
      const tasks = (await team.tasks(on)).filter((task) => task.status === 'queued');
      return tasks.map((task) => nameOf(task.agent_id) + (task.is_leader_task ? ' as leader' : ''));
    },
  };
}

export const outcomes = (comment) =>
  comment.trigger_outcomes?.map(({ status, reason_code }) =>
    status === reason_code ? status : `${status}: ${reason_code}`,
  );
