import { Injectable } from '@nestjs/common';
import type { Actor, SignedIn } from '../../access/auth/caller.js';
import { AgentViews } from '../../agents/agents/agent-views.js';
import { Database } from '../../platform/database/database.js';
import { asFilter, sql } from '../../platform/database/sql.js';
import { found } from '../../platform/errors.js';
import { findTask, isInWorkspace, isReportedBy } from '../queue/task-queries.js';
import type { Task } from '../queue/task.js';
import { redact, redactValue } from './redact.js';
import type { MessageDto, TaskMessageDto } from './transcript.dto.js';

type Row = { [K in keyof Required<MessageDto>]: MessageDto[K] | null } & Pick<
  TaskMessageDto,
  'seq' | 'type' | 'created_at'
>;

@Injectable()
export class Transcripts {
  constructor(
    private readonly db: Database,
    private readonly agents: AgentViews,
  ) {}

  /** A `seq` that is already stored is ignored, so a batch can be sent again. */
  async append(daemon: SignedIn, taskId: string, messages: MessageDto[]): Promise<void> {
    const rows = messages.map(({ seq, type, tool, content, input, output }) => ({
      seq,
      type,
      tool,
      content: content && redact(content),
      input: redactValue(input),
      output: output && redact(output),
    }));
    const task = await this.db.row(sql`
      WITH task AS (
        -- A task whose issue was deleted takes no more text. The lock makes this wait for a deletion in progress.
        SELECT t.id FROM agent_task_queue t WHERE t.id = ${taskId} AND ${asFilter(sql`t.issue_id IS NOT NULL`)} AND ${isReportedBy(daemon)}
        FOR KEY SHARE OF t
      ), stored AS (
        INSERT INTO task_messages (task_id, created_at, seq, type, tool, content, input, output)
        SELECT task.id, clock_now(), m.*
        FROM task, json_to_recordset(${JSON.stringify(rows)}::json)
          AS m(seq integer, type text, tool text, content text, input json, output text)
        ON CONFLICT DO NOTHING
      )
      SELECT id FROM task`);
    found(task, 'task');
  }

  /** A transcript shows what is on the agent's machine, so it is for those who may see the agent. */
  async listFor(actor: Actor, taskId: string, since: number | undefined): Promise<TaskMessageDto[]> {
    const task = await findTask(this.db, taskId, isInWorkspace(actor.workspaceId));
    await this.agents.findVisible(actor, task.agent_id);
    return this.list(task, since);
  }

  async listForDaemon(daemon: SignedIn, taskId: string, since: number | undefined): Promise<TaskMessageDto[]> {
    return this.list(await findTask(this.db, taskId, isReportedBy(daemon)), since);
  }

  private async list(task: Task, since = -1): Promise<TaskMessageDto[]> {
    const rows = await this.db.rows<Row>(sql`
      SELECT seq, type, tool, content, input, output, created_at FROM task_messages
      WHERE task_id = ${task.id} AND seq > ${since} ORDER BY seq`);
    return rows.map((row) => ({
      task_id: task.id,
      issue_id: task.issue_id ?? undefined,
      seq: row.seq,
      type: row.type,
      tool: row.tool || undefined,
      content: row.content || undefined,
      input: row.input ?? undefined,
      output: row.output || undefined,
      created_at: row.created_at,
    }));
  }
}
