import { Injectable } from '@nestjs/common';
import { authorOf, type Actor, type SignedIn } from '../../access/auth/caller.js';
import { isPresent } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { asFilter, join, sql, type Queryable, type Sql } from '../../platform/database/sql.js';
import { found } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import type { CountDto } from '../../platform/http/common.dto.js';
import { inPages, PAGE_ITEMS } from '../../platform/http/long-texts.js';
import { wholeSeconds } from '../../platform/time.js';
import { IS_CLOSED } from '../issues/issue.js';
import type { InboxAction } from '../tracker.events.js';
import type { CountUnreadDto, InboxItemDto, InboxPageDto, UnreadInWorkspaceDto } from './inbox.dto.js';

const isOwn = ({ userId, workspaceId }: Actor): Sql =>
  sql`n.recipient_id = ${userId} AND n.workspace_id = ${workspaceId}`;

const NEWEST_FIRST = sql`ORDER BY n.created_at DESC, n.id DESC`;

function idStartsWith(prefix: string): Sql {
  const filledWith = (digit: string): string => prefix.replaceAll('-', '').padEnd(32, digit).slice(0, 32);
  return sql`n.id BETWEEN ${filledWith('0')} AND ${filledWith('f')}`;
}

const isOwnAmong = (actor: Actor, ids: string[]): Sql => sql`n.id = ANY(${ids}::uuid[]) AND ${asFilter(isOwn(actor))}`;

/** These items, and the person's others about the same issues. */
const withSameIssues = (actor: Actor, ids: string[]): Sql => sql`
  (n.id = ANY(${ids}::uuid[]) OR n.issue_id = ANY(ARRAY(SELECT issue_id FROM inbox_items n WHERE ${isOwnAmong(actor, ids)})))
  AND ${asFilter(isOwn(actor))}`;

const CHANGES: Record<InboxAction, Sql> = {
  read: sql`read = true`,
  unread: sql`read = false`,
  archived: sql`archived = true`,
  unarchived: sql`archived = false`,
};

/** What each bulk action does, and to which of the items that are not archived. */
const SWEEPS = {
  'mark-all-read': ['read', sql`NOT n.read`],
  'archive-all': ['archived', sql`true`],
  // An issue is one entry, which is read when its newest item is.
  'archive-all-read': [
    'archived',
    sql`coalesce((
    SELECT read FROM inbox_items WHERE issue_id = n.issue_id AND recipient_id = n.recipient_id AND NOT archived
    ORDER BY created_at DESC, id DESC LIMIT 1), n.read)`,
  ],
  'archive-completed': ['archived', sql`(SELECT ${IS_CLOSED} FROM issues i WHERE i.id = n.issue_id)`],
} as const;

/** `rest` is the condition on the item `n`, and any order and limit. */
export async function readInboxItems(db: Queryable, rest: Sql): Promise<InboxItemDto[]> {
  const items = await db.rows<InboxItemDto>(sql`
    SELECT n.id, n.workspace_id, 'member' AS recipient_type, n.recipient_id, n.type, n.severity, n.issue_id, n.title,
           n.body, n.read, n.archived, n.created_at, n.actor_type, n.actor_id, n.details,
           (SELECT status FROM issues WHERE id = n.issue_id) AS issue_status
    FROM inbox_items n WHERE ${rest}`);
  for (const item of items) item.created_at = wholeSeconds(item.created_at);
  return items;
}

