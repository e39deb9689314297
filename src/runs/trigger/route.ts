import type { ActorType } from '../../platform/events/event.js';
import type { CommentType } from '../../tracker/comments/comment.js';
import { isClosed, type IssueFacts } from '../../tracker/issues/issue.js';
import { wakes, type Mention } from '../../tracker/mentions/mentions.js';

/** Why a target was chosen. */
export type Source =
  | 'mention_agent'
  | 'mention_squad_leader'
  | 'thread_parent'
  | 'conversation_continuation'
  | 'issue_assignee'
  | 'assign'
  | 'status'
  | 'returned'
  | 'rerun'
  | 'failed_delegation'
  | 'chat'
  | 'quick_create'
  | 'autopilot'
  | 'wakeup'
  | 'children_done';

/** An agent, or a squad, which stands for its leader. */
export interface Target {
  type: 'agent' | 'squad';
  id: string;
}

/** The rule that decided. Those from `note` on wake nobody. */
export type Rule =
  | 'mention'
  | 'reply_to_agent'
  | 'thread_agents'
  | 'assignee'
  | 'result_for_leader'
  | 'assigned'
  | 'left_backlog'
  | 'rerun'
  | 'returned'
  | 'failed_delegation'
  | 'asked'
  | 'autopilot'
  | 'wakeup'
  | 'children_done'
  | 'note'
  | 'platform_comment'
  | 'addresses_people'
  | 'agent_comment'
  | 'reply_to_person'
  | 'no_agent_assigned'
  | 'start_suppressed'
  | 'in_backlog'
  | 'closed'
  | 'plain_status_change'
  | 'wakeup_joined'
  | 'wakeup_paused'
  | 'own_action'
  | 'superseded';

export interface Route {
  rule: Rule;
  targets: (Target & { source: Source })[];
}

export interface CommentFacts {
  type: CommentType;
  content: string;
  authorType: ActorType;
  mentions: Mention[];
  parent: { author_type: ActorType; author_id: string | null } | null;
  issue: IssueFacts;
}

export const nobody = (rule: Rule): Route => ({ rule, targets: [] });

export const wake = (rule: Rule, source: Source, targets: Target[]): Route => ({
  rule,
  targets: targets.map(({ type, id }) => ({ type, id, source })),
});

export const isMention = ({ source }: { source: Source }): boolean => source.startsWith('mention_');

const isNote = (content: string): boolean => /^\s*\/note(\s|$)/i.test(content);

/** The first step that applies is final, even if its target turns out unable to run. */
export function routeComment(comment: CommentFacts, threadAgents: Target[]): Route {
  const { parent } = comment;
  const direct = routeWithoutThread(comment);
  if (direct) return direct;
  if (parent && threadAgents.length > 0) return wake('thread_agents', 'conversation_continuation', threadAgents);
  if (parent?.author_type === 'member') return nobody('reply_to_person');
  const assignee = assigneeOf(comment.issue);
  return assignee ? wake('assignee', 'issue_assignee', [assignee]) : nobody('no_agent_assigned');
}

/** Whether the route depends on who is in the thread, which is worth looking up only then. */
export const needsThread = (comment: CommentFacts): boolean => comment.parent !== null && !routeWithoutThread(comment);

function routeWithoutThread({ type, content, authorType, mentions, parent, issue }: CommentFacts): Route | undefined {
  if (type === 'system' || authorType === 'system') return nobody('platform_comment');
  if (isNote(content)) return nobody('note');

  const mentioned = mentions.filter(wakes);
  if (mentioned.length > 0) {
    const sourceOf = (target: Target): Source => (target.type === 'agent' ? 'mention_agent' : 'mention_squad_leader');
    return { rule: 'mention', targets: mentioned.map((target) => ({ ...target, source: sourceOf(target) })) };
  }
  if (mentions.length > 0) return nobody('addresses_people');

  if (authorType === 'agent') {
    const assignee = assigneeOf(issue);
    return assignee?.type === 'squad'
      ? wake('result_for_leader', 'issue_assignee', [assignee])
      : nobody('agent_comment');
  }
  if (parent?.author_type !== 'agent' || !parent.author_id) return undefined;
  return wake('reply_to_agent', 'thread_parent', [{ type: 'agent', id: parent.author_id }]);
}

export interface IssueWriteFacts {
  /** As it is after the write. */
  issue: IssueFacts;
  /** It was just created, or its assignee changed. */
  assigned: boolean;
  leftBacklog: boolean;
  suppressRun: boolean;
}

export function routeIssueWrite({ issue, assigned, leftBacklog, suppressRun }: IssueWriteFacts): Route {
  const assignee = assigneeOf(issue);
  if (!assignee) return nobody('no_agent_assigned');
  if (!assigned && !leftBacklog) return nobody('plain_status_change');
  if (issue.status_category === 'backlog') return nobody('in_backlog');
  if (isClosed(issue.status_category)) return nobody('closed');
  if (suppressRun) return nobody('start_suppressed');
  return assigned ? wake('assigned', 'assign', [assignee]) : wake('left_backlog', 'status', [assignee]);
}

export function assigneeOf({ assignee_type: type, assignee_id: id }: IssueFacts): Target | undefined {
  return id && (type === 'agent' || type === 'squad') ? { type, id } : undefined;
}
