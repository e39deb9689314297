import { jsonb, sql } from '../../platform/database/sql.js';
import type { Author, EventType, Recorded } from '../../platform/events/event.js';
import type { Projection, Projector } from '../../platform/events/projectors.js';
import { deleteWithIssue } from '../issues/issue.projector.js';

/** The actor is the event's, unless another is given. */
export interface Activity extends Partial<Pick<Author, 'actor_type' | 'actor_id'>> {
  action: string;
  details?: Record<string, unknown>;
}

/** Puts what `rule` makes of each event on its issue's timeline. */
export const asActivities =
  <T extends EventType>(rule: (event: Recorded<T>) => Activity[]): Projection<T> =>
  (tx, events) => {
    const rows = events.flatMap((event) =>
      rule(event).map((activity, i) => ({
        // Derived, so that a replay gives the same ids, in the same order.
        id:
          i === 0
            ? event.id
            : event.id.slice(0, -2) +
              ((Number.parseInt(event.id.slice(-2), 16) + i) % 256).toString(16).padStart(2, '0'),
        issue_id: event.stream_id,
        actor_type: event.actor_type,
        actor_id: event.actor_id,
        created_at: event.occurred_at,
        details: {},
        ...activity,
      })),
    );
    if (rows.length > 0)
      tx.send(sql`INSERT INTO activities SELECT * FROM jsonb_populate_recordset(NULL::activities, ${jsonb(rows)})`);
  };

function activitiesOfUpdate({ payload: { changes, previous } }: Recorded<'issue:updated'>): Activity[] {
  const activities: Activity[] = (['status', 'priority', 'title', 'start_date', 'due_date'] as const)
    .filter((field) => field in changes)
    .map((field) => ({
      action: `${field}_changed`,
      details: { from: previous[field] ?? '', to: changes[field] ?? '' },
    }));
  if ('assignee_id' in changes) {
    const details = {
      from_type: previous.assignee_type ?? undefined,
      from_id: previous.assignee_id ?? undefined,
      to_type: changes.assignee_type ?? undefined,
      to_id: changes.assignee_id ?? undefined,
    };
    activities.push({ action: 'assignee_changed', details });
  }
  if ('description' in changes) activities.push({ action: 'description_updated' });
  return activities;
}

export const activityProjector: Projector = {
  tables: ['activities'],
  on: {
    'issue:created': asActivities(() => [{ action: 'created' }]),
    'issue:updated': asActivities(activitiesOfUpdate),
    'issue:deleted': deleteWithIssue('activities'),
  },
};
