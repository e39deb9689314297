import { Module } from '@nestjs/common';
import { ClaimParts } from '../../runs/dispatch/claim-parts.js';
import { DispatchModule } from '../../runs/dispatch/dispatch.module.js';
import { TriggerModule } from '../../runs/trigger/trigger.module.js';
import { TrackerModule } from '../../tracker/tracker.module.js';
import { AutoPause } from './auto-pause.js';
import { AutopilotRetention } from './autopilot-retention.js';
import { AutopilotsController } from './autopilots.controller.js';
import { Autopilots } from './autopilots.js';
import { Departures } from './departures.js';
import { autopilotClaim } from './runs/claim.js';
import { EndRuns } from './runs/end-runs.js';
import { FileIssue } from './runs/file-issue.js';
import { FireAutopilot } from './runs/fire-autopilot.js';
import { AutopilotRunsController } from './runs/runs.controller.js';
import { Scheduler } from './triggers/scheduler.js';
import { AutopilotTriggersController } from './triggers/triggers.controller.js';
import { Triggers } from './triggers/triggers.js';
import { AutopilotDeliveriesController } from './webhooks/deliveries.controller.js';
import { DeliveryQueue } from './webhooks/delivery-queue.js';
import { ReceiveWebhook } from './webhooks/receive-webhook.js';
import { ReplayDelivery } from './webhooks/replay-delivery.js';

@Module({
  imports: [TrackerModule, TriggerModule, DispatchModule],
  controllers: [
    AutopilotsController,
    AutopilotTriggersController,
    AutopilotRunsController,
    AutopilotDeliveriesController,
  ],
  providers: [
    Autopilots,
    AutoPause,
    AutopilotRetention,
    Departures,
    Triggers,
    Scheduler,
    FireAutopilot,
    FileIssue,
    EndRuns,
    ReceiveWebhook,
    DeliveryQueue,
    ReplayDelivery,
  ],
})
export class AutopilotsModule {
  constructor(claimParts: ClaimParts) {
    claimParts.add(autopilotClaim);
  }
}
