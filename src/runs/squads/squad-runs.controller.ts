import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { Caller, type Actor } from '../../access/auth/caller.js';
import { findSquad } from '../../agents/squads/squad-queries.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { RecordEvaluation } from './record-evaluation.js';
import { EvaluateDto, EvaluationDto, SquadStatusDto } from './squad-runs.dto.js';
import { readSquadStatus } from './squad-status.js';

@Controller('api')
export class SquadRunsController {
  constructor(
    private readonly db: Database,
    private readonly evaluation: RecordEvaluation,
  ) {}

  /** For a squad's leader: put this turn's decision on the issue's timeline. */
  @Post('issues/:issue/squad-evaluated')
  @Allow('actor')
  recordSquadEvaluation(
    @Caller() actor: Actor,
    @Param('issue') issue: string,
    @Body() body: EvaluateDto,
  ): Promise<EvaluationDto> {
    return this.evaluation.execute(actor, issue, body);
  }

  /** What each of a squad's agents is doing. */
  @Get('squads/:id/members/status')
  @Allow('actor')
  async getSquadStatus(@Caller() actor: Actor, @Param('id', IdPipe) id: string): Promise<SquadStatusDto> {
    await findSquad(this.db.manager, actor, id);
    return { members: await readSquadStatus(this.db, actor, id) };
  }
}
