import { hash } from 'node:crypto';
import { raw } from '../../platform/database/sql.js';
import type { Instant } from '../../platform/time.js';

export const STATUSES = ['backlog', 'todo', 'in_progress', 'in_review', 'done', 'blocked', 'cancelled'] as const;
export const PRIORITIES = ['urgent', 'high', 'medium', 'low', 'none'] as const;
export const ASSIGNEE_TYPES = ['member', 'agent', 'squad'] as const;

/** A built-in status. Each is its own category, and a custom status behaves as one of them. */
export type Status = (typeof STATUSES)[number];
export type Priority = (typeof PRIORITIES)[number];
export type AssigneeType = (typeof ASSIGNEE_TYPES)[number];

export const isBuiltIn = (key: string): key is Status => (STATUSES as readonly string[]).includes(key);

export const isClosed = (category: Status): boolean => category === 'done' || category === 'cancelled';

/** SQL for "the issue `i` is closed". */
export const IS_CLOSED = raw(`i.status_category IN ('done', 'cancelled')`);

/** What events carry of their issue as committed, so that listeners judge them by it and not by a later state. */
export interface IssueFacts {
  /** The key of a built-in or custom status. */
  status: string;
  status_category: Status;
  priority: Priority;
  assignee_type: AssigneeType | null;
  assignee_id: string | null;
  parent_issue_id: string | null;
}

/** What a write can set. */
export interface IssueFields extends IssueFacts {
  title: string;
  description: string | null;
  project_id: string | null;
  position: number;
  stage: number | null;
  start_date: string | null;
  due_date: string | null;
}

/** An issue without its text, which is all that most commands need. */
export interface IssueHead extends IssueFacts {
  id: string;
  workspace_id: string;
  number: number;
  revision: number;
}

export interface Issue extends IssueHead, IssueFields {
  label_ids: string[];
  metadata: Record<string, unknown>;
  /** By the property's id. */
  properties: Record<string, unknown>;
  creator_type: 'member' | 'agent';
  creator_id: string;
  created_at: Instant;
  updated_at: Instant;
  last_activity_at: Instant;
}

export const factsOf = (issue: IssueFacts): IssueFacts => ({
  status: issue.status,
  status_category: issue.status_category,
  priority: issue.priority,
  assignee_type: issue.assignee_type,
  assignee_id: issue.assignee_id,
  parent_issue_id: issue.parent_issue_id,
});

/** Equal, within a workspace, for titles that differ only in case and spacing. */
export const titleKey = (workspaceId: string, title: string): string =>
  hash('sha256', workspaceId + title.trim().replace(/\s+/g, ' ').toLowerCase(), 'base64url').slice(0, 22);
