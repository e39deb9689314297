import { Injectable } from '@nestjs/common';
import { addTo } from '../collections.js';
import { jsonb, sql, type Sql } from '../database/sql.js';
import type { Tx } from '../database/tx.js';
import { newId } from '../ids.js';
import type { Draft, EventType, Recorded } from './event.js';
import { Projectors } from './projectors.js';
import { Relay } from './relay.js';

/** Work that cannot wait for the relay. It runs in the command's transaction, before the event is applied. */
export type Step<T extends EventType> = (tx: Tx, event: Recorded<T>) => Promise<void>;

@Injectable()
export class EventStore {
  private readonly steps = new Map<EventType, Step<EventType>[]>();

  constructor(
    private readonly projectors: Projectors,
    private readonly relay: Relay,
  ) {}

  addStep<T extends EventType>(type: T, step: Step<T>): void {
    addTo(this.steps, type, step as Step<EventType>);
  }

  /** Applies the events to the projections now, and writes them to the log and the outbox with the commit. */
  async append<const D extends readonly Draft[]>(
    tx: Tx,
    drafts: D,
  ): Promise<{ -readonly [I in keyof D]: D[I] & Recorded }> {
    const occurredAt = await tx.now();
    const events = drafts.map((event): Recorded => ({
      ...event,
      id: newId(),
      version: 1,
      occurred_at: occurredAt,
      erased: false,
    }));
    for (const event of events) {
      for (const step of this.steps.get(event.type) ?? []) await step(tx, event);
    }
    for (const event of events) this.logOf(tx).push(event);
    this.projectors.apply(tx, events);
    return events as { -readonly [I in keyof D]: D[I] & Recorded };
  }

  appendedIn(tx: Tx): readonly Recorded[] {
    return (tx.attachments.get(this) as Recorded[] | undefined) ?? [];
  }

  private logOf(tx: Tx): Recorded[] {
    const existing = tx.attachments.get(this) as Recorded[] | undefined;
    if (existing) return existing;
    const log: Recorded[] = [];
    tx.attachments.set(this, log);
    tx.beforeCommit(() => tx.send(insertEvents(log)));
    tx.afterCommit(() => log.forEach((event) => this.relay.wakeSoon(event.workspace_id)));
    return log;
  }
}

const insertEvents = (events: readonly Recorded[]): Sql => sql`
  WITH logged AS (
    INSERT INTO events (id, workspace_id, stream_id, type, version, actor_type, actor_id, originator_id, task_id,
                        caused_by, occurred_at, payload)
    SELECT * FROM jsonb_to_recordset(${jsonb(events)}) AS e(
      id uuid, workspace_id uuid, stream_id uuid, type text, version smallint, actor_type text, actor_id uuid,
      originator_id uuid, task_id uuid, caused_by uuid, occurred_at timestamptz, payload jsonb)
    RETURNING workspace_id, position, stream_id
  )
  INSERT INTO outbox (workspace_id, position, stream_id) SELECT * FROM logged`;
