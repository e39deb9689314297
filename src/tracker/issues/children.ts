import type { Actor } from '../../access/auth/caller.js';
import { type Database } from '../../platform/database/database.js';
import { asFilter, sql, type Queryable } from '../../platform/database/sql.js';
import { listIssueViews } from './issue-views.js';
import type { IssueDto } from './issue.dto.js';
import { IS_CLOSED } from './issue.js';
import type { ParentProgressDto } from './relations.dto.js';

export const findChildren = (
  db: Database,
  { workspaceId, issuePrefix }: Actor,
  parentIds: string[],
): Promise<IssueDto[]> =>
  listIssueViews(
    db,
    sql`i.parent_issue_id = ANY(${parentIds}::uuid[]) AND ${asFilter(sql`i.workspace_id = ${workspaceId}`)} ORDER BY i.number`,
    issuePrefix,
  );

export const findProgress = (db: Queryable, { workspaceId }: Actor): Promise<ParentProgressDto[]> =>
  db.rows(sql`
    SELECT *, total AS visible_total, done AS visible_done, 0 AS hidden_total FROM (
      SELECT i.parent_issue_id, count(*) AS total, count(*) FILTER (WHERE ${IS_CLOSED}) AS done
      FROM issues i WHERE i.workspace_id = ${workspaceId} AND i.parent_issue_id IS NOT NULL GROUP BY 1) counted`);

/** The issue's sub-issues at every depth. */
export const findDescendantIds = async (db: Queryable, issueId: string): Promise<string[]> => {
  const descendants = await db.rows<{ id: string }>(sql`
    WITH RECURSIVE below AS (
      SELECT id FROM issues WHERE parent_issue_id = ${issueId}
      UNION SELECT i.id FROM below JOIN issues i ON i.parent_issue_id = below.id
    )
    TABLE below`);
  return descendants.map(({ id }) => id);
};
