import { Body, Controller, HttpCode, Param, Post } from '@nestjs/common';
import { Caller, type SignedIn } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { Allow } from '../../platform/http/allow.js';
import { OK, OkDto } from '../../platform/http/common.dto.js';
import { IdPipe } from '../../platform/http/dto-reader.js';
import { ReportUsageDto } from './usage.dto.js';
import { recordUsage } from './usage.js';

@Controller('api')
export class UsageController {
  constructor(private readonly db: Database) {}

  /** Report what a run has used. A repeat replaces the figures for the same provider and model. */
  @Post('daemon/tasks/:id/usage')
  @HttpCode(200)
  @Allow('daemon')
  async reportUsage(
    @Caller() daemon: SignedIn,
    @Param('id', IdPipe) id: string,
    @Body() body: ReportUsageDto,
  ): Promise<OkDto> {
    await recordUsage(this.db, daemon, id, body.usage);
    return OK;
  }
}
