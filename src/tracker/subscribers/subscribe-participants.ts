import { Injectable } from '@nestjs/common';
import type { Tx } from '../../platform/database/tx.js';
import { becauseOf, draft, type Draft, type Recorded } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { Listeners, type Listener } from '../../platform/events/listeners.js';
import { isId } from '../../platform/ids.js';
import {
  findStandings,
  hasLeftSubtree,
  subscriptionKey,
  takesEffect,
  type Subscriber,
  type SubscriptionReason,
} from './subscription.js';

const TYPES = ['issue:created', 'issue:updated', 'comment:created'] as const;

type Event = Recorded<(typeof TYPES)[number]>;
type Participant = Subscriber & { reason: SubscriptionReason };

/** The first listener: whoever takes part in an issue follows it. */
@Injectable()
export class SubscribeParticipants implements Listener<Event['type']> {
  readonly stage = 'subscribers';
  readonly types = TYPES;

  constructor(
    listeners: Listeners,
    private readonly events: EventStore,
  ) {
    listeners.register(this);
  }

  async handle(tx: Tx, events: Event[]): Promise<void> {
    const wanted = events.flatMap((event) =>
      participantsIn(event).map((one) => ({ ...one, issue_id: event.stream_id, event })),
    );
    if (!wanted[0]) return;
    const found = await findStandings(
      tx,
      wanted[0].event.workspace_id,
      wanted.map(({ issue_id, user_type, user_id }) => ({ issue_id, user_type, user_id })),
    );
    const standings = new Map(
      found.map((standing) => [subscriptionKey(standing.issue_id, standing.user_id), standing]),
    );

    const added: Draft[] = [];
    for (const { event, issue_id, ...participant } of wanted) {
      const standing = standings.get(subscriptionKey(issue_id, participant.user_id));
      if (standing?.user_type !== participant.user_type || !takesEffect(participant.reason, standing.subscription))
        continue;
      const parentId = participant.reason === 'delegated' && event.payload.issue.parent_issue_id;
      if (parentId && (await hasLeftSubtree(tx, parentId, participant.user_id))) continue;
      added.push(draft(becauseOf(event), 'subscriber:added', issue_id, participant));
      standing.subscription = { reason: participant.reason, active: true };
    }
    await this.events.append(tx, added);
  }
}

function participantsIn(event: Event): Participant[] {
  const as = (
    reason: SubscriptionReason,
    type: string | null | undefined,
    id: string | null | undefined,
  ): Participant[] =>
    (type === 'member' || type === 'agent') && isId(id) ? [{ user_type: type, user_id: id, reason }] : [];

  if (event.type === 'comment:created') {
    return event.payload.type === 'system' ? [] : as('commenter', event.actor_type, event.actor_id);
  }
  const { assignee_type, assignee_id } = event.type === 'issue:created' ? event.payload.issue : event.payload.changes;
  const named = [
    ...as('assignee', assignee_type, assignee_id),
    ...event.payload.mentions.flatMap((mention) => as('mentioned', mention.type, mention.id)),
  ];
  if (event.type === 'issue:updated') return named;
  const reason = event.payload.origin_type === 'quick_create' ? 'creator' : 'delegated';
  const delegator =
    event.task_id && event.payload.origin_type !== 'autopilot' ? as(reason, 'member', event.originator_id) : [];
  return [...as('creator', event.actor_type, event.actor_id), ...named, ...delegator];
}
