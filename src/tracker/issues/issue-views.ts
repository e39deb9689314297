import type { Actor } from '../../access/auth/caller.js';
import { unique } from '../../platform/collections.js';
import { type Database } from '../../platform/database/database.js';
import { sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import { found } from '../../platform/errors.js';
import { withRest } from '../../platform/http/long-texts.js';
import { wholeSeconds } from '../../platform/time.js';
import { attachmentsWhere, attachmentView, type Attachment } from '../attachments/attachment.js';
import { findLabels } from '../labels/label-queries.js';
import type { LabelDto } from '../labels/label.dto.js';
import { reactionsTo, reactionView, type Reaction } from '../reactions/reaction.js';
import { isIssue, ISSUE_COLUMNS, LISTED_ISSUE_COLUMNS, type ListedIssue } from './issue-queries.js';
import type { IssueDto } from './issue.dto.js';
import type { Issue } from './issue.js';

export const issueView = (issue: Issue, prefix: string, labels: LabelDto[] = []): IssueDto => ({
  id: issue.id,
  workspace_id: issue.workspace_id,
  number: issue.number,
  identifier: `${prefix}-${issue.number}`,
  title: issue.title,
  description: issue.description,
  status: issue.status,
  status_category: issue.status_category,
  priority: issue.priority,
  assignee_type: issue.assignee_type,
  assignee_id: issue.assignee_id,
  creator_type: issue.creator_type,
  creator_id: issue.creator_id,
  parent_issue_id: issue.parent_issue_id,
  project_id: issue.project_id,
  position: issue.position,
  stage: issue.stage,
  start_date: issue.start_date,
  due_date: issue.due_date,
  created_at: wholeSeconds(issue.created_at),
  updated_at: wholeSeconds(issue.updated_at),
  revision: issue.revision,
  last_activity_at: issue.last_activity_at,
  metadata: issue.metadata,
  properties: issue.properties,
  labels,
});

export async function issueViews(db: Queryable, issues: Issue[], prefix: string): Promise<IssueDto[]> {
  const labels = await findLabels(db, unique(issues.flatMap((issue) => issue.label_ids)));
  return issues.map((issue) =>
    issueView(
      issue,
      prefix,
      labels.filter(({ id }) => issue.label_ids.includes(id)),
    ),
  );
}

/** `rest` is the condition on the issue `i`, and any order and limit. */
export const readIssueViews = async (db: Queryable, rest: Sql, prefix: string): Promise<IssueDto[]> =>
  issueViews(db, await db.rows(sql`SELECT ${ISSUE_COLUMNS} FROM issues i WHERE ${rest}`), prefix);

/** As `readIssueViews`, for any number: long descriptions are cut until `inFull` reads the rest. */
export async function listIssueViews(db: Database, rest: Sql, prefix: string): Promise<IssueDto[]> {
  const issues = await db.rows<ListedIssue>(sql`SELECT ${LISTED_ISSUE_COLUMNS} FROM issues i WHERE ${rest}`);
  return (await issueViews(db, issues, prefix)).map((view, i) =>
    withRest(view, issues[i]!.cut_bytes, () =>
      db.lookups.row(sql`SELECT description FROM issues WHERE id = ${view.id}`),
    ),
  );
}

/** One issue, with its reactions and attachments. */
export async function showIssue(db: Queryable, actor: Actor, reference: string): Promise<IssueDto> {
  const row = await db.row<Issue & { reactions: Reaction[] | null; attachments: Attachment[] | null }>(sql`
    SELECT ${ISSUE_COLUMNS}, ${reactionsTo(sql`i.id`, sql`i.id`)} AS reactions,
           ${attachmentsWhere(sql`a.issue_id = i.id`)} AS attachments
    FROM issues i WHERE ${isIssue(actor, reference)}`);
  const issue = found(row, 'issue');
  const view = issueView(issue, actor.issuePrefix, await findLabels(db, issue.label_ids));
  view.reactions = issue.reactions?.map(reactionView);
  view.attachments = issue.attachments?.map(attachmentView);
  return view;
}
