import type { Entry, Failure } from '../providers/provider.js';
import type { Limits } from '../settings.js';

/** Ends a run whose agent has gone silent, or has gone on too long. A limit of zero is no limit. */
export class Watchdog {
  private readonly overall: NodeJS.Timeout | undefined;
  private silence: NodeJS.Timeout | undefined;
  private openCalls = 0;

  constructor(
    private readonly limits: Limits,
    private readonly onExpiry: (failure: Failure) => void,
  ) {
    this.overall = this.after(limits.runMs, 'timeout', 'The run was stopped after');
    this.heard();
  }

  heard(entry?: Entry): void {
    if (entry?.type === 'tool_use') this.openCalls++;
    if (entry?.type === 'tool_result') this.openCalls = Math.max(0, this.openCalls - 1);
    clearTimeout(this.silence);
    this.silence =
      this.openCalls > 0
        ? this.after(this.limits.toolMs, 'idle_watchdog', 'A tool call gave no sign of life for')
        : this.after(this.limits.idleMs, 'idle_watchdog', 'The agent gave no sign of life for');
  }

  stop(): void {
    clearTimeout(this.overall);
    clearTimeout(this.silence);
  }

  private after(limitMs: number, reason: string, problem: string): NodeJS.Timeout | undefined {
    if (limitMs === 0) return undefined;
    return setTimeout(() => this.onExpiry({ reason, error: `${problem} ${limitMs / 1000} s.` }), limitMs);
  }
}
