import { asFilter, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { invalid } from '../../platform/errors.js';
import { withWholeSeconds } from '../../platform/time.js';
import { IS_CLOSED } from '../issues/issue.js';
import type { ProjectDto } from './project.dto.js';

/** Newest first. */
export async function readProjects(db: Queryable, condition: Sql): Promise<ProjectDto[]> {
  const projects = await db.rows<ProjectDto>(sql`
    SELECT p.*, counted.*, (SELECT count(*) FROM project_resources WHERE project_id = p.id) AS resource_count
    FROM projects p, LATERAL (
      SELECT count(*) AS issue_count, count(*) FILTER (WHERE ${IS_CLOSED}) AS done_count FROM issues i WHERE i.project_id = p.id
    ) counted
    WHERE ${condition} ORDER BY p.created_at DESC, p.id DESC`);
  return projects.map(withWholeSeconds);
}

/** The workspace's projects that these writes name. None of them can be deleted until the transaction ends. */
export async function holdProjects(
  tx: Tx,
  workspaceId: string,
  writes: { project_id?: string | null }[],
): Promise<Set<string>> {
  const ids = writes.flatMap((write) => write.project_id ?? []);
  if (ids.length === 0) return new Set();
  const projects = await tx.rows<{ id: string }>(sql`
    SELECT id FROM projects WHERE id = ANY(${ids}::uuid[]) AND ${asFilter(sql`workspace_id = ${workspaceId}`)} FOR KEY SHARE`);
  return new Set(projects.map(({ id }) => id));
}

export function checkProject(held: Set<string>, id: string | null | undefined): void {
  if (id && !held.has(id)) throw invalid('project_id is not a project of this workspace.');
}
