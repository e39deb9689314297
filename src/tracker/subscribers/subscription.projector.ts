import { jsonb, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { Recorded } from '../../platform/events/event.js';
import type { Projector } from '../../platform/events/projectors.js';
import { deleteWithIssue } from '../issues/issue.projector.js';
import { subscriptionKey } from './subscription.js';

function saveSubscriptions(tx: Tx, events: Recorded<'subscriber:added' | 'subscriber:removed'>[]): void {
  // One statement cannot change a row twice, so repeats are folded here exactly as the upsert would fold them.
  const rows = new Map<string, { created_at: string }>();
  for (const event of events) {
    const { user_type, user_id } = event.payload;
    const key = subscriptionKey(event.stream_id, user_id);
    const state =
      event.type === 'subscriber:added'
        ? { active: true, reason: event.payload.reason, subtree: false }
        : { active: false, reason: 'manual', subtree: event.payload.subtree ?? false };
    const row = {
      issue_id: event.stream_id,
      user_type,
      user_id,
      ...state,
      created_at: rows.get(key)?.created_at ?? event.occurred_at,
    };
    rows.set(key, row);
  }
  tx.send(sql`
    INSERT INTO subscriptions SELECT * FROM jsonb_populate_recordset(NULL::subscriptions, ${jsonb([...rows.values()])})
    ON CONFLICT (issue_id, user_id) DO UPDATE SET reason = excluded.reason, active = excluded.active, subtree = excluded.subtree`);
}

function removeSubscriptions(tx: Tx, events: Recorded<'subscriber:removed'>[]): void {
  for (const event of events) {
    if (!event.payload.forgotten) saveSubscriptions(tx, [event]);
    else
      tx.send(
        sql`DELETE FROM subscriptions WHERE issue_id = ${event.stream_id} AND user_id = ${event.payload.user_id}`,
      );
  }
}

export const subscriptionProjector: Projector = {
  tables: ['subscriptions'],
  on: {
    'subscriber:added': saveSubscriptions,
    'subscriber:removed': removeSubscriptions,
    'issue:deleted': deleteWithIssue('subscriptions'),
  },
};
