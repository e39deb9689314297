import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import { Jobs } from '../../platform/jobs.js';
import { daysAgo, Retention } from '../../platform/retention.js';
import { takeDue } from './delivery.js';
import { SendDeliveries } from './send-deliveries.js';

const POLL_MS = 1000;
const AT_ONCE = 8;
const SHUTDOWN_PATIENCE_MS = 2000;
const RETENTION_DAYS = 30;

interface Lane {
  /** Something may have become due since it last looked. */
  dirty: boolean;
  done?: Promise<void>;
}

/** Sends what is due. Each endpoint has a lane of its own on each node, so a slow one holds up only itself. */
@Injectable()
export class WebhookQueue implements OnModuleDestroy {
  private readonly logger = new Logger(WebhookQueue.name);
  private readonly lanes = new Map<string, Lane>();
  private isStopping = false;

  constructor(
    private readonly db: Database,
    private readonly send: SendDeliveries,
    config: Config,
    jobs: Jobs,
    retention: Retention,
  ) {
    jobs.every(Math.min(POLL_MS, config.sweepIntervalMs), 'search for due webhook deliveries', () => this.poll());
    // A delivery that is being tried again stays until that is over.
    retention.remove(
      'webhook_deliveries',
      sql`r.created_at < ${daysAgo(RETENTION_DAYS)}
          AND (r.status <> 'pending' OR NOT (SELECT enabled FROM webhook_endpoints WHERE id = r.endpoint_id))`,
    );
  }

  wake(endpointId: string): void {
    if (this.isStopping) return;
    const lane: Lane = this.lanes.get(endpointId) ?? { dirty: true };
    this.lanes.set(endpointId, lane);
    lane.dirty = true;
    lane.done ??= this.drain(endpointId, lane);
  }

  /** What is still unanswered after a moment is sent again when its lease ends. */
  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    const drained = Promise.all([...this.lanes.values()].map(async ({ done }) => done));
    await Promise.race([drained, sleep(SHUTDOWN_PATIENCE_MS, undefined, { ref: false })]);
  }

  private async drain(endpointId: string, lane: Lane): Promise<void> {
    try {
      while (lane.dirty && !this.isStopping) {
        lane.dirty = false;
        const deliveries = await takeDue(this.db, endpointId, AT_ONCE);
        if (deliveries.length === AT_ONCE) lane.dirty = true;
        if (deliveries.length > 0) await this.send.execute(endpointId, deliveries);
      }
    } catch (err) {
      const msg = 'Sending webhooks failed, and will be tried again';
      if (!this.isStopping) this.logger.warn({ msg, endpoint_id: endpointId, err });
    }
    this.lanes.delete(endpointId);
  }

  private async poll(): Promise<void> {
    const due = await this.db.rows<{ id: string }>(sql`
      SELECT id FROM webhook_endpoints w WHERE enabled AND (
        SELECT next_attempt_at FROM webhook_deliveries WHERE endpoint_id = w.id AND status = 'pending'
        ORDER BY next_attempt_at LIMIT 1) <= clock_now()`);
    for (const { id } of due) this.wake(id);
  }
}
