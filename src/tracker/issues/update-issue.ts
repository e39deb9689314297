import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { given } from '../../platform/collections.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft, type Author, type Draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { mentionKey, parseMentions, type Mention } from '../mentions/mentions.js';
import type { StartOptions } from '../tracker.events.js';
import { checkAssignment, findCandidates } from './assignees.js';
import { lockIssue } from './issue-queries.js';
import { issueView, type IssueDto, type UpdateIssueDto } from './issue.dto.js';
import { factsOf, type Issue, type IssueFields, type IssueHead } from './issue.js';
import { checkRevision } from './revisions.js';

const EDITABLE = [
  'title',
  'description',
  'status',
  'priority',
  'assignee_type',
  'assignee_id',
  'parent_issue_id',
  'position',
  'stage',
  'start_date',
  'due_date',
] as const;

@Injectable()
export class UpdateIssue {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  execute(actor: Actor, reference: string, input: UpdateIssueDto): Promise<IssueDto> {
    return this.commands.run(actor, async (tx) => {
      if (input.parent_issue_id) lockHierarchy(tx, actor.workspaceId);
      const [issue, candidates] = await Promise.all([
        lockIssue(tx, actor, reference),
        findCandidates(tx, actor.workspaceId, [input]),
      ]);
      checkRevision('issue', issue, input.expected_revision);
      const changes = changesTo(issue, input);
      if ('assignee_id' in changes) checkAssignment(actor, changes, candidates);
      if (changes.parent_issue_id) await checkParent(tx, issue, changes.parent_issue_id);
      if (Object.keys(changes).length === 0) return issueView(issue, actor.issuePrefix);

      const [{ occurred_at: now }] = await this.events.append(tx, [
        issueUpdated(authorOf(actor), issue, changes, input),
      ]);
      const updated = { ...issue, ...changes, revision: issue.revision + 1, updated_at: now, last_activity_at: now };
      return issueView(updated, actor.issuePrefix);
    });
  }
}

/** Also for changes that the platform makes, to the fields of a locked `IssueHead`. */
export function issueUpdated(
  author: Author,
  issue: IssueHead & Partial<IssueFields>,
  changes: Partial<IssueFields>,
  { suppress_run, handoff_note }: StartOptions = {},
): Draft<'issue:updated'> {
  return draft(author, 'issue:updated', issue.id, {
    changes,
    previous: given(
      issue,
      EDITABLE.filter((field) => field in changes && field !== 'description'),
    ),
    issue: factsOf({ ...issue, ...changes }),
    mentions: changes.description ? addedMentions(issue.description ?? '', changes.description) : [],
    suppress_run,
    handoff_note,
  });
}

/** The fields that really differ. The two halves of the assignee come together or not at all. */
export function changesTo(issue: Issue, input: UpdateIssueDto): Partial<IssueFields> {
  const changes: Partial<IssueFields> = given(
    input,
    EDITABLE.filter((field) => input[field] !== issue[field]),
  );
  const { assignee_type = null, assignee_id = null } = input;
  const namesAssignee = input.assignee_type !== undefined || input.assignee_id !== undefined;
  const reassigns = namesAssignee && (assignee_type !== issue.assignee_type || assignee_id !== issue.assignee_id);
  return reassigns ? { ...changes, assignee_type, assignee_id } : changes;
}

function addedMentions(before: string, after: string): Mention[] {
  const known = new Set(parseMentions(before).map(mentionKey));
  return parseMentions(after).filter((mention) => !known.has(mentionKey(mention)));
}

/** Two moves that are each harmless can close a cycle together, so a workspace's moves take turns. */
function lockHierarchy(tx: Tx, workspaceId: string): void {
  tx.send(sql`SELECT pg_advisory_xact_lock(hashtextextended(${workspaceId}, 1))`);
}

async function checkParent(tx: Tx, issue: Issue, parentId: string): Promise<void> {
  const ancestors = await tx.rows<Pick<Issue, 'id' | 'workspace_id'>>(sql`
    WITH RECURSIVE ancestors AS (
      SELECT * FROM (SELECT id, workspace_id, parent_issue_id FROM issues WHERE id = ${parentId} FOR KEY SHARE) parent
      UNION
      SELECT i.id, i.workspace_id, i.parent_issue_id FROM ancestors a JOIN issues i ON i.id = a.parent_issue_id
    )
    SELECT id, workspace_id FROM ancestors`);
  if (ancestors[0]?.workspace_id !== issue.workspace_id)
    throw invalid('parent_issue_id is not an issue of this workspace.');
  if (ancestors.some(({ id }) => id === issue.id))
    throw invalid('An issue cannot be moved under itself or one of its sub-issues.');
}
