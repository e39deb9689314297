import { Batcher } from './batcher.js';
import type { Database } from './database.js';
import { isOutage, postgresError, sql } from './sql.js';
import type { Tx } from './tx.js';

const MAX_SHARED_CHARACTERS = 128 * 1024;
const BE_IMPATIENT = sql`SET LOCAL lock_timeout = '50ms'`;

export interface GroupWork<Job, Result> {
  /** Each lane runs one transaction at a time. */
  laneOf(job: Job): string;
  /** Jobs with one subject never share a transaction. */
  subjectOf(job: Job): string;
  /** The length of the job's text. A long one would hold up its lane, so it goes alone. */
  sizeOf(job: Job): number;
  /** Does all the jobs, or throws as it would for any one of them. */
  run(tx: Tx, jobs: Job[]): Promise<Result[]>;
}

/**
 * Lets jobs that arrive together share their statements and their commit, which are most of what a small write
 * costs. If a group fails, or waits long for a lock, each of its jobs is run again in a transaction of its
 * own. So a job gets the answer that it would have got alone, and one that is stuck holds up no other.
 */
export class GroupCommit<Job, Result> {
  private readonly batcher: Batcher<Job, Result | Promise<Result>>;

  constructor(
    private readonly db: Database,
    private readonly work: GroupWork<Job, Result>,
  ) {
    this.batcher = new Batcher(
      db.turns,
      (jobs) => this.together(jobs),
      (job) => work.subjectOf(job),
    );
  }

  async run(job: Job): Promise<Result> {
    if (this.work.sizeOf(job) > MAX_SHARED_CHARACTERS) return this.alone(job);
    return this.batcher.submit(this.work.laneOf(job), job);
  }

  private async together(jobs: Job[]): Promise<(Result | Promise<Result>)[]> {
    let reachedCommit = false;
    try {
      return await this.db.transaction(async (tx) => {
        tx.send(BE_IMPATIENT);
        const results = await this.work.run(tx, jobs);
        reachedCommit = true;
        return results;
      });
    } catch (error) {
      // Unless Postgres itself refused, a commit may have happened, and a lone job would only fail again.
      if (isOutage(error) || (!postgresError(error) && (reachedCommit || jobs.length === 1))) throw error;
      return jobs.map((job) => this.alone(job));
    }
  }

  private async alone(job: Job): Promise<Result> {
    const [result] = await this.db.transaction((tx) => this.work.run(tx, [job]));
    return result!;
  }
}
