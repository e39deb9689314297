import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { Caller, type SignedIn } from '../../access/auth/caller.js';
import { Capabilities } from '../../agents/runtimes/capabilities.js';
import { Allow } from '../../platform/http/allow.js';
import { claimantOf, ClaimTasks } from './claim-tasks.js';
import { ClaimRequestDto, ClaimsDto } from './claim.dto.js';

@Controller('api/daemon')
export class DispatchController {
  constructor(private readonly claims: ClaimTasks) {}

  /** Take queued tasks, highest priority and then oldest first. Repeating an `Idempotency-Key` gives the same tasks. */
  @Post('tasks/claim')
  @HttpCode(200)
  @Allow('daemon')
  async claimTasks(
    @Caller() caller: SignedIn,
    @Body() body: ClaimRequestDto,
    @Capabilities() capabilities: string[],
  ): Promise<ClaimsDto> {
    return { tasks: await this.claims.execute(claimantOf(caller, body, capabilities)) };
  }
}
