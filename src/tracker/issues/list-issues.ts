import type { Actor } from '../../access/auth/caller.js';
import { join, sql, type Queryable } from '../../platform/database/sql.js';
import { ISSUE_COLUMNS } from './issue-queries.js';
import { issueView, type IssuePageDto, type ListIssuesDto } from './issue.dto.js';
import type { Issue } from './issue.js';

export async function listIssues(db: Queryable, actor: Actor, query: ListIssuesDto): Promise<IssuePageDto> {
  const { status, priority, assignee_id, limit = 100, offset = 0 } = query;
  const conditions = [sql`i.workspace_id = ${actor.workspaceId}`];
  if (status) conditions.push(sql`i.status = ANY(${status.split(',')})`);
  if (priority) conditions.push(sql`i.priority = ANY(${priority.split(',')})`);
  if (assignee_id) conditions.push(sql`i.assignee_id = ${assignee_id}`);
  const matches = join(conditions, ' AND ');

  const [issues, { total }] = await Promise.all([
    db.rows<Issue>(sql`
      SELECT ${ISSUE_COLUMNS} FROM issues i WHERE ${matches}
      ORDER BY i.position, i.number DESC LIMIT ${limit} OFFSET ${offset}`),
    db.one<{ total: number }>(sql`SELECT count(*) AS total FROM issues i WHERE ${matches}`),
  ]);
  return { issues: issues.map((issue) => issueView(issue, actor.issuePrefix)), total, limit, offset };
}
