import { Controller, Get, Param, Query } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { countUnrelayed } from '../../platform/events/outbox.js';
import { Allow } from '../../platform/http/allow.js';
import { findIssueHead } from '../../tracker/issues/issue-queries.js';
import { TRIGGERING_TYPES } from '../trigger/event-causes.js';
import { explainDecision, findDecisions } from './explain-decisions.js';
import { explainWait, findWaitingTasks } from './explain-waits.js';
import { findNames } from './names.js';
import { WhyDto, WhyQueryDto } from './why.dto.js';

@Controller('api/issues/:issue/why')
export class WhyController {
  constructor(private readonly db: Database) {}

  /** What each recent comment or change woke and by which rule, or why it woke nobody, and what waiting runs wait for. */
  @Get()
  @Allow('actor')
  async explainIssue(
    @Caller() actor: Actor,
    @Param('issue') reference: string,
    @Query() { limit = 20 }: WhyQueryDto,
  ): Promise<WhyDto> {
    const { id, number } = await findIssueHead(this.db, actor, reference);
    const [decisions, tasks, outbox] = await Promise.all([
      findDecisions(this.db, id, limit),
      findWaitingTasks(this.db, id),
      countUnrelayed(this.db, actor.workspaceId, id, TRIGGERING_TYPES),
    ]);
    const names = await findNames(this.db, actor, [
      ...decisions.flatMap(({ actor_id, targets }) => [
        actor_id,
        ...targets.flatMap((target) => [target.target_id, target.agent_id]),
      ]),
      ...tasks.map((task) => task.agent_id),
    ]);
    return {
      issue_id: id,
      identifier: `${actor.issuePrefix}-${number}`,
      decisions: decisions.map((decision) => explainDecision(decision, names)),
      waiting: tasks.map((task, i) => explainWait(task, tasks.slice(0, i), names)),
      unrouted_events: outbox.count,
      parked: outbox.parked,
    };
  }
}
