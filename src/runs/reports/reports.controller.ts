import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { Caller, type SignedIn } from '../../access/auth/caller.js';
import { Allow } from '../../platform/http/allow.js';
import { OK, OkDto } from '../../platform/http/common.dto.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { TaskDto, taskView } from '../queue/task.dto.js';
import { AbandonedTasks } from './abandoned-tasks.js';
import { CompleteTasks } from './complete-tasks.js';
import { FailTasks } from './fail-tasks.js';
import { ReportProgress } from './report-progress.js';
import {
  CancelAckDto,
  CompleteDto,
  FailDto,
  ProgressReportDto,
  RecoveryDto,
  SessionDto,
  StartDto,
  TaskStatusDto,
  WaitDto,
} from './report.dto.js';
import { StartTasks } from './start-tasks.js';
import { TaskUpkeep } from './task-upkeep.js';

@Controller('api/daemon')
export class ReportsController {
  constructor(
    private readonly upkeep: TaskUpkeep,
    private readonly progress: ReportProgress,
    private readonly starts: StartTasks,
    private readonly completions: CompleteTasks,
    private readonly failures: FailTasks,
    private readonly abandoned: AbandonedTasks,
  ) {}

  /** Keep a claimed task for another 45 seconds while its environment is prepared. */
  @Post('runtimes/:runtimeId/tasks/:id/prepare-lease')
  @HttpCode(200)
  @Allow('daemon')
  @ApiParam({ name: 'runtimeId', type: String })
  async renewTaskLease(@Caller() daemon: SignedIn, @Param('id', IdPipe) id: string): Promise<TaskDto> {
    return taskView(await this.upkeep.renewLease(daemon, id));
  }

  /** Say that a claimed task is waiting for a local directory. */
  @Post('tasks/:id/wait-local-directory')
  @HttpCode(200)
  @Allow('daemon')
  async waitForDirectory(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: WaitDto,
  ): Promise<TaskDto> {
    return taskView(await this.upkeep.waitForDirectory(daemon, id, body.reason));
  }

  /** Say how far a run has got, to those who watch on the socket. */
  @Post('tasks/:id/progress')
  @HttpCode(200)
  @Allow('daemon')
  async reportProgress(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: ProgressReportDto,
  ): Promise<OkDto> {
    await this.progress.execute(daemon, id, body);
    return OK;
  }

  /** Say that a cancelled task's agent has stopped, and where its work was left. */
  @Post('tasks/:id/cancel-ack')
  @HttpCode(200)
  @Allow('daemon')
  async acknowledgeCancel(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: CancelAckDto,
  ): Promise<OkDto> {
    await this.upkeep.acknowledgeCancel(daemon, id, body);
    return OK;
  }

  /** Mark a claimed task as running. If this is refused, the agent must not be launched. */
  @Post('tasks/:id/start')
  @HttpCode(200)
  @Allow('daemon')
  async startTask(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: StartDto,
  ): Promise<TaskDto> {
    return taskView(await this.starts.execute(daemon, id, body.delivery));
  }

  /** Save the session and workdir as soon as they are known, so that a crash does not lose them. */
  @Post('tasks/:id/session')
  @HttpCode(204)
  @Allow('daemon')
  saveTaskSession(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: SessionDto,
  ): Promise<void> {
    return this.upkeep.saveSession(daemon, id, body);
  }

  /** A task's status. On a final one, the daemon stops the agent. */
  @Get('tasks/:id/status')
  @Allow('daemon')
  getTaskStatus(@Caller() daemon: SignedIn, @Param('id', IdPipe) id: string): Promise<TaskStatusDto> {
    return this.upkeep.status(daemon, id);
  }

  /** Report that the run ended well. A repeat changes nothing. */
  @Post('tasks/:id/complete')
  @HttpCode(200)
  @Allow('daemon')
  completeTask(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: CompleteDto,
  ): Promise<TaskDto> {
    return this.completions.execute(daemon, id, body);
  }

  /** Report that the run failed. A repeat changes nothing. */
  @Post('tasks/:id/fail')
  @HttpCode(200)
  @Allow('daemon')
  failTask(@Caller() daemon: SignedIn, @Param('id', IdPipe) id: string, @Body() body: FailDto): Promise<TaskDto> {
    return this.failures.execute(daemon, id, body);
  }

  /** Fail the active tasks of a runtime whose daemon has just started, and retry those that have attempts left. */
  @Post('runtimes/:runtimeId/recover-orphans')
  @HttpCode(200)
  @Allow('daemon')
  recoverOrphans(@Caller() daemon: SignedIn, @Param('runtimeId', IdPipe) runtimeId: string): Promise<RecoveryDto> {
    return this.abandoned.recoverOrphans(daemon, runtimeId);
  }
}
