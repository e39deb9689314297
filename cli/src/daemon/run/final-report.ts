import type { Schemas } from '../../api/types.js';
import type { Failure, Outcome } from '../providers/provider.js';
import type { Spool } from '../spool.js';
import { cut } from './transcript.js';

const MAX_REPORT_BYTES = 1024 * 1024;

export type StopReason = 'cancelled' | Failure;

/** What a run leaves for the next one, and for its user: its session, its workdir and any branch. */
export type Traces = Omit<Schemas['CompleteDto'], 'output'>;

interface Ending {
  outcome: Outcome;
  /** Set if the daemon ended the run, which outranks what the agent CLI then said. */
  stopReason: StopReason | undefined;
  traces: Traces;
}

/** Spools a task's last reports, and says for the log how it ended. */
export function reportEnding(
  spool: Spool,
  taskId: string,
  { outcome, stopReason, traces }: Ending,
  mask: (text: string) => string,
): string {
  const fit = (text: string): string => mask(cut(text, MAX_REPORT_BYTES));
  if (outcome.usage.length > 0) spool.add(taskId, 'usage', { usage: outcome.usage });
  // Whatever stopped the run, its user must hear where work that could not be handed over is.
  const stranded = outcome.error !== undefined && outcome.reason === 'local_directory_error' ? outcome : undefined;
  if (stopReason === 'cancelled') {
    const { branch_name, durable_work_dir } = traces;
    spool.add(taskId, 'cancel-ack', { branch_name, durable_work_dir, error_message: stranded && fit(stranded.error) });
    return 'cancelled.';
  }
  if (outcome.error === undefined) {
    spool.add(taskId, 'complete', { ...traces, output: fit(outcome.output) });
    return 'completed.';
  }
  const { error, reason } = stranded ?? stopReason ?? outcome;
  spool.add(taskId, 'fail', { ...traces, error: fit(error), failure_reason: reason });
  return `failed. ${fit(error)}`;
}
