import { Injectable } from '@nestjs/common';
import { authorOf, type Actor } from '../../access/auth/caller.js';
import { sql } from '../../platform/database/sql.js';
import { forbidden, invalid } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { EventStore } from '../../platform/events/event-store.js';
import { wholeSeconds } from '../../platform/time.js';
import { lockIssueHead } from '../../tracker/issues/issue-queries.js';
import { taskEvent } from '../queue/task.events.js';
import { TASK_COLUMNS, type Task } from '../queue/task.js';
import type { EvaluateDto, EvaluationDto } from './squad-runs.dto.js';

@Injectable()
export class RecordEvaluation {
  constructor(
    private readonly commands: Commands,
    private readonly events: EventStore,
  ) {}

  execute(actor: Actor, reference: string, { outcome, reason = '' }: EvaluateDto): Promise<EvaluationDto> {
    return this.commands.run(actor, async (tx) => {
      const { id, assignee_type, assignee_id: squad_id } = await lockIssueHead(tx, actor, reference);
      if (assignee_type !== 'squad' || !squad_id) throw invalid('This issue is not assigned to a squad.');
      const task = await tx.row<Task>(sql`
        UPDATE agent_task_queue t SET evaluation = ${outcome}
        WHERE t.id = ${actor.run?.issueId === id ? actor.run.taskId : null} AND (SELECT leader_id = t.agent_id FROM squads WHERE id = ${squad_id})
        RETURNING ${TASK_COLUMNS}`);
      if (!task) throw forbidden("Only the squad's leader may record an evaluation, from its run on this issue.");

      const [event] = await this.events.append(tx, [
        taskEvent(authorOf(actor), 'task:evaluated', task, { squad_id, outcome, reason }),
      ]);
      return { id: event.id, action: 'squad_leader_evaluated', created_at: wholeSeconds(event.occurred_at) };
    });
  }
}
