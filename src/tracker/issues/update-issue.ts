import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { given } from '../../platform/collections.js';
import { sql, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { authorOfEvent, draft, type Author, type Draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { linkAttachments } from '../attachments/attachment-links.js';
import { mentionKey, parseMentions, type Mention } from '../mentions/mentions.js';
import { checkProject, holdProjects } from '../projects/project-queries.js';
import { categoryOf, findCategories, type Categories } from '../statuses/categories.js';
import type { StartOptions } from '../tracker.events.js';
import { checkAssignment, findCandidates } from './assignees.js';
import { isIssue, isOneOf, lockIssueHeads, lockIssues, lockListedIssues } from './issue-queries.js';
import { issueViews } from './issue-views.js';
import type { IssueDto, UpdateIssueDto } from './issue.dto.js';
import { factsOf, type Issue, type IssueFacts, type IssueFields, type IssueHead } from './issue.js';
import { checkBase, checkRevision } from './revisions.js';

const MAX_BATCH_MIB = 8;

const EDITABLE = [
  'title',
  'description',
  'status',
  'priority',
  'assignee_type',
  'assignee_id',
  'parent_issue_id',
  'project_id',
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
  ) {
    events.addStep('squad:archived', async (tx, event) => {
      const issues = await lockIssueHeads(tx, sql`i.assignee_id = ${event.stream_id}`);
      const toLeader = { assignee_type: 'agent', assignee_id: event.payload.leader_id } as const;
      await events.append(
        tx,
        issues.map((issue) => issueUpdated(authorOfEvent(event), issue, toLeader, { suppress_run: true })),
      );
    });
  }

  one(actor: Actor, reference: string, input: UpdateIssueDto): Promise<IssueDto> {
    return this.commands.run(actor, (tx) => this.oneIn(tx, actor, reference, input));
  }

  async oneIn(tx: Tx, actor: Actor, reference: string, input: UpdateIssueDto): Promise<IssueDto> {
    const issues = await this.apply(tx, actor, isIssue(actor, reference), input, lockIssues);
    const view = found((await issueViews(tx, issues, actor.issuePrefix))[0], 'issue');
    const attachments = await linkAttachments(tx, actor, input.attachment_ids, view.id);
    if (attachments.length === 0) return view;
    await this.events.append(tx, [draft(authorOf(actor), 'issue_attachments:changed', view.id, { attached: true })]);
    return { ...view, revision: view.revision + 1 };
  }

  /** Returns how many of the issues exist. */
  many(actor: Actor, ids: string[], input: UpdateIssueDto): Promise<number> {
    if (!EDITABLE.some((field) => input[field] !== undefined))
      throw invalid('updates must hold at least one field to change.');
    const needsText = input.description !== undefined || input.description_base !== undefined;
    return this.commands.run(actor, async (tx) => {
      if (needsText || input.handoff_note) await checkBatchText(tx, isOneOf(actor, ids), input, needsText);
      return (await this.apply(tx, actor, isOneOf(actor, ids), input, needsText ? lockIssues : lockListedIssues))
        .length;
    });
  }

  private async apply(
    tx: Tx,
    actor: Actor,
    condition: Sql,
    input: UpdateIssueDto,
    lock: typeof lockIssues,
  ): Promise<Issue[]> {
    if (input.parent_issue_id) lockHierarchy(tx, actor.workspaceId);
    const [projectIds, categories, issues, candidates, ancestors] = await Promise.all([
      holdProjects(tx, actor.workspaceId, [input]),
      findCategories(tx, actor.workspaceId, [input.status]),
      lock(tx, condition),
      findCandidates(tx, actor.workspaceId, [input]),
      input.parent_issue_id ? findAncestry(tx, input.parent_issue_id) : [],
    ]);
    const now = await tx.now();
    const events: Draft[] = [];
    const updated = issues.map((issue) => {
      checkRevision('issue', issue, input.expected_revision);
      checkBase('issue', issue.id, issue.title, input.title_base);
      checkBase('issue', issue.id, issue.description, input.description_base);
      const changes = changesTo(issue, input, categories);
      checkProject(projectIds, changes.project_id);
      if ('assignee_id' in changes) checkAssignment(actor, changes, candidates);
      if (changes.parent_issue_id) checkParent(issue, ancestors);
      if (Object.keys(changes).length === 0) return issue;
      events.push(issueUpdated(authorOf(actor), issue, changes, input));
      return { ...issue, ...changes, revision: issue.revision + 1, updated_at: now, last_activity_at: now };
    });
    await this.events.append(tx, events);
    return updated;
  }
}

/** Each issue gets its own copy of the new text, and its old description is read to compare. */
async function checkBatchText(tx: Tx, condition: Sql, input: UpdateIssueDto, readsOld: boolean): Promise<void> {
  const { count, old } = await tx.one<{ count: number; old: number }>(sql`
    SELECT count(*), coalesce(sum(octet_length(description)), 0) AS old FROM issues i WHERE ${condition}`);
  const each = Buffer.byteLength((input.description ?? '') + (input.handoff_note ?? ''));
  if (count * each + (readsOld ? old : 0) > MAX_BATCH_MIB * 2 ** 20)
    throw invalid(
      `One batch may change at most ${MAX_BATCH_MIB} MiB of text, old and new. Update fewer issues at once.`,
    );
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
      (Object.keys(changes) as (keyof IssueFields)[]).filter((field) => field !== 'description'),
    ),
    issue: factsOf({ ...issue, ...changes }),
    mentions: changes.description ? addedMentions(issue.description ?? '', changes.description) : [],
    suppress_run,
    handoff_note,
  });
}

/** The fields that really differ. A status comes with its category, and the two halves of the assignee together. */
export function changesTo(
  issue: IssueFacts & Partial<IssueFields>,
  input: UpdateIssueDto,
  categories: Categories,
): Partial<IssueFields> {
  const changes: Partial<IssueFields> = given(
    input,
    EDITABLE.filter((field) => input[field] !== issue[field]),
  );
  if (changes.status) changes.status_category = categoryOf(categories, changes.status);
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

type Ancestor = Pick<Issue, 'id' | 'workspace_id'>;

/** The issue itself, then its parent, and so on up. */
function findAncestry(tx: Tx, issueId: string): Promise<Ancestor[]> {
  return tx.rows(sql`
    WITH RECURSIVE ancestors AS (
      SELECT * FROM (SELECT id, workspace_id, parent_issue_id FROM issues WHERE id = ${issueId} FOR KEY SHARE) start
      UNION
      SELECT i.id, i.workspace_id, i.parent_issue_id FROM ancestors a JOIN issues i ON i.id = a.parent_issue_id
    )
    SELECT id, workspace_id FROM ancestors`);
}

function checkParent(issue: Issue, ancestors: Ancestor[]): void {
  if (ancestors[0]?.workspace_id !== issue.workspace_id)
    throw invalid('parent_issue_id is not an issue of this workspace.');
  if (ancestors.some(({ id }) => id === issue.id))
    throw invalid('An issue cannot be moved under itself or one of its sub-issues.');
}
