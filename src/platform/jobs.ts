import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger } from '@nestjs/common';
import type { SchedulerRegistry } from '@nestjs/schedule';

const SHUTDOWN_PATIENCE_MS = 2000;

interface Job {
  name: string;
  intervalMs: number;
  work: () => Promise<void>;
  turn?: Promise<void> | undefined;
}

/** Recurring work. Every node runs each job, so it must lock what it changes. Only a server starts them. */
@Injectable()
export class Jobs {
  private readonly logger = new Logger(Jobs.name);
  private readonly jobs: Job[] = [];

  /** A turn is skipped while the last one is still going. `name` completes the sentence "The ... failed". */
  every(intervalMs: number, name: string, work: () => Promise<void>): void {
    this.jobs.push({ name, intervalMs, work });
  }

  start(scheduler: SchedulerRegistry): void {
    for (const job of this.jobs) {
      scheduler.addInterval(
        job.name,
        setInterval(() => void (job.turn ??= this.take(job)), job.intervalMs),
      );
    }
  }

  /** Lets the turns in hand end before the database closes. One that takes longer is done again by the next node. */
  async finish(): Promise<void> {
    const turns = this.jobs.flatMap(({ turn }) => turn ?? []);
    await Promise.race([Promise.all(turns), sleep(SHUTDOWN_PATIENCE_MS, undefined, { ref: false })]);
  }

  private async take(job: Job): Promise<void> {
    await job
      .work()
      .catch((err: unknown) => this.logger.warn({ msg: `The ${job.name} failed, and will be tried again`, err }));
    job.turn = undefined;
  }
}
