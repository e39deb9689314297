import { Injectable, Logger } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Database, RelayDatabase } from '../database/database.js';
import { isFull } from '../database/one-batch.js';
import { Signals } from '../database/signals.js';
import { isDeadlock, isOutage } from '../database/sql.js';
import type { Turns } from '../database/turns.js';
import { messageOf } from '../errors.js';
import type { Recorded } from './event.js';
import { Listeners } from './listeners.js';
import { LiveHints } from './live-hints.js';
import {
  markFailed,
  markRelayed,
  takePending,
  workspacesWithPendingEvents,
  type Logged,
  type Pending,
} from './outbox.js';

const BATCH_SIZE = 200;
const PATIENCE_MS = 2000;
// Events that nobody waits for usually ride along with the next write's batch within this time.
const SOON_MS = 10;

/** One workspace's relaying on this node. */
interface Lane {
  /** Something may have been committed since the last batch was read. */
  dirty: boolean;
  running?: Promise<void>;
  timer?: NodeJS.Timeout;
  /** Writes that wait to answer, by the id of their last event. */
  waiting: Map<string, () => void>;
}

/** Moves events from the outbox through the listeners, one workspace at a time and in order. */
@Injectable()
export class Relay {
  private readonly logger = new Logger(Relay.name);
  private readonly lanes = new Map<string, Lane>();
  private readonly turns: Turns;
  private started = false;

  constructor(
    { turns }: Database,
    private readonly db: RelayDatabase,
    private readonly listeners: Listeners,
    private readonly signals: Signals,
    private readonly hints: LiveHints,
  ) {
    this.turns = turns;
    signals.on('outbox', (workspaceId) => this.wake(workspaceId));
    signals.onReconnect(() => void this.poll());
  }

  start(): void {
    this.started = true;
    void this.poll();
  }

  /** Finishes the batches in hand, and tells other nodes of what is left. */
  async stop(): Promise<void> {
    this.started = false;
    for (const [workspaceId, lane] of this.lanes) {
      clearTimeout(lane.timer);
      await lane.running;
      this.signals.send('outbox', workspaceId);
    }
  }

  /** Resolves once the event has been through the listeners, on whichever node, or after two seconds. */
  relayed(event: Recorded): Promise<void> {
    if (!this.started) return Promise.resolve();
    return new Promise((resolve) => {
      const { waiting } = this.laneOf(event.workspace_id);
      const done = (): void => {
        clearTimeout(timeout);
        waiting.delete(event.id);
        resolve();
      };
      const timeout = setTimeout(done, PATIENCE_MS);
      waiting.set(event.id, done);
      this.wake(event.workspace_id);
    });
  }

  wakeSoon(workspaceId: string): void {
    if (!this.started) return this.signals.send('outbox', workspaceId);
    this.laneOf(workspaceId).timer ??= setTimeout(() => this.wake(workspaceId), SOON_MS);
  }

  /** Finds what a crashed node left behind, and failed events that are due again. */
  @Interval(1000)
  async poll(): Promise<void> {
    if (!this.started) return;
    try {
      for (const workspaceId of await workspacesWithPendingEvents(this.db)) this.wake(workspaceId);
    } catch (err) {
      this.logger.warn({ msg: 'Could not read the outbox', err });
    }
  }

  private wake(workspaceId: string): void {
    if (!this.started) return;
    const lane = this.laneOf(workspaceId);
    lane.dirty = true;
    lane.running ??= this.drain(workspaceId, lane);
  }

  private laneOf(workspaceId: string): Lane {
    let lane = this.lanes.get(workspaceId);
    if (!lane) this.lanes.set(workspaceId, (lane = { dirty: false, waiting: new Map() }));
    return lane;
  }

  private async drain(workspaceId: string, lane: Lane): Promise<void> {
    try {
      while (lane.dirty && this.started) await this.turns.take(() => this.advance(workspaceId, lane));
    } catch (err) {
      this.logger.warn({ msg: 'The relay stopped, and will try again', workspace_id: workspaceId, err });
    }
    lane.running = undefined;
    if (!lane.timer && lane.waiting.size === 0) this.lanes.delete(workspaceId);
  }

  private async advance(workspaceId: string, lane: Lane): Promise<void> {
    lane.dirty = false;
    clearTimeout(lane.timer);
    lane.timer = undefined;
    const committedBefore = [...lane.waiting.values()];
    const handled = await this.relayBatch(workspaceId, BATCH_SIZE);
    for (const event of handled.events) lane.waiting.get(event.id)?.();
    if (handled.more) lane.dirty = true;
    else for (const done of committedBefore) done();
  }

  private async relayBatch(workspaceId: string, size: number): Promise<{ events: Logged[]; more: boolean }> {
    let events: Pending[] = [];
    try {
      await this.db.transaction(async (tx) => {
        events = await takePending(tx, workspaceId, size, this.listeners.conditions);
        if (events.length === 0) return;
        await this.listeners.run(tx, events);
        markRelayed(tx, workspaceId, events);
        tx.afterCommit(() => this.hints.send('relayed', workspaceId));
      });
      return { events, more: isFull(events, size) };
    } catch (error) {
      const [first] = events;
      if (!first || isOutage(error) || isDeadlock(error)) throw error;
      if (events.length === 1) await this.recordFailure(first, error);
      else for (let left = events.length; left > 0; left--) await this.relayBatch(workspaceId, 1);
      return { events: [], more: true };
    }
  }

  private async recordFailure(event: Logged, err: unknown): Promise<void> {
    const parked = await markFailed(this.db, event, messageOf(err));
    const fields = { event_id: event.id, type: event.type, err };
    if (parked) this.logger.error({ msg: 'Parked an event that keeps failing: see `multica admin outbox`', ...fields });
    else this.logger.warn({ msg: 'An event failed, and will be tried again', ...fields });
  }
}
