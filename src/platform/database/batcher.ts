import { setImmediate } from 'node:timers/promises';
import type { Turns } from './turns.js';

const MAX_JOBS = 50;
// A connection that has gone silent must not stop the jobs behind its batch.
const LONGEST_BATCH_MS = 1000;

interface Waiting<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Per key, one batch runs at a time, and whatever arrives meanwhile forms the next.
 * A batch takes only the first of the jobs that have one subject.
 */
export class Batcher<Job, Result> {
  private readonly queues = new Map<string, Waiting<Job, Result>[]>();

  constructor(
    private readonly turns: Turns,
    private readonly runBatch: (jobs: Job[]) => Promise<Result[]>,
    private readonly subjectOf: (job: Job) => unknown = (job) => job,
  ) {}

  submit(key: string, job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      const queue = this.queues.get(key);
      if (queue) queue.push({ job, resolve, reject });
      else void this.drain(key, [{ job, resolve, reject }]);
    });
  }

  private async drain(key: string, queue: Waiting<Job, Result>[]): Promise<void> {
    this.queues.set(key, queue);
    while (queue.length > 0) {
      // Requests that were read together get here in the same turn of the event loop.
      await setImmediate();
      await this.turns.take(() => this.settle(this.takeBatch(queue)));
    }
    this.queues.delete(key);
  }

  /** Resolves when the next batch may start. */
  private settle(batch: Waiting<Job, Result>[]): Promise<void> {
    return new Promise((done) => {
      const stuck = setTimeout(done, LONGEST_BATCH_MS);
      void this.runBatch(batch.map(({ job }) => job))
        .then(
          (results) => results.forEach((result, i) => batch[i]?.resolve(result)),
          (error: unknown) => batch.forEach((waiting) => waiting.reject(error)),
        )
        .then(() => done(clearTimeout(stuck)));
    });
  }

  private takeBatch(queue: Waiting<Job, Result>[]): Waiting<Job, Result>[] {
    const batch = new Map<unknown, Waiting<Job, Result>>();
    for (const waiting of queue.splice(0)) {
      const subject = this.subjectOf(waiting.job);
      if (batch.size < MAX_JOBS && !batch.has(subject)) batch.set(subject, waiting);
      else queue.push(waiting);
    }
    return [...batch.values()];
  }
}
