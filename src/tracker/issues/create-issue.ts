import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { unique } from '../../platform/collections.js';
import { Batcher } from '../../platform/database/batcher.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { conflict, invalid, Refusal } from '../../platform/errors.js';
import { Commands, type Committed } from '../../platform/events/commands.js';
import { draft, type Draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { newId } from '../../platform/ids.js';
import type { Instant } from '../../platform/time.js';
import { parseMentions, type Mention } from '../mentions/mentions.js';
import { checkAssignment, findCandidates } from './assignees.js';
import { ISSUE_COLUMNS } from './issue-queries.js';
import { issueView, type CreateIssueDto, type IssueDto } from './issue.dto.js';
import { isClosed, titleKey, type Issue, type Status } from './issue.js';
import { issueFrom } from './issue.projector.js';

const BATCH_SIZE = 50;

interface Request {
  actor: Actor;
  input: CreateIssueDto;
  mentions: Mention[];
}

/** What new issues are judged against. Each one that is accepted changes it for the next. */
interface Board {
  now: Instant;
  lastNumber: number;
  topPositions: Map<Status, number>;
  openByTitle: Map<string, Issue>;
  parentIds: Set<string>;
  candidates: Awaited<ReturnType<typeof findCandidates>>;
}

/**
 * Creation is serial within a workspace: numbers have no gaps and two equal titles must not both get in. Requests
 * that would queue for that lock share one transaction instead.
 */
@Injectable()
export class CreateIssue {
  private readonly batcher = new Batcher<Request, Committed<IssueDto | Refusal>>(BATCH_SIZE, async (requests) => {
    const { result, relayed } = await this.commands.commit({}, (tx) => this.createAll(tx, requests));
    return result.map((one) => ({ result: one, relayed }));
  });

  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {
    events.addStep('workspace:created', async (tx, { workspace_id }) => {
      tx.send(sql`INSERT INTO issue_counters VALUES (${workspace_id}, 0)`);
    });
  }

  async execute(actor: Actor, input: CreateIssueDto): Promise<IssueDto> {
    const request = { actor, input, mentions: parseMentions(input.description ?? '') };
    // An idempotency key commits or rolls back with its own command, so such a request goes alone.
    if (actor.idempotency)
      return this.commands.run(actor, async (tx) => granted((await this.createAll(tx, [request]))[0]!));
    const { result, relayed } = await this.batcher.submit(actor.workspaceId, request);
    await relayed;
    return granted(result);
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
        return issueView(issue, request.actor.issuePrefix);
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    });
    await this.events.append(tx, created);
    tx.send(sql`UPDATE issue_counters SET last_number = ${board.lastNumber} WHERE workspace_id = ${workspaceId}`);
    return results;
  }
}

function granted(result: IssueDto | Refusal): IssueDto {
  if (result instanceof Refusal) throw result;
  return result;
}

const duplicateKey = (workspaceId: string, issue: { title: string; parent_issue_id?: string | null }): string =>
  `${titleKey(workspaceId, issue.title)} ${issue.parent_issue_id ?? ''}`;

function decide({ actor, input, mentions }: Request, board: Board): { issue: Issue; event: Draft } {
  const { parent_issue_id = null, status = 'todo', suppress_run, handoff_note } = input;
  checkAssignment(actor, input, board.candidates);
  if (parent_issue_id && !board.parentIds.has(parent_issue_id))
    throw invalid('parent_issue_id is not an issue of this workspace.');
  const key = duplicateKey(actor.workspaceId, input);
  const twin = input.allow_duplicate ? undefined : board.openByTitle.get(key);
  if (twin) {
    const issue = issueView(twin, actor.issuePrefix);
    throw conflict(`${issue.identifier} is open and has the same title. To create another anyway, allow duplicates.`, {
      code: 'active_duplicate_issue',
      issue,
    });
  }

  const fields = {
    number: ++board.lastNumber,
    title: input.title,
    description: input.description ?? null,
    status,
    priority: input.priority ?? 'none',
    assignee_type: input.assignee_type ?? null,
    assignee_id: input.assignee_id ?? null,
    parent_issue_id,
    position: (board.topPositions.get(status) ?? 0) - 1,
    stage: input.stage ?? null,
    start_date: input.start_date ?? null,
    due_date: input.due_date ?? null,
  };
  const event = draft(authorOf(actor), 'issue:created', newId(), {
    issue: fields,
    mentions,
    suppress_run,
    handoff_note,
  });
  const issue = issueFrom({ ...event, occurred_at: board.now });
  board.topPositions.set(status, issue.position);
  if (!isClosed(status)) board.openByTitle.set(key, issue);
  return { issue, event };
}

async function lockBoard(tx: Tx, workspaceId: string, inputs: CreateIssueDto[]): Promise<Board> {
  const statuses = unique(inputs.map((input) => input.status ?? 'todo'));
  const titleKeys = inputs.filter((input) => !input.allow_duplicate).map((input) => titleKey(workspaceId, input.title));
  const parentIds = inputs.flatMap((input) => input.parent_issue_id ?? []);

  const [counter, tops, twins, parents, candidates] = await Promise.all([
    tx.one<{ last_number: number }>(
      sql`SELECT last_number FROM issue_counters WHERE workspace_id = ${workspaceId} FOR NO KEY UPDATE`,
    ),
    tx.rows<{ status: Status; top: number | null }>(sql`
      SELECT s.status, (SELECT min(position) FROM issues WHERE workspace_id = ${workspaceId} AND status = s.status) AS top
      FROM unnest(${statuses}::text[]) s(status)`),
    titleKeys.length === 0
      ? []
      : tx.rows<Issue>(sql`
          SELECT ${ISSUE_COLUMNS} FROM issues i
          WHERE i.title_key = ANY(${titleKeys}) AND i.status NOT IN ('done', 'cancelled')`),
    parentIds.length === 0
      ? []
      : tx.rows<Pick<Issue, 'id' | 'workspace_id'>>(
          sql`SELECT id, workspace_id FROM issues WHERE id = ANY(${parentIds}::uuid[]) ORDER BY id FOR KEY SHARE`,
        ),
    findCandidates(tx, workspaceId, inputs),
  ]);
  return {
    now: await tx.now(),
    lastNumber: counter.last_number,
    topPositions: new Map(tops.map(({ status, top }) => [status, top ?? 0])),
    openByTitle: new Map(twins.map((issue) => [duplicateKey(workspaceId, issue), issue])),
    parentIds: new Set(parents.filter((parent) => parent.workspace_id === workspaceId).map((parent) => parent.id)),
    candidates,
  };
}
