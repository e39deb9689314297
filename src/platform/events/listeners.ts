import { Injectable } from '@nestjs/common';
import { join, sql, type Sql } from '../database/sql.js';
import type { Tx } from '../database/tx.js';
import type { EventType, Recorded } from './event.js';
import type { Pending } from './outbox.js';

/**
 * Listeners run in this order, each seeing what the earlier ones wrote. `locks` only takes the row locks that
 * the others rely on. Notifications follow subscribers because they go to whoever was just subscribed.
 * Listeners that share a stage must not depend on each other.
 */
const STAGES = ['locks', 'subscribers', 'notifications', 'trigger', 'automation', 'webhooks'] as const;

export interface Batch {
  /** They will get the workspace's next `seq` numbers, in this order. */
  events: readonly Recorded[];
  earlierListeners: Promise<unknown>;
}

export interface Listener<T extends EventType = EventType> {
  readonly stage: (typeof STAGES)[number];
  readonly types: readonly T[];
  /** SQL about the event `e` that it must also meet. It is read with the batch, so the others cost no round trip. */
  readonly where?: Sql;
  /** Its first reads share a round trip with the others'. It waits for `earlierListeners` itself, before it writes. */
  readonly startsEarly?: boolean;
  /**
   * Handles events of one workspace, in order. The result must equal handling them one at a time. Its writes
   * commit together with the removal of the outbox entries, so each event takes effect exactly once.
   */
  handle(tx: Tx, events: Recorded<T>[], batch: Batch): Promise<void> | void;
}

@Injectable()
export class Listeners {
  /** SQL for the array that says, for each listener with a `where`, whether the event `e` meets it. */
  conditions = sql`NULL`;
  private readonly ordered: Listener[] = [];
  private readonly choosy: Listener[] = [];

  register<T extends EventType>(listener: Listener<T>): void {
    this.ordered.push(listener);
    this.ordered.sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
    if (!listener.where) return;
    this.choosy.push(listener);
    this.conditions = sql`ARRAY[${join(this.choosy.map(({ where }) => where))}]`;
  }

  async run(tx: Tx, events: readonly Pending[]): Promise<void> {
    let handled: Promise<unknown> = Promise.resolve();
    for (const listener of this.ordered) {
      const place = this.choosy.indexOf(listener);
      const wanted = events.filter(
        (event) => !event.erased && listener.types.includes(event.type) && (place === -1 || event.meets[place]),
      );
      if (wanted.length === 0) continue;
      const batch = { events, earlierListeners: handled };
      const handle = async (): Promise<void> => listener.handle(tx, wanted, batch);
      handled = listener.startsEarly ? Promise.all([handled, handle()]) : handled.then(handle);
    }
    await handled;
  }
}
