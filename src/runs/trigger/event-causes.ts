import type { Queryable } from '../../platform/database/sql.js';
import type { Recorded } from '../../platform/events/event.js';
import { factsOf } from '../../tracker/issues/issue.js';
import { fromEvent, summaryOf, type Cause } from './cause.js';
import { needsThread, routeComment, routeIssueWrite, type CommentFacts, type Target } from './route.js';
import { findThreadAgents } from './thread-agents.js';

export const TRIGGERING_TYPES = [
  'issue:created',
  'issue:updated',
  'comment:created',
  'comment:updated',
  'task:comments_returned',
  'task:delegation_failed',
] as const;

export type TriggeringEvent = Recorded<(typeof TRIGGERING_TYPES)[number]>;
type CommentEvent = Recorded<'comment:created' | 'comment:updated'>;

export const isAboutComment = (event: TriggeringEvent): event is CommentEvent => event.type.startsWith('comment:');

/** An edit is routed as if its editor had just posted the new text. */
const factsOfComment = ({ payload, actor_type }: CommentEvent): CommentFacts => ({
  ...payload,
  authorType: actor_type,
});

/** Cuts a batch before any reply whose route depends on the stored decision about a root in the same part. */
export function independentParts(events: TriggeringEvent[]): TriggeringEvent[][] {
  const parts: TriggeringEvent[][] = [];
  const commentIds = new Set<string>();
  for (const event of events) {
    const mustWait =
      isAboutComment(event) && commentIds.has(event.payload.thread_id) && needsThread(factsOfComment(event));
    if (mustWait || parts.length === 0) {
      parts.push([]);
      commentIds.clear();
    }
    parts.at(-1)?.push(event);
    if (isAboutComment(event)) commentIds.add(event.payload.comment_id);
  }
  return parts;
}

/** The agents of each thread that a route depends on. */
export async function threadsOf(
  db: Queryable,
  events: TriggeringEvent[],
): Promise<Map<TriggeringEvent, Target[] | undefined>> {
  const replies = events.filter(isAboutComment).filter((event) => needsThread(factsOfComment(event)));
  const agents = await findThreadAgents(
    db,
    replies.map((event) => ({ thread_id: event.payload.thread_id, at: event.occurred_at })),
  );
  return new Map(replies.map((event, i) => [event, agents[i]]));
}

export function commentCause(event: CommentEvent, threadAgents: Target[]): Cause {
  const { comment_id, thread_id, content, issue, suppress_agent_ids } = event.payload;
  return {
    ...fromEvent(event),
    kind: event.type === 'comment:created' ? 'comment' : 'comment_edit',
    issue: { ...issue, id: event.stream_id },
    route: routeComment(factsOfComment(event), threadAgents),
    comment: { id: comment_id, thread_id, summary: summaryOf(content), written_at: event.occurred_at },
    skip: suppress_agent_ids,
  };
}

/** Only a new issue, a new assignee or a new status is routed. */
export function issueCauses(event: Recorded<'issue:created' | 'issue:updated'>): Cause[] {
  const created = event.type === 'issue:created';
  // An autopilot hands over the cause of its issue itself.
  if (created && event.payload.origin_type === 'autopilot') return [];
  const assigned = created || 'assignee_id' in event.payload.changes;
  const previousStatus = created ? undefined : event.payload.previous.status_category;
  if (!assigned && !previousStatus) return [];

  const { suppress_run = false, handoff_note } = event.payload;
  const issue = { ...factsOf(event.payload.issue), id: event.stream_id };
  const route = routeIssueWrite({
    issue,
    assigned,
    leftBacklog: previousStatus === 'backlog',
    suppressRun: suppress_run,
  });
  return [
    { ...fromEvent(event), kind: created ? 'issue_created' : 'issue_changed', issue, route, handoffNote: handoff_note },
  ];
}
