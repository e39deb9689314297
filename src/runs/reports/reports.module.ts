import { Module } from '@nestjs/common';
import { AgentsModule } from '../../agents/agents.module.js';
import { TrackerModule } from '../../tracker/tracker.module.js';
import { QueueModule } from '../queue/queue.module.js';
import { TriggerModule } from '../trigger/trigger.module.js';
import { AbandonedTasks } from './abandoned-tasks.js';
import { CleanUpController } from './clean-up.controller.js';
import { CompleteTasks } from './complete-tasks.js';
import { FailTasks } from './fail-tasks.js';
import { ReportProgress } from './report-progress.js';
import { ReportsController } from './reports.controller.js';
import { StartTasks } from './start-tasks.js';
import { Sweeper } from './sweeper.js';
import { TaskUpkeep } from './task-upkeep.js';

@Module({
  imports: [AgentsModule, TrackerModule, QueueModule, TriggerModule],
  controllers: [ReportsController, CleanUpController],
  providers: [StartTasks, TaskUpkeep, ReportProgress, CompleteTasks, FailTasks, AbandonedTasks, Sweeper],
  exports: [AbandonedTasks],
})
export class ReportsModule {}
