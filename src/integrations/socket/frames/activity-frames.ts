import { groupBy } from '../../../platform/collections.js';
import { sql, type Queryable } from '../../../platform/database/sql.js';
import type { Recorded } from '../../../platform/events/event.js';
import { NIL_ID } from '../../../platform/ids.js';
import { wholeSeconds } from '../../../platform/time.js';
import type { EntryDto } from '../../../tracker/timeline/timeline.dto.js';
import type { Frames } from './rules.js';

/** An activity's id is its event's, apart from the last byte. */
const stemOf = ({ id }: { id: string }): string => id.slice(0, -2);

/** The timeline entries that were projected from these events, as a function from each event to its frames. */
export async function readActivityFrames(db: Queryable, events: Recorded[]): Promise<(event: Recorded) => Frames> {
  const entries = await db.rows<EntryDto>(sql`
    SELECT 'activity' AS type, a.id, a.actor_type, coalesce(a.actor_id, ${NIL_ID}) AS actor_id, a.created_at, a.action, a.details
    FROM (SELECT DISTINCT * FROM unnest(${events.map((event) => event.stream_id)}::uuid[],
                                        ${events.map((event) => event.occurred_at)}::timestamptz[])) e(issue_id, created_at)
    JOIN activities a USING (issue_id, created_at) ORDER BY a.id`);
  const byEvent = groupBy(entries, stemOf);
  return (event) =>
    (byEvent.get(stemOf(event)) ?? []).map((entry) => ({
      type: 'activity:created',
      payload: { issue_id: event.stream_id, entry: { ...entry, created_at: wholeSeconds(entry.created_at) } },
    }));
}
