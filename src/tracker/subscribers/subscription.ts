import { jsonb, sql, type Queryable } from '../../platform/database/sql.js';

export type SubscriptionReason =
  'creator' | 'assignee' | 'mentioned' | 'commenter' | 'autopilot' | 'delegated' | 'manual';

export interface Subscriber {
  user_type: 'member' | 'agent';
  user_id: string;
}

export interface Subscription {
  reason: SubscriptionReason;
  /** False once they have unsubscribed. */
  active: boolean;
}

export type Standing = Subscriber & { issue_id: string; subscription: Subscription | null };

export const subscriptionKey = (issueId: string, userId: string): string => `${issueId} ${userId}`;

/** Whether `reason` takes effect. The first reason stays, and only an explicit subscribe undoes an unsubscribe. */
export function takesEffect(reason: SubscriptionReason, current: Subscription | null): boolean {
  if (!current) return true;
  if (reason === 'manual') return !current.active || current.reason !== 'manual';
  return current.active && current.reason === 'delegated' && reason !== 'delegated';
}

/** Whether the user has unsubscribed from everything under this issue, or under one above it. */
export async function hasLeftSubtree(db: Queryable, issueId: string, userId: string): Promise<boolean> {
  const left = await db.row(sql`
    WITH RECURSIVE above AS (
      SELECT ${issueId}::uuid AS id
      UNION SELECT (SELECT parent_issue_id FROM issues WHERE id = above.id) FROM above WHERE above.id IS NOT NULL
    )
    SELECT true FROM above WHERE (SELECT subtree FROM subscriptions WHERE issue_id = above.id AND user_id = ${userId})`);
  return left !== undefined;
}

/** The present subscription of each. Anyone who is not a member or agent of the workspace is left out. */
export function findStandings(
  db: Queryable,
  workspaceId: string,
  wanted: (Subscriber & { issue_id: string })[],
): Promise<Standing[]> {
  return db.rows(sql`
    SELECT w.issue_id, w.user_type, w.user_id,
           (SELECT jsonb_build_object('reason', reason, 'active', active) FROM subscriptions s
            WHERE s.issue_id = w.issue_id AND s.user_id = w.user_id) AS subscription
    FROM jsonb_to_recordset(${jsonb(wanted)}) AS w(issue_id uuid, user_type text, user_id uuid)
    WHERE CASE w.user_type
      WHEN 'member' THEN (SELECT true FROM members WHERE workspace_id = ${workspaceId} AND user_id = w.user_id)
      ELSE (SELECT workspace_id = ${workspaceId} FROM agents WHERE id = w.user_id)
    END`);
}
