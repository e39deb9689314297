import type { Actor } from '../../access/auth/caller.js';
import { IS_HEALTHY } from '../../agents/runtimes/runtime-health.js';
import { sql, type Queryable } from '../../platform/database/sql.js';
import { wholeSeconds } from '../../platform/time.js';
import { ACTIVE } from '../queue/task.js';
import type { SeatStatusDto } from './squad-runs.dto.js';

export async function readSquadStatus(
  db: Queryable,
  { issuePrefix }: Actor,
  squadId: string,
): Promise<SeatStatusDto[]> {
  const seats = await db.rows<SeatStatusDto>(sql`
    SELECT m.member_type, m.member_id, coalesce(work.issues, '[]') AS active_issues, r.last_seen_at AS last_active_at,
           CASE WHEN a.id IS NULL THEN NULL
                WHEN a.archived_at IS NOT NULL THEN 'archived'
                WHEN work.issues IS NOT NULL THEN 'working'
                WHEN ${IS_HEALTHY} THEN 'idle'
                WHEN r.status = 'online' THEN 'unstable'
                ELSE 'offline' END AS status
    FROM squad_members m
    LEFT JOIN agents a ON a.id = m.member_id
    LEFT JOIN runtimes r ON r.id = a.runtime_id,
    LATERAL (
      SELECT json_agg(json_build_object(
               'issue_id', i.id, 'identifier', ${issuePrefix} || '-' || i.number, 'title', i.title, 'issue_status', i.status)) AS issues
      FROM issues i WHERE i.id = ANY(ARRAY(SELECT issue_id FROM agent_task_queue WHERE agent_id = a.id AND status IN ${ACTIVE}))
    ) work
    WHERE m.squad_id = ${squadId} ORDER BY m.id`);
  return seats.map((seat) => ({ ...seat, last_active_at: wholeSeconds(seat.last_active_at) }));
}
