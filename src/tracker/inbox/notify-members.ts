import { Injectable } from '@nestjs/common';
import { groupBy } from '../../platform/collections.js';
import { jsonb, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { becauseOf, draft, type EventType, type Recorded } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { Listeners, type Batch, type Listener } from '../../platform/events/listeners.js';
import { newId } from '../../platform/ids.js';
import { clip } from '../../platform/text.js';
import { isClosed } from '../issues/issue.js';
import { Audiences } from './audiences.js';
import { KINDS, MAX_BODY_CHARACTERS, type News, type Notice } from './notice.js';
import { newsOfComment, newsOfIssue, newsOfUpdate } from './tracker-news.js';

type NewsRule<T extends EventType> = (event: Recorded<T>) => News[];

interface Delivery {
  event: Recorded;
  notice: Notice;
  items: { id: string; recipient_id: string }[];
}

/** The second listener: it fills inboxes, from the subscriptions that the first has just written. */
@Injectable()
export class NotifyMembers implements Listener {
  readonly stage = 'notifications';
  readonly startsEarly = true;
  readonly types: EventType[] = [];
  private readonly rules = new Map<EventType, NewsRule<EventType>>();

  constructor(
    listeners: Listeners,
    private readonly events: EventStore,
  ) {
    this.addRule('issue:created', newsOfIssue);
    this.addRule('issue:updated', newsOfUpdate);
    this.addRule('comment:created', newsOfComment);
    listeners.register(this);
  }

  /** Says who hears of an event. */
  addRule<T extends EventType>(type: T, rule: NewsRule<T>): void {
    this.types.push(type);
    this.rules.set(type, rule as NewsRule<EventType>);
  }

  async handle(tx: Tx, events: Recorded[], { earlierListeners }: Batch): Promise<void> {
    const stories = events.map((event) => ({ event, news: this.rules.get(event.type)?.(event) ?? [] }));
    const wanted = stories.flatMap(({ news }) => news.flat().flatMap((notice) => notice.to));
    const audiences = wanted.length > 0 && (await Audiences.load(tx, events[0]!.workspace_id, wanted));
    await earlierListeners;
    if (audiences) await this.tell(tx, stories, audiences);
    events.forEach((event) => archiveFailures(tx, event));
  }

  /** Tells people in the command's own transaction, for news whose text must not be in an event. */
  async tellNow(tx: Tx, event: Recorded, notice: Notice): Promise<void> {
    const deliveries = deliver(event, [notice], await Audiences.load(tx, event.workspace_id, notice.to));
    if (deliveries.length > 0) await this.save(tx, deliveries);
  }

  /** The batch's subscriptions join in turn, so that someone subscribed by the second event is not told of the first. */
  private async tell(tx: Tx, stories: { event: Recorded; news: News[] }[], audiences: Audiences): Promise<void> {
    const subscribed = this.events.appendedIn(tx).filter((event) => event.type === 'subscriber:added');
    const subscribedBy = groupBy(subscribed, (event) => event.caused_by);
    const deliveries = stories.flatMap(({ event, news }) => {
      subscribedBy.get(event.id)?.forEach((subscription) => audiences.add(subscription));
      return news.flatMap((one) => deliver(event, one, audiences));
    });
    if (deliveries.length > 0) await this.save(tx, deliveries);
  }

  private async save(tx: Tx, deliveries: Delivery[]): Promise<void> {
    const rows = deliveries.map(({ event, notice, items }) => ({
      event_id: event.id,
      workspace_id: event.workspace_id,
      issue_id: notice.title === undefined ? event.stream_id : null,
      title: notice.title,
      actor_type: event.actor_type,
      actor_id: event.actor_id,
      created_at: event.occurred_at,
      type: notice.type,
      severity: KINDS[notice.type][0],
      body: notice.body && clip(notice.body, MAX_BODY_CHARACTERS),
      details: notice.details ?? {},
      items,
    }));
    tx.send(sql`
      INSERT INTO inbox_items (id, recipient_id, workspace_id, title, event_id, issue_id, actor_type, actor_id,
                               created_at, type, severity, body, details)
      SELECT item.id, item.recipient_id, d.workspace_id, coalesce(d.title, i.title), d.event_id, d.issue_id, d.actor_type, d.actor_id,
             d.created_at, d.type, d.severity, d.body, d.details
      FROM jsonb_to_recordset(${jsonb(rows)}) AS d(
             workspace_id uuid, title text, event_id uuid, issue_id uuid, actor_type text, actor_id uuid, created_at timestamptz, type text,
             severity text, body text, details jsonb, items jsonb)
           LEFT JOIN LATERAL (SELECT title FROM issues WHERE id = d.issue_id LIMIT 1) i ON true,
           jsonb_to_recordset(d.items) AS item(id uuid, recipient_id uuid)
      WHERE coalesce(d.title, i.title) IS NOT NULL`);
    await this.events.append(
      tx,
      deliveries.map(({ event, notice, items }) =>
        draft(becauseOf(event), 'inbox:new', event.stream_id, { type: notice.type, items }),
      ),
    );
  }
}

/** Once an issue is delivered or closed, its earlier failures ask nothing of anyone. */
function archiveFailures(tx: Tx, event: Recorded): void {
  const category = event.type === 'issue:updated' && event.payload.changes.status_category;
  if (!category || !(category === 'in_review' || isClosed(category))) return;
  tx.send(sql`
    UPDATE inbox_items SET archived = true
    WHERE issue_id = ${event.stream_id} AND type = 'task_failed' AND created_at <= ${event.occurred_at} AND NOT archived`);
}

/** Nobody is told twice of one piece of news, or of what they did themselves. */
function deliver(event: Recorded, news: News, audiences: Audiences): Delivery[] {
  const told = new Set([event.actor_id]);
  return news.flatMap((notice) => {
    const reached = notice.to.flatMap((to) =>
      audiences.membersOf(to, event.stream_id, notice.reachesDelegators ?? false),
    );
    const recipients = reached.filter(
      (userId) => !told.has(userId) && !audiences.hasMuted(userId, notice.type) && told.add(userId),
    );
    return recipients.length > 0
      ? { event, notice, items: recipients.map((recipient_id) => ({ id: newId(), recipient_id })) }
      : [];
  });
}
