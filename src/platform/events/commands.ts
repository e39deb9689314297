import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { GroupCommit, type GroupWork } from '../database/group-commit.js';
import type { Tx } from '../database/tx.js';
import type { Draft } from './event.js';
import { EventStore } from './event-store.js';
import { StoredAnswers, type IdempotencyKey } from './idempotency.js';
import { Relay } from './relay.js';

export interface Requester {
  idempotency?: IdempotencyKey | undefined;
}

export interface Committed<T> {
  result: T;
  /** Resolves when the command's events have been through the listeners, or after two seconds. */
  relayed: Promise<unknown>;
}

interface Request<Job> extends Requester {
  job: Job;
}

/** By workspace, and filled at the commit: the waits for a transaction's events to be relayed. */
type Waits = Map<string, Promise<void>>;

export type GroupedCommand<Job, Result> = (requester: Requester, job: Job) => Promise<Result>;

/** Runs each write of the API in one transaction. Results must survive JSON, since a repeat is given the same. */
@Injectable()
export class Commands {
  constructor(
    private readonly db: Database,
    private readonly events: EventStore,
    private readonly answers: StoredAnswers,
    private readonly relay: Relay,
  ) {}

  /** Answers once the listeners have run, so that the caller's next read sees their work. */
  async run<T>(requester: Requester, work: (tx: Tx) => Promise<T>): Promise<T> {
    const { result, relayed } = await this.commit(requester, work);
    await relayed;
    return result;
  }

  /** For the many commands that end with one event, which `work` returns beside its answer. */
  runAndRecord<T>(requester: Requester, work: (tx: Tx) => Promise<[answer: T, event: Draft]>): Promise<T> {
    return this.run(requester, async (tx) => {
      const [answer, event] = await work(tx);
      await this.events.append(tx, [event]);
      return answer;
    });
  }

  /** Like `run`, for a frequent command: requests that arrive together share a transaction. */
  grouped<Job, Result extends { workspace_id: string }>(work: GroupWork<Job, Result>): GroupedCommand<Job, Result> {
    const group = new GroupCommit<Request<Job>, { result: Result; waits: Waits }>(this.db, {
      laneOf: ({ job }) => work.laneOf(job),
      subjectOf: ({ job }) => work.subjectOf(job),
      sizeOf: ({ job }) => work.sizeOf(job),
      run: async (tx, requests) => {
        const results = await this.answerOnce(tx, requests, (jobs) => work.run(tx, jobs));
        const waits = this.waitsOf(tx);
        return results.map((result) => ({ result, waits }));
      },
    });
    return async ({ idempotency }, job) => {
      const { result, waits } = await group.run({ idempotency, job });
      await waits.get(result.workspace_id);
      return result;
    };
  }

  async commit<T>({ idempotency }: Requester, work: (tx: Tx) => Promise<T>): Promise<Committed<T>> {
    const { result, waits } = await this.db.transaction(async (tx) => {
      const [answer] = await this.answerOnce(tx, [{ idempotency, job: null }], async () => [await work(tx)]);
      return { result: answer as T, waits: this.waitsOf(tx) };
    });
    return { result, relayed: Promise.all(waits.values()) };
  }

  /** Gives a repeated request its first answer, and has `work` answer the others. */
  private async answerOnce<Job, Result>(
    tx: Tx,
    requests: Request<Job>[],
    work: (jobs: Job[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    const answers = requests.some(({ idempotency }) => idempotency)
      ? await Promise.all(
          requests.map(async ({ idempotency }) => idempotency && this.answers.reserve<Result>(tx, idempotency)),
        )
      : [];
    const fresh = requests.filter((_, i) => !answers[i]);
    tx.rereadClock();
    const results = fresh.length > 0 ? await work(fresh.map(({ job }) => job)) : [];
    return requests.map(({ idempotency }, i) => {
      if (answers[i]) return answers[i].result;
      const result = results.shift() as Result;
      if (idempotency) this.answers.store(tx, idempotency, result);
      return result;
    });
  }

  private waitsOf(tx: Tx): Waits {
    const lastEvents = new Map(this.events.appendedIn(tx).map((event) => [event.workspace_id, event]));
    const waits: Waits = new Map();
    tx.afterCommit(() => lastEvents.forEach((event, id) => waits.set(id, this.relay.relayed(event))));
    return waits;
  }
}

/** The guard cannot see a form's content, so a route that takes one adds it to what a repeat must match. */
export function withPayload<T extends Requester>(requester: T, payload: unknown): T {
  const { idempotency } = requester;
  const fingerprint = idempotency && hash('sha256', JSON.stringify([idempotency.fingerprint, payload]));
  return { ...requester, idempotency: idempotency && { ...idempotency, fingerprint } };
}
