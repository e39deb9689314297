import { Injectable } from '@nestjs/common';
import type { SignedIn } from '../../access/auth/caller.js';
import { byId } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { GroupCommit } from '../../platform/database/group-commit.js';
import { asFilter, sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { found } from '../../platform/errors.js';
import { LiveHints } from '../../platform/events/live-hints.js';
import { TAKES_TEXT } from '../queue/task-queries.js';
import { BY_TASK, isReportedIn, type TaskReport } from '../reports/task-report.js';
import { redact, redactValue } from './redact.js';
import type { MessageDto } from './transcript.dto.js';

interface Batch extends TaskReport {
  /** The rows, as the items of a JSON list. */
  rows: string;
}

interface Stored {
  id: string;
  workspace_id: string;
  first_seq: number | null;
}

/** A `seq` that is already stored is ignored, so a batch can be sent again. */
@Injectable()
export class AppendMessages {
  private readonly group: GroupCommit<Batch, Stored>;

  constructor(
    db: Database,
    private readonly hints: LiveHints,
  ) {
    this.group = new GroupCommit<Batch, Stored>(db, { ...BY_TASK, sizeOf: ({ rows }) => rows.length, run: storeAll });
  }

  async execute(daemon: SignedIn, id: string, messages: MessageDto[]): Promise<void> {
    const rows = messages.map(({ seq, type, tool, content, input, output, call_id, is_error }) => ({
      task_id: id,
      seq,
      type,
      tool,
      content: content && redact(content),
      input: redactValue(input),
      output: output && redact(output),
      call_id,
      is_error,
    }));
    const { workspace_id, first_seq } = await this.group.run({ daemon, id, rows: JSON.stringify(rows).slice(1, -1) });
    if (first_seq !== null) this.hints.sendTranscript(workspace_id, id, first_seq);
  }
}

async function storeAll(tx: Tx, batches: Batch[]): Promise<Stored[]> {
  const rows = `[${batches.flatMap((batch) => batch.rows || []).join()}]`;
  const stored = await tx.rows<Stored>(sql`
    WITH task AS (
      -- The lock makes this wait for a deletion in progress.
      SELECT t.id, t.workspace_id FROM agent_task_queue t WHERE ${isReportedIn(batches)} AND ${asFilter(TAKES_TEXT)}
      FOR KEY SHARE OF t
    ), stored AS (
      INSERT INTO task_messages (created_at, task_id, seq, type, tool, content, input, output, call_id, is_error)
      SELECT (SELECT clock_now()), m.*
      FROM json_to_recordset(${rows}::json) AS m(
        task_id uuid, seq integer, type text, tool text, content text, input json, output text, call_id text, is_error boolean)
      WHERE m.task_id = ANY(ARRAY(SELECT id FROM task))
      ON CONFLICT DO NOTHING RETURNING task_id, seq
    )
    SELECT id, workspace_id, (SELECT min(seq) FROM stored WHERE task_id = task.id) AS first_seq FROM task`);
  const tasks = byId(stored);
  return batches.map(({ id }) => found(tasks.get(id), 'task'));
}
