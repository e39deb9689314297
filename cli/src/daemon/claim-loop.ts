import { randomUUID } from 'node:crypto';
import type { Claim } from '../api/types.js';
import { persist } from './persist.js';
import type { RunContext } from './run/run-context.js';
import { SHUTDOWN, TaskRun } from './run/task-run.js';
import type { Runtimes } from './runtimes.js';
import { SerialJob } from './serial-job.js';

/** Claims tasks for the free places, and runs them. */
export class ClaimLoop {
  private readonly running = new Map<string, { run: TaskRun; done: Promise<void> }>();
  private readonly closing = new AbortController();
  private readonly job: SerialJob;

  constructor(
    private readonly context: RunContext,
    private readonly runtimes: Runtimes,
    onError: (error: unknown) => void,
  ) {
    this.job = new SerialJob(() => this.claim(), onError);
  }

  wake(): void {
    this.job.request();
  }

  get runs(): TaskRun[] {
    return [...this.running.values()].map(({ run }) => run);
  }

  /** Asks the server for news of a run, or of every run: whether it should go on, and any comment for it. */
  check(taskId?: string): void {
    for (const run of this.runs) if (!taskId || run.claim.id === taskId) void run.check();
  }

  /** Stops the agents. Their tasks fail, and the server queues those that have an attempt left. */
  async stop(): Promise<void> {
    this.closing.abort();
    await this.job.idle();
    for (const run of this.runs) run.stop(SHUTDOWN);
    await Promise.all([...this.running.values()].map(({ done }) => done));
  }

  private async claim(): Promise<void> {
    const { signal } = this.closing;
    const body = {
      daemon_id: this.context.daemonId,
      runtime_ids: this.runtimes.ids,
      max_tasks: this.context.settings.maxTasks - this.running.size,
    };
    if (signal.aborted || body.max_tasks <= 0 || body.runtime_ids.length === 0) return;
    // With one key for every attempt, a claim whose answer was lost is answered again rather than stranded.
    const idempotencyKey = randomUUID();
    const { tasks } = await persist(
      () => this.context.api.post('/api/daemon/tasks/claim', { body, idempotencyKey }),
      signal,
    );
    for (const claim of tasks) await this.start(claim);
    if (tasks.length > 0) this.wake();
  }

  private async start(claim: Claim): Promise<void> {
    // A second delivery has revoked the token of the first, which cannot have started.
    const earlier = this.running.get(claim.id);
    earlier?.run.stop('cancelled');
    await earlier?.done;

    const taken = this.runs.map((run) => run.slot);
    let slot = 0;
    while (taken.includes(slot)) slot++;
    const run = new TaskRun(this.context, claim, this.runtimes.cliOf(claim.workspace_id, claim.runtime_id), slot);
    const done = run.execute().then(() => {
      this.running.delete(claim.id);
      this.wake();
    });
    this.running.set(claim.id, { run, done });
  }
}
