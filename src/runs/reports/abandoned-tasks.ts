import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { checkOwnRuntime } from '../../agents/runtimes/runtime-health.js';
import { Database } from '../../platform/database/database.js';
import { sql, type Sql } from '../../platform/database/sql.js';
import { Commands } from '../../platform/events/commands.js';
import { lockTaskAndIssue } from '../queue/task-queries.js';
import { ACTIVE } from '../queue/task.js';
import { FailTasks } from './fail-tasks.js';
import type { FailDto, RecoveryDto } from './report.dto.js';

/** Fails tasks that no daemon will report on. */
@Injectable()
export class AbandonedTasks {
  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly failures: FailTasks,
  ) {}

  async recoverOrphans(daemon: SignedIn, runtimeId: string): Promise<RecoveryDto> {
    await checkOwnRuntime(this.db, daemon, runtimeId);
    return this.failAll(sql`t.runtime_id = ${runtimeId} AND t.status IN ${ACTIVE}`, {
      failure_reason: 'runtime_recovery',
      error: 'The daemon restarted while this run was in progress.',
    });
  }

  /** Each task has its own transaction, which checks the condition again, so that several nodes can do this at once. */
  async failAll(condition: Sql, report: FailDto, limit: number | null = null): Promise<RecoveryDto> {
    const counts = { orphaned: 0, retried: 0 };
    const tasks = await this.db.rows<{ id: string }>(
      sql`SELECT t.id FROM agent_task_queue t WHERE ${condition} LIMIT ${limit}`,
    );
    for (const { id } of tasks) {
      const { result: failure } = await this.commands.commit({}, async (tx) => {
        const locked = await lockTaskAndIssue(tx, id, condition, { mayRetry: true });
        return locked && this.failures.fail(tx, locked, report);
      });
      if (failure) counts.orphaned++;
      if (failure?.retried) counts.retried++;
    }
    return counts;
  }
}
