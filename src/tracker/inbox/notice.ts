export const GROUPS = [
  'assignments',
  'status_changes',
  'comments',
  'mentions',
  'updates',
  'agent_activity',
  'system_notifications',
] as const;

export type Group = (typeof GROUPS)[number];

type Kind = [severity: 'action_required' | 'attention' | 'info', group?: Group];

/** A type without a group cannot be muted. */
export const KINDS = {
  issue_assigned: ['action_required', 'assignments'],
  unassigned: ['info', 'assignments'],
  assignee_changed: ['info', 'assignments'],
  status_changed: ['info', 'status_changes'],
  priority_changed: ['info', 'updates'],
  start_date_changed: ['info', 'updates'],
  due_date_changed: ['info', 'updates'],
  new_comment: ['info', 'comments'],
  mentioned: ['info', 'mentions'],
  task_failed: ['action_required', 'agent_activity'],
  reaction_added: ['info'],
  quick_create_done: ['info'],
  quick_create_failed: ['action_required'],
  budget_warning: ['attention'],
  budget_reached: ['action_required'],
  issue_subscribed: ['info'],
  autopilot_paused: ['attention'],
  webhook_disabled: ['action_required'],
  children_done: ['info'],
  chain_stopped: ['action_required'],
} satisfies Record<string, Kind>;

export type InboxType = keyof typeof KINDS;

export const MAX_BODY_CHARACTERS = 500;

export type Audience =
  | { of: 'subscribers'; issueId: string }
  | { of: 'squad'; squadId: string }
  | { of: 'member'; userId: string }
  | { of: 'workspace' };

export interface Notice {
  type: InboxType;
  to: Audience[];
  /** Only for news that is about no issue. Otherwise the item is on the event's issue, and has its title. */
  title?: string;
  body?: string | undefined;
  details?: Record<string, unknown>;
  /** Also reaches those who follow the issue only because a run of theirs filed it. */
  reachesDelegators?: boolean;
}

/** The ways to tell people one piece of news, best first. Each person gets the first that reaches them. */
export type News = Notice[];

export const subscribersOf = (issueId: string): Audience => ({ of: 'subscribers', issueId });
