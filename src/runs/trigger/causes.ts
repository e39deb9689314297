import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { bySystem, type Recorded } from '../../platform/events/event.js';
import type { Comment } from '../../tracker/comments/comment.js';
import { factsOf, type IssueFacts } from '../../tracker/issues/issue.js';
import { originOf, summaryOf, type Cause } from './cause.js';
import { needsThread, routeComment, routeIssueWrite, wake, type CommentFacts, type Target } from './route.js';
import { findThreadAgents } from './thread-agents.js';

export const TRIGGERING_TYPES = [
  'issue:created',
  'issue:updated',
  'comment:created',
  'task:comments_returned',
] as const;

export type TriggeringEvent = Recorded<(typeof TRIGGERING_TYPES)[number]>;
type CommentEvent = Recorded<'comment:created'>;

const isComment = (event: TriggeringEvent): event is CommentEvent => event.type === 'comment:created';

const factsOfComment = ({ payload, actor_type }: CommentEvent): CommentFacts => ({
  ...payload,
  authorType: actor_type,
});

/** Cuts a batch before any reply whose route depends on the stored decision about a root in the same part. */
export function independentParts(events: TriggeringEvent[]): TriggeringEvent[][] {
  const parts: TriggeringEvent[][] = [];
  const commentIds = new Set<string>();
  for (const event of events) {
    const mustWait = isComment(event) && commentIds.has(event.payload.thread_id) && needsThread(factsOfComment(event));
    if (mustWait || parts.length === 0) {
      parts.push([]);
      commentIds.clear();
    }
    parts.at(-1)?.push(event);
    if (isComment(event)) commentIds.add(event.payload.comment_id);
  }
  return parts;
}

/** Routes events, in order. */
export async function causesOf(tx: Tx, events: TriggeringEvent[]): Promise<Cause[]> {
  const replies = events.filter(isComment).filter((event) => needsThread(factsOfComment(event)));
  const threads = await findThreadAgents(
    tx,
    replies.map((event) => ({ thread_id: event.payload.thread_id, at: event.occurred_at })),
  );

  const causes = events.map(async (event) => {
    if (isComment(event)) return [commentCause(event, threads[replies.indexOf(event)] ?? [])];
    return event.type === 'task:comments_returned' ? returnedCauses(tx, event) : issueCauses(event);
  });
  return (await Promise.all(causes)).flat();
}

function commentCause(event: CommentEvent, threadAgents: Target[]): Cause {
  const { comment_id, thread_id, content, issue, suppress_agent_ids } = event.payload;
  return {
    ...originOf(event),
    kind: 'comment',
    issue,
    route: routeComment(factsOfComment(event), threadAgents),
    comment: { id: comment_id, thread_id, summary: summaryOf(content), written_at: event.occurred_at },
    skip: suppress_agent_ids,
  };
}

function issueCauses(event: Recorded<'issue:created' | 'issue:updated'>): Cause[] {
  const created = event.type === 'issue:created';
  const assigned = created || 'assignee_id' in event.payload.changes;
  const previousStatus = created ? undefined : event.payload.previous.status;
  if (!assigned && !previousStatus) return [];

  const { suppress_run = false, handoff_note } = event.payload;
  const issue = factsOf(event.payload.issue);
  const route = routeIssueWrite({
    issue,
    assigned,
    leftBacklog: previousStatus === 'backlog',
    suppressRun: suppress_run,
  });
  return [
    { ...originOf(event), kind: created ? 'issue_created' : 'issue_changed', issue, route, handoffNote: handoff_note },
  ];
}

/** Each comment goes again, oldest first and as its author, to the agent that had accepted it and to no other. */
async function returnedCauses(tx: Tx, event: Recorded<'task:comments_returned'>): Promise<Cause[]> {
  const { comment_ids, leader_of, agent_id } = event.payload;
  const comments = await tx.rows<Omit<Comment, 'type'> & IssueFacts & { leads: boolean | null }>(sql`
    SELECT c.id, c.thread_id, c.author_type, c.author_id, c.source_task_id, left(c.content, 400) AS content, c.updated_at,
           i.status, i.priority, i.assignee_type, i.assignee_id, i.parent_issue_id,
           (SELECT leader_id = ${agent_id} AND archived_at IS NULL FROM squads WHERE id = ${leader_of}) AS leads
    FROM comments c JOIN issues i ON i.id = c.issue_id
    WHERE c.id = ANY(${comment_ids}::uuid[])
    ORDER BY c.created_at, c.id`);

  return comments.map((comment) => {
    const { author_type: actor_type, author_id: actor_id, source_task_id: task_id } = comment;
    const target: Target =
      leader_of && comment.leads ? { type: 'squad', id: leader_of } : { type: 'agent', id: agent_id };
    return {
      ...originOf(event),
      kind: 'comment_returned',
      author: { ...bySystem(event.workspace_id), actor_type, actor_id, task_id },
      issue: factsOf(comment),
      route: wake('returned', 'returned', [target]),
      comment: {
        id: comment.id,
        thread_id: comment.thread_id,
        summary: summaryOf(comment.content),
        written_at: comment.updated_at,
      },
    };
  });
}
