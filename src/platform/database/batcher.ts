interface Waiting<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Group commit for work that would otherwise queue on one row lock. Per key, one batch runs at a time, and
 * whatever arrives meanwhile forms the next. Nothing waits for a batch to fill.
 */
export class Batcher<Job, Result> {
  private readonly queues = new Map<string, Waiting<Job, Result>[]>();

  constructor(
    private readonly maxSize: number,
    private readonly runBatch: (jobs: Job[]) => Promise<Result[]>,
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
      const batch = queue.splice(0, this.maxSize);
      try {
        const results = await this.runBatch(batch.map(({ job }) => job));
        results.forEach((result, i) => batch[i]?.resolve(result));
      } catch (error) {
        for (const waiting of batch) waiting.reject(error);
      }
    }
    this.queues.delete(key);
  }
}