@Injectable()
export class Inbox {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    events: EventStore,
  ) {
    events.addStep('member:removed', async (tx, { workspace_id, payload }) => {
      tx.send(sql`DELETE FROM inbox_items WHERE recipient_id = ${payload.user_id} AND workspace_id = ${workspace_id}`);
    });
    events.addStep('comment:deleted', async (tx, { stream_id, payload }) => {
      tx.send(
        sql`DELETE FROM inbox_items WHERE issue_id = ${stream_id} AND details ->> 'comment_id' = ANY(${payload.comment_ids})`,
      );
    });
  }

  list(actor: Actor, archived: boolean, query: InboxPageDto): Promise<InboxItemDto[]> {
    const { limit, offset = 0, unread, issue_id, id_prefix } = query;
    const isInList = sql`${isOwn(actor)} AND n.archived = ${archived}`;
    const states = sql`${unread ? [false] : [false, true]}::boolean[]`;
    const named = [issue_id ? sql`n.issue_id = ${issue_id}` : null, id_prefix ? idStartsWith(id_prefix) : null].filter(
      isPresent,
    );
    const isListed = sql`${isInList} AND n.read = ANY(${states})`;
    // The index keeps read and unread items apart, so each kind is walked by itself.
    const isAmongNewest = (count: number): Sql => sql`n.id = ANY(ARRAY(
      SELECT n.id FROM unnest(${states}) state, LATERAL (
        SELECT n.id FROM inbox_items n WHERE ${isInList} AND n.read = state ${NEWEST_FIRST} LIMIT ${count}) n))`;
    const isWalked = limit ? isAmongNewest(limit + offset) : isListed;
    const isFound = named.length > 0 ? join([...named, asFilter(isListed)], ' AND ') : isWalked;
    const listed = sql`${isFound} ${NEWEST_FIRST} LIMIT ${limit ?? null} OFFSET ${offset}`;
    return limit && limit <= PAGE_ITEMS ? readInboxItems(this.db, listed) : inPages(this.pagesOf(listed));
  }

  private async *pagesOf(listed: Sql): AsyncGenerator<InboxItemDto[], void> {
    const ids = (await this.db.rows<{ id: string }>(sql`SELECT n.id FROM inbox_items n WHERE ${listed}`)).map(
      ({ id }) => id,
    );
    while (ids.length > 0)
      yield await readInboxItems(this.db, sql`n.id = ANY(${ids.splice(0, PAGE_ITEMS)}::uuid[]) ${NEWEST_FIRST}`);
  }

  countUnread(actor: Actor, { count_up_to }: CountUnreadDto): Promise<CountDto> {
    return this.db.one(sql`
      SELECT count(*) FROM (
        SELECT FROM inbox_items n WHERE ${isOwn(actor)} AND NOT n.archived AND NOT n.read LIMIT ${count_up_to ?? null}) unread`);
  }

  countUnreadEverywhere({ userId }: SignedIn): Promise<UnreadInWorkspaceDto[]> {
    return this.db.rows(sql`
      SELECT m.workspace_id, unread.count FROM members m, LATERAL (
        SELECT count(*) FROM inbox_items WHERE recipient_id = m.user_id AND workspace_id = m.workspace_id AND NOT archived AND NOT read) unread
      WHERE m.user_id = ${userId} AND unread.count > 0 ORDER BY 1`);
  }

  /** Archiving and restoring cover all of the issue's items. */
  mark(actor: Actor, id: string, action: InboxAction): Promise<InboxItemDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      const isMarked = action.endsWith('archived') ? withSameIssues(actor, [id]) : isOwnAmong(actor, [id]);
      tx.send(sql`UPDATE inbox_items n SET ${CHANGES[action]} WHERE ${isMarked}`);
      const item = found((await readInboxItems(tx, isOwnAmong(actor, [id])))[0], 'inbox item');
      return [
        item,
        draft(authorOf(actor), `inbox:${action}`, actor.userId, {
          item_id: id,
          recipient_id: actor.userId,
          issue_id: item.issue_id,
        }),
      ];
    });
  }

  sweep(actor: Actor, name: keyof typeof SWEEPS): Promise<CountDto> {
    const [action, condition] = SWEEPS[name];
    return this.markWhere(actor, action, sql`${isOwn(actor)} AND NOT n.archived AND ${condition}`);
  }

  /** Marks these items, and all others of their issues. */
  markIssuesOf(actor: Actor, ids: string[], action: 'read' | 'archived'): Promise<CountDto> {
    const wouldChange = action === 'read' ? sql`NOT n.archived AND NOT n.read` : sql`NOT n.archived`;
    return this.markWhere(actor, action, sql`${withSameIssues(actor, ids)} AND ${asFilter(wouldChange)}`);
  }

  private markWhere(actor: Actor, action: 'read' | 'archived', condition: Sql): Promise<CountDto> {
    return this.commands.runAndRecord(actor, async (tx) => {
      const { count } = await tx.one<CountDto>(sql`
        WITH changed AS (UPDATE inbox_items n SET ${CHANGES[action]} WHERE ${condition} RETURNING 1)
        SELECT count(*) FROM changed`);
      return [
        { count },
        draft(authorOf(actor), `inbox:batch-${action}`, actor.userId, { recipient_id: actor.userId, count }),
      ];
    });
  }
}
