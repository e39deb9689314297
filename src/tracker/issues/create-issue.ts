import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { unique } from '../../platform/collections.js';
import { Batcher } from '../../platform/database/batcher.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, found, invalid, Refusal } from '../../platform/errors.js';
import { Commands, type Committed } from '../../platform/events/commands.js';
import { draft, type Author, type Draft, type Payloads } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import type { Instant } from '../../platform/time.js';
import { linkAttachments } from '../attachments/attachment-links.js';
import { holdLabels } from '../labels/label-queries.js';
import { parseMentions, type Mention } from '../mentions/mentions.js';
import { checkProject, holdProjects } from '../projects/project-queries.js';
import { categoryOf, findCategories, type Categories } from '../statuses/categories.js';
import { checkAssignment, findCandidates } from './assignees.js';
import { ISSUE_COLUMNS } from './issue-queries.js';
import { issueView, issueViews } from './issue-views.js';
import type { CreateIssueDto, IssueDto } from './issue.dto.js';
import { IS_CLOSED, isClosed, titleKey, type Issue } from './issue.js';
import { issueFrom } from './issue.projector.js';

interface Request {
  actor: Actor;
  input: CreateIssueDto;
  mentions: Mention[];
}

/** What new issues are judged against. Each one that is accepted changes it for the next. */
interface Board {
  now: Instant;
  lastNumber: number;
  topPositions: Map<string, number>;
  openByTitle: Map<string, Issue>;
  /** The project of each issue that is named as a parent. */
  parents: Map<string, string | null>;
  projectIds: Set<string>;
  labelIds: Set<string>;
  categories: Categories;
  candidates: Awaited<ReturnType<typeof findCandidates>>;
}

/**
 * Creation is serial within a workspace: numbers have no gaps and two equal titles must not both get in. Requests
 * that would queue for that lock share one transaction instead.
 */
@Injectable()
export class CreateIssue {
  private readonly batcher: Batcher<Request, Committed<IssueDto | Refusal>>;

