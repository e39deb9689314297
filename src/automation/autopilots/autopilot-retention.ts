import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config/config.js';
import { sql } from '../../platform/database/sql.js';
import { daysAgo, Retention } from '../../platform/retention.js';
import { runRetentionDays } from '../../runs/queue/run-retention.js';

const DELIVERY_DAYS = 30;

/** Deliveries are a log of what outsiders sent. Runs are history, and last as long as agents' runs do. */
@Injectable()
export class AutopilotRetention {
  constructor(config: Config, retention: Retention) {
    retention.remove('autopilot_deliveries', sql`r.received_at < ${daysAgo(DELIVERY_DAYS)} AND r.status <> 'queued'`);
    const runDays = runRetentionDays(config);
    // Deleting an issue finds its delivery's body by way of the run, which therefore outlives the delivery.
    if (runDays < Infinity) retention.remove('autopilot_runs', sql`r.completed_at < ${daysAgo(runDays)}`);
  }
}
