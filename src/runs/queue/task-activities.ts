import type { Recorded } from '../../platform/events/event.js';
import type { Projector } from '../../platform/events/projectors.js';
import { asActivities, type Activity } from '../../tracker/timeline/activity.projector.js';

type Ending = Recorded<'task:completed' | 'task:failed' | 'task:cancelled'>;

/** The actor is the agent, whoever ended its run. */
function endingOf(event: Ending): Activity[] {
  const { task_id, agent_id, issue_id, status } = event.payload;
  const why =
    event.type === 'task:failed'
      ? event.payload.failure_reason
      : event.type === 'task:cancelled'
        ? event.payload.reason
        : undefined;
  return issue_id
    ? [{ action: `task_${status}`, actor_type: 'agent', actor_id: agent_id, details: { task_id, reason: why } }]
    : [];
}

/** What runs add to the timeline, whose table is the tracker's. */
export const taskActivities: Projector = {
  tables: [],
  on: {
    'task:completed': asActivities<'task:completed'>(endingOf),
    'task:failed': asActivities<'task:failed'>(endingOf),
    'task:cancelled': asActivities<'task:cancelled'>(endingOf),
    'task:evaluated': asActivities(({ payload: { task_id, squad_id, outcome, reason } }) => [
      { action: 'squad_leader_evaluated', details: { task_id, squad_id, outcome, reason } },
    ]),
  },
};
