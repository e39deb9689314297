import { Injectable } from '@nestjs/common';
import { authorOf, identityOf, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { asFilter, sql } from '../../platform/database/sql.js';
import { forbidden } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { authorOfEvent, draft } from '../../platform/events/event.js';
import { EventStore } from '../../platform/events/event-store.js';
import { wholeSeconds } from '../../platform/time.js';
import { findDescendantIds } from '../issues/children.js';
import { findIssueHead, isOneOf, lockIssueHead, lockIssueHeads } from '../issues/issue-queries.js';
import type { ChooseSubscriberDto, SubscribedDto, SubscriberDto } from './subscriber.dto.js';
import { findStandings, takesEffect, type Subscriber } from './subscription.js';

@Injectable()
export class Subscribers {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {
    events.addStep('member:removed', async (tx, event) => {
      const { user_id } = event.payload;
      const issues = await lockIssueHeads(
        tx,
        sql`i.id = ANY(ARRAY(SELECT issue_id FROM subscriptions WHERE user_id = ${user_id}))
            AND ${asFilter(sql`i.workspace_id = ${event.workspace_id}`)}`,
      );
      const payload = { user_type: 'member', user_id, forgotten: true } as const;
      await events.append(
        tx,
        issues.map(({ id }) => draft(authorOfEvent(event), 'subscriber:removed', id, payload)),
      );
    });
  }

  async list(actor: Actor, reference: string): Promise<SubscriberDto[]> {
    const issue = await findIssueHead(this.db, actor, reference);
    const subscribers = await this.db.rows<SubscriberDto>(sql`
      SELECT issue_id, user_type, user_id, reason, created_at FROM subscriptions
      WHERE issue_id = ${issue.id} AND active ORDER BY created_at, user_id`);
    return subscribers.map((subscriber) => ({ ...subscriber, created_at: wholeSeconds(subscriber.created_at) }));
  }

  set(
    actor: Actor,
    reference: string,
    chosen: ChooseSubscriberDto,
    action: 'subscribe' | 'unsubscribe' | 'leave-subtree',
  ): Promise<SubscribedDto> {
    const subscribed = action === 'subscribe';
    const caller = identityOf(actor);
    const subscriber: Subscriber = chosen.user_id
      ? { user_type: chosen.user_type ?? 'member', user_id: chosen.user_id }
      : { user_type: caller.type, user_id: caller.id };

    return this.commands.run(actor, async (tx) => {
      const issue = await lockIssueHead(tx, actor, reference);
      const [standing] = await findStandings(tx, actor.workspaceId, [{ ...subscriber, issue_id: issue.id }]);
      if (!standing) throw forbidden(`That ${subscriber.user_type} is not in this workspace.`);

      const current = standing.subscription;
      if (subscribed && takesEffect('manual', current)) {
        const payload = { ...subscriber, reason: 'manual' as const };
        await this.events.append(tx, [draft(authorOf(actor), 'subscriber:added', issue.id, payload)]);
      } else if (action === 'leave-subtree') {
        const below = await lockIssueHeads(tx, isOneOf(actor, await findDescendantIds(tx, issue.id)));
        await this.events.append(
          tx,
          [issue, ...below].map(({ id }) =>
            draft(authorOf(actor), 'subscriber:removed', id, { ...subscriber, subtree: true }),
          ),
        );
      } else if (!subscribed && current?.active !== false) {
        await this.events.append(tx, [draft(authorOf(actor), 'subscriber:removed', issue.id, subscriber)]);
      }
      return { subscribed };
    });
  }
}
