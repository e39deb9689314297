export const SEVERITY = {
  issue_assigned: 'action_required',
  unassigned: 'info',
  assignee_changed: 'info',
  status_changed: 'info',
  priority_changed: 'info',
  start_date_changed: 'info',
  due_date_changed: 'info',
  new_comment: 'info',
  mentioned: 'info',
  task_failed: 'action_required',
  chain_stopped: 'action_required',
} as const;

export type InboxType = keyof typeof SEVERITY;

export const MAX_BODY_CHARACTERS = 500;

export type Audience =
  | { of: 'subscribers'; issueId: string }
  | { of: 'squad'; squadId: string }
  | { of: 'member'; userId: string }
  | { of: 'workspace' };

export interface Notice {
  type: InboxType;
  to: Audience[];
  body?: string | undefined;
  details?: Record<string, unknown>;
  /** Also reaches those who follow the issue only because a run of theirs filed it. */
  reachesDelegators?: boolean;
}

/** The ways to tell people one piece of news, best first. Each person gets the first that reaches them. */
export type News = Notice[];

export const subscribersOf = (issueId: string): Audience => ({ of: 'subscribers', issueId });
