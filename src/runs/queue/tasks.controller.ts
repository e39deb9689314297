import { Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { findIssueHead } from '../../tracker/issues/issue-queries.js';
import { CancelTasks } from './cancel-tasks.js';
import { listTasks } from './task-lists.js';
import { isInWorkspace, findTask } from './task-queries.js';
import { TaskDto, taskView } from './task.dto.js';

@Controller('api')
export class TasksController {
  constructor(
    private readonly db: Database,
    private readonly cancelTasks: CancelTasks,
  ) {}

  /** The issue's runs, newest first. */
  @Get('issues/:issue/task-runs')
  @Allow('actor')
  async listIssueRuns(@Caller() actor: Actor, @Param('issue') issue: string): Promise<TaskDto[]> {
    const { id } = await findIssueHead(this.db, actor, issue);
    return listTasks(this.db, sql`t.issue_id = ${id}`);
  }

  /** One run. */
  @Get('tasks/:id')
  @Allow('actor')
  async getTask(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<TaskDto> {
    return taskView(await findTask(this.db, id, isInWorkspace(actor.workspaceId)));
  }

  /** Stop a run. One that has already finished is returned unchanged. */
  @Post('tasks/:id/cancel')
  @HttpCode(200)
  @Allow('actor')
  cancelTask(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<TaskDto> {
    return this.cancelTasks.stop(actor, id);
  }
}
