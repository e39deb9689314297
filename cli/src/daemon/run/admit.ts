import type { Claim } from '../../api/types.js';
import type { AgentCli } from '../providers/provider.js';
import type { RunContext } from './run-context.js';
import { RunFailure } from './run-failure.js';

/** The agent CLI for a claim, unless this machine cannot or must not run it. */
export function admit({ isolation, userId }: RunContext, claim: Claim, cli: AgentCli | undefined): AgentCli {
  if (!cli)
    throw new RunFailure('agent_error.runtime_missing_executable', 'Its agent CLI is no longer on this machine.');
  if (!claim.auth_token.startsWith('mat_'))
    throw new RunFailure('invalid_task_identity', 'The claim held no task token.');
  const isOwn = (claim.accountable_user_ids ?? [undefined]).every((id) => id === userId);
  if (isolation.confinement === 'own_tasks_only' && !isOwn) {
    const error = `This machine cannot confine runs, so it takes only its owner's. ${isolation.advice} Or start its daemon with --no-sandbox.`;
    throw new RunFailure('sandbox_required', error);
  }
  return cli;
}
