import { Injectable } from '@nestjs/common';
import type { Actor, SignedIn } from '../../access/auth/caller.js';
import { AgentViews } from '../../agents/agents/agent-views.js';
import { Database } from '../../platform/database/database.js';
import { sql, type Sql } from '../../platform/database/sql.js';
import { inPages, LONG_BYTES, PAGE_ITEMS, withRest } from '../../platform/http/long-texts.js';
import { findTask, isNotPrivateFrom, isReportedBy, isVisibleTo } from '../queue/task-queries.js';
import type { Task } from '../queue/task.js';
import type { ListMessagesDto, MessageDto, TaskMessageDto } from './transcript.dto.js';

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

  /** A transcript shows what is on the agent's machine, so it is for those who may see the agent. */
  async listFor(actor: Actor, taskId: string, range: ListMessagesDto): Promise<TaskMessageDto[]> {
    const task = await findTask(this.db, taskId, isVisibleTo(actor));
    await this.agents.findVisible(actor, task.agent_id);
    return readRange(this.db, task, range);
  }

  async listForDaemon(daemon: SignedIn, taskId: string, range: ListMessagesDto): Promise<TaskMessageDto[]> {
    return readRange(
      this.db,
      await findTask(this.db, taskId, sql`${isReportedBy(daemon)} AND ${isNotPrivateFrom(daemon)}`),
      range,
    );
  }
}

export const readMessages = (db: Database, task: Task, since: number, limit: number): Promise<TaskMessageDto[]> =>
  selectMessages(db, task, sql`seq > ${since} ORDER BY seq LIMIT ${limit}`);

async function readRange(db: Database, task: Task, range: ListMessagesDto): Promise<TaskMessageDto[]> {
  const { since = -1, before = 2 ** 31, tail } = range;
  const { after, end } = tail
    ? await db.one<{ after: number; end: number }>(sql`
        SELECT coalesce(min(seq) - 1, 0) AS after, coalesce(max(seq) + 1::bigint, 0) AS end
        FROM (SELECT seq FROM task_messages WHERE task_id = ${task.id} AND ${between(since, before)} ORDER BY seq DESC LIMIT ${tail}) newest`)
    : { after: since, end: before };
  return inPages(pagesOf(db, task, after, end));
}

const between = (after: number, end: number): Sql => sql`seq > ${after} AND seq < ${end}::bigint`;

async function* pagesOf(db: Database, task: Task, after: number, end: number): AsyncGenerator<TaskMessageDto[], void> {
  for (let last: number | undefined = after; last !== undefined;) {
    const page = await selectMessages(db, task, sql`${between(last, end)} ORDER BY seq LIMIT ${PAGE_ITEMS}`);
    last = page[PAGE_ITEMS - 1]?.seq;
    yield page;
  }
}

const TEXT_BYTES = sql`greatest(octet_length(content), octet_length(input::text), octet_length(output), 0)`;

/** A long message comes without its text, until `inFull` or `firstPart` reads that. */
async function selectMessages(db: Database, task: Task, rest: Sql): Promise<TaskMessageDto[]> {
  const rows = await db.rows<Row & { cut_bytes: number }>(sql`
    SELECT seq, type, tool, call_id, is_error, created_at, cut_bytes, CASE cut_bytes WHEN 0 THEN content END AS content,
           CASE cut_bytes WHEN 0 THEN input END AS input, CASE cut_bytes WHEN 0 THEN output END AS output
    FROM (SELECT *, CASE WHEN ${TEXT_BYTES} > ${LONG_BYTES} THEN ${TEXT_BYTES} ELSE 0 END AS cut_bytes
          FROM task_messages WHERE task_id = ${task.id} AND ${rest}) m`);
  return rows.map((row) =>
    withRest(messageView(task, row), row.cut_bytes, async () => {
      const texts = await db.lookups.row<Pick<Row, 'content' | 'input' | 'output'>>(sql`
        SELECT content, input, output FROM task_messages WHERE task_id = ${task.id} AND seq = ${row.seq}`);
      return texts && messageView(task, { ...row, ...texts });
    }),
  );
}

const messageView = (task: Task, row: Row): TaskMessageDto => ({
  task_id: task.id,
  issue_id: task.issue_id ?? undefined,
  seq: row.seq,
  type: row.type,
  tool: row.tool || undefined,
  content: row.content || undefined,
  input: row.input ?? undefined,
  output: row.output || undefined,
  call_id: row.call_id || undefined,
  is_error: row.is_error || undefined,
  created_at: row.created_at,
});
