import { groupBy, unique } from '../../platform/collections.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { Recorded } from '../../platform/events/event.js';
import type { SubscriptionReason } from '../subscribers/subscription.js';
import { KINDS, type Audience, type InboxType } from './notice.js';

type Followers = Map<string, SubscriptionReason>;

/** The current members in each audience of one batch. */
export class Audiences {
  private constructor(
    private readonly followersByIssue: Map<string, Followers>,
    private readonly members: Set<string>,
    private readonly squads: Map<string, { member_id: string }[]>,
    private readonly preferences: Map<string, Record<string, string>>,
  ) {}

  static async load(tx: Tx, workspaceId: string, audiences: Audience[]): Promise<Audiences> {
    const issueIds = unique(audiences.flatMap((one) => (one.of === 'subscribers' ? one.issueId : [])));
    const userIds = audiences.flatMap((one) => (one.of === 'member' ? one.userId : []));
    const squadIds = audiences.flatMap((one) => (one.of === 'squad' ? one.squadId : []));
    const everyone = audiences.some((one) => one.of === 'workspace');

    const [choices, subscriptions, members, squadMembers] = await Promise.all([
      tx.rows<{ user_id: string; preferences: Record<string, string> }>(
        sql`SELECT user_id, preferences FROM notification_preferences WHERE workspace_id = ${workspaceId}`,
      ),
      issueIds.length === 0
        ? []
        : tx.rows<{ issue_id: string; followers: Record<string, SubscriptionReason> }>(sql`
            SELECT issue_id, json_object_agg(user_id, reason) AS followers FROM subscriptions s
            WHERE issue_id = ANY(${issueIds}::uuid[]) AND active AND user_type = 'member'
              AND (SELECT true FROM members WHERE workspace_id = ${workspaceId} AND user_id = s.user_id)
            GROUP BY issue_id`),
      userIds.length === 0 && !everyone
        ? []
        : tx.rows<{ user_id: string }>(sql`
            SELECT user_id FROM members
            WHERE workspace_id = ${workspaceId} AND ${everyone ? sql`true` : sql`user_id = ANY(${userIds}::uuid[])`}`),
      squadIds.length === 0
        ? []
        : tx.rows<{ squad_id: string; member_id: string }>(sql`
            SELECT sm.squad_id, sm.member_id
            FROM squads s
            JOIN squad_members sm ON sm.squad_id = s.id AND sm.member_type = 'member'
            JOIN members m ON m.workspace_id = s.workspace_id AND m.user_id = sm.member_id
            WHERE s.id = ANY(${squadIds}::uuid[]) AND s.workspace_id = ${workspaceId} AND s.archived_at IS NULL`),
    ]);
    return new Audiences(
      new Map(subscriptions.map(({ issue_id, followers }) => [issue_id, new Map(Object.entries(followers))])),
      new Set(members.map((member) => member.user_id)),
      groupBy(squadMembers, (member) => member.squad_id),
      new Map(choices.map(({ user_id, preferences }) => [user_id, preferences])),
    );
  }

  hasMuted(userId: string, type: InboxType): boolean {
    const [, group] = KINDS[type];
    return group !== undefined && this.preferences.get(userId)?.[group] === 'muted';
  }

  /** For a subscription that was made after these were loaded. */
  add({ stream_id, payload: { user_type, user_id, reason } }: Recorded<'subscriber:added'>): void {
    const followers: Followers = this.followersByIssue.get(stream_id) ?? new Map<string, SubscriptionReason>();
    if (user_type === 'member') this.followersByIssue.set(stream_id, followers.set(user_id, reason));
  }

  /** `issueId` is the issue that the news is about, which for a parent's subscribers is not the one they follow. */
  membersOf(audience: Audience, issueId: string, withDelegators: boolean): string[] {
    switch (audience.of) {
      case 'workspace':
        return [...this.members];
      case 'member':
        return this.members.has(audience.userId) ? [audience.userId] : [];
      case 'squad':
        return this.squads.get(audience.squadId)?.map((member) => member.member_id) ?? [];
      case 'subscribers': {
        const followers = [...(this.followersByIssue.get(audience.issueId)?.keys() ?? [])];
        const isDelegator = (userId: string): boolean =>
          (this.followersByIssue.get(issueId)?.get(userId) ??
            this.followersByIssue.get(audience.issueId)?.get(userId)) === 'delegated';
        return withDelegators ? followers : followers.filter((userId) => !isDelegator(userId));
      }
    }
  }
}