  constructor(
    db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {
    this.batcher = new Batcher(db.turns, async (requests) => {
      const { result, relayed } = await commands.commit({}, (tx) => this.createAll(tx, requests));
      return result.map((one) => ({ result: one, relayed }));
    });
    events.addStep('workspace:created', async (tx, { workspace_id }) => {
      tx.send(sql`INSERT INTO issue_counters VALUES (${workspace_id}, 0)`);
    });
  }

  async execute(actor: Actor, input: CreateIssueDto): Promise<IssueDto> {
    const request = { actor, input, mentions: parseMentions(input.description ?? '') };
    // An idempotency key commits or rolls back with its own command, and a step can refuse a quick-create, so these go alone.
    if (actor.idempotency || actor.run?.isQuickCreate)
      return this.commands.run(actor, async (tx) => granted((await this.createAll(tx, [request]))[0]!));
    const { result, relayed } = await this.batcher.submit(actor.workspaceId, request);
    await relayed;
    return granted(result);
  }

  /** In the transaction of the firing, which has judged the assignee and starts its run. */
  async forAutopilot(tx: Tx, author: Author, fields: CreateIssueDto, mentions: Mention[]): Promise<Issue> {
    const input = { ...fields, allow_duplicate: true };
    const board = await lockBoard(tx, author.workspace_id, [input]);
    const { issue, event } = place(author, input, { mentions, origin_type: 'autopilot' }, board);
    await this.save(tx, author.workspace_id, [event], board);
    return issue;
  }

  private async save(tx: Tx, workspaceId: string, created: Draft[], board: Board): Promise<void> {
    await this.events.append(tx, created);
    tx.send(sql`UPDATE issue_counters SET last_number = ${board.lastNumber} WHERE workspace_id = ${workspaceId}`);
  }

  private async createAll(tx: Tx, requests: Request[]): Promise<(IssueDto | Refusal)[]> {
    const { workspaceId } = requests[0]!.actor;
    const board = await lockBoard(
      tx,
      workspaceId,
      requests.map(({ input }) => input),
    );
    const created: Draft[] = [];
    const results = requests.map((request) => {
      try {
        const { issue, event } = decide(request, board);
        created.push(event);
        return issue;
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    });
    await this.save(tx, workspaceId, created, board);
    return Promise.all(
      results.map(async (result, i) => (result instanceof Refusal ? result : answer(tx, requests[i]!, result))),
    );
  }
}

async function answer(tx: Tx, { actor, input }: Request, issue: Issue): Promise<IssueDto> {
  const [[view], attachments] = await Promise.all([
    issueViews(tx, [issue], actor.issuePrefix),
    linkAttachments(tx, actor, input.attachment_ids, issue.id),
  ]);
  return attachments.length > 0 ? { ...view!, attachments } : view!;
}

function granted(result: IssueDto | Refusal): IssueDto {
  if (result instanceof Refusal) throw result;
  return result;
}

const duplicateKey = (workspaceId: string, issue: Pick<Issue, 'title' | 'parent_issue_id' | 'project_id'>): string =>
  `${titleKey(workspaceId, issue.title)} ${issue.parent_issue_id} ${issue.project_id}`;

function decide({ actor, input, mentions }: Request, board: Board): { issue: Issue; event: Draft } {
  const { parent_issue_id = null, label_ids = [] } = input;
  checkAssignment(actor, input, board.candidates);
  if (parent_issue_id && !board.parents.has(parent_issue_id))
    throw invalid('parent_issue_id is not an issue of this workspace.');
  checkProject(board.projectIds, input.project_id);
  if (!label_ids.every((id) => board.labelIds.has(id)))
    throw invalid('label_ids names something that is not an issue label of this workspace.');
  const project_id = input.project_id ?? board.parents.get(parent_issue_id ?? '') ?? null;
  const key = duplicateKey(actor.workspaceId, { title: input.title, parent_issue_id, project_id });
  const twin = input.allow_duplicate ? undefined : board.openByTitle.get(key);
  if (twin) {
    const issue = issueView(twin, actor.issuePrefix);
    throw conflict(`${issue.identifier} is open and has the same title. To create another anyway, allow duplicates.`, {
      code: 'active_duplicate_issue',
      issue,
    });
  }
  const origin_type = actor.run?.isQuickCreate ? 'quick_create' : undefined;
  const placed = place(authorOf(actor), { ...input, project_id }, { mentions, origin_type }, board);
  if (!isClosed(placed.issue.status_category)) board.openByTitle.set(key, placed.issue);
  return placed;
}

function place(
  author: Author,
  input: CreateIssueDto,
  about: Pick<Payloads['issue:created'], 'mentions' | 'origin_type'>,
  board: Board,
): { issue: Issue; event: Draft } {
  const {
    parent_issue_id = null,
    project_id = null,
    status = 'todo',
    label_ids = [],
    suppress_run,
    handoff_note,
  } = input;
  const status_category = categoryOf(board.categories, status);
  const fields = {
    number: ++board.lastNumber,
    title: input.title,
    description: input.description ?? null,
    status,
    status_category,
    project_id,
    label_ids,
    priority: input.priority ?? 'none',
    assignee_type: input.assignee_type ?? null,
    assignee_id: input.assignee_id ?? null,
    parent_issue_id,
    position: (board.topPositions.get(status) ?? 0) - 1,
    stage: input.stage ?? null,
    start_date: input.start_date ?? null,
    due_date: input.due_date ?? null,
  };
  const event = draft(author, 'issue:created', newId(), { issue: fields, ...about, suppress_run, handoff_note });
  const issue = issueFrom({ ...event, occurred_at: board.now });
  board.topPositions.set(status, issue.position);
  return { issue, event };
}

async function lockBoard(tx: Tx, workspaceId: string, inputs: CreateIssueDto[]): Promise<Board> {
  const statuses = unique(inputs.map((input) => input.status ?? 'todo'));
  const titleKeys = inputs.filter((input) => !input.allow_duplicate).map((input) => titleKey(workspaceId, input.title));
  const parentIds = inputs.flatMap((input) => input.parent_issue_id ?? []);

  const [counter, tops, twins, parents, candidates, categories, projectIds, labelIds] = await Promise.all([
    tx.row<{ last_number: number }>(
      sql`SELECT last_number FROM issue_counters WHERE workspace_id = ${workspaceId} FOR NO KEY UPDATE`,
    ),
    tx.rows<{ status: string; top: number | null }>(sql`
      SELECT s.status,
             (SELECT position FROM issues WHERE workspace_id = ${workspaceId} AND status = s.status ORDER BY position LIMIT 1) AS top
      FROM unnest(${statuses}::text[]) s(status)`),
    titleKeys.length === 0
      ? []
      : tx.rows<Issue>(sql`
          SELECT ${ISSUE_COLUMNS} FROM issues i
          WHERE i.title_key = ANY(${titleKeys}) AND NOT ${IS_CLOSED}`),
    parentIds.length === 0
      ? []
      : tx.rows<Pick<Issue, 'id' | 'workspace_id' | 'project_id'>>(sql`
          SELECT id, workspace_id, (SELECT id FROM projects WHERE id = i.project_id FOR KEY SHARE) AS project_id
          FROM issues i WHERE id = ANY(${parentIds}::uuid[]) ORDER BY id FOR KEY SHARE`),
    findCandidates(tx, workspaceId, inputs),
    findCategories(tx, workspaceId, statuses),
    holdProjects(tx, workspaceId, inputs),
    holdLabels(
      tx,
      workspaceId,
      inputs.flatMap((input) => input.label_ids ?? []),
    ),
  ]);
  return {
    now: await tx.now(),
    lastNumber: found(counter, 'workspace').last_number,
    topPositions: new Map(tops.map(({ status, top }) => [status, top ?? 0])),
    openByTitle: new Map(twins.map((issue) => [duplicateKey(workspaceId, issue), issue])),
    parents: new Map(
      parents.filter((parent) => parent.workspace_id === workspaceId).map((parent) => [parent.id, parent.project_id]),
    ),
    categories,
    projectIds,
    labelIds,
    candidates,
  };
}
