import { Module } from '@nestjs/common';
import { TrackerModule } from '../../tracker/tracker.module.js';
import { TriggerModule } from '../trigger/trigger.module.js';
import { AbandonedTasks } from './abandoned-tasks.js';
import { EndTasks } from './end-tasks.js';
import { ReportsController } from './reports.controller.js';
import { TaskProgress } from './task-progress.js';

@Module({
  imports: [TrackerModule, TriggerModule],
  controllers: [ReportsController],
  providers: [TaskProgress, EndTasks, AbandonedTasks],
})
export class ReportsModule {}
