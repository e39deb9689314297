import { Module } from '@nestjs/common';
import { AgentsModule } from '../agents/agents.module.js';
import { BudgetsModule } from './budgets/budgets.module.js';
import { DispatchModule } from './dispatch/dispatch.module.js';
import { QueueModule } from './queue/queue.module.js';
import { RunRetention } from './queue/run-retention.js';
import { ReportsModule } from './reports/reports.module.js';
import { RecordEvaluation } from './squads/record-evaluation.js';
import { SquadRunsController } from './squads/squad-runs.controller.js';
import { AppendMessages } from './transcripts/append-messages.js';
import { TranscriptsController } from './transcripts/transcripts.controller.js';
import { Transcripts } from './transcripts/transcripts.js';
import { TriggerModule } from './trigger/trigger.module.js';
import { RecordUsage } from './usage/record-usage.js';
import { UsageController } from './usage/usage.controller.js';
import { ChainController } from './why/chain.controller.js';
import { WhyController } from './why/why.controller.js';

@Module({
  imports: [AgentsModule, QueueModule, TriggerModule, DispatchModule, ReportsModule, BudgetsModule],
  controllers: [TranscriptsController, UsageController, SquadRunsController, WhyController, ChainController],
  providers: [AppendMessages, Transcripts, RecordEvaluation, RecordUsage, RunRetention],
})
export class RunsModule {}
