import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { GroupCommit, type GroupWork } from '../database/group-commit.js';
import type { Tx } from '../database/tx.js';
import type { Draft, Recorded } from './event.js';
import { EventStore } from './event-store.js';
import { StoredAnswers, type IdempotencyKey } from './idempotency.js';
import { Relay } from './relay.js';

export interface Requester {
  idempotency?: IdempotencyKey | undefined;
}

export interface Committed<T> {
  result: T;
  /** Resolves when the command's events have been through the listeners, or after two seconds. */
  relayed: Promise<void>;
}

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

  /** Like `run`, for a frequent command. Requests share a transaction, unless an idempotency key needs its own. */
  grouped<Job, Result extends { workspace_id: string }>(work: GroupWork<Job, Result>): GroupedCommand<Job, Result> {
    const group = new GroupCommit<Job, { result: Result; waits: Map<string, Promise<void>> }>(this.db, {
      ...work,
      run: async (tx, jobs) => {
        const results = await work.run(tx, jobs);
        const lastEvents = new Map(this.events.appendedIn(tx).map((event) => [event.workspace_id, event]));
        const waits = new Map<string, Promise<void>>();
        tx.afterCommit(() => lastEvents.forEach((event, id) => waits.set(id, this.relay.relayed(event))));
        return results.map((result) => ({ result, waits }));
      },
    });
    return async (requester, job) => {
      if (requester.idempotency) return this.run(requester, async (tx) => (await work.run(tx, [job]))[0]!);
      const { result, waits } = await group.run(job);
      await waits.get(result.workspace_id);
      return result;
    };
  }

  async commit<T>({ idempotency }: Requester, work: (tx: Tx) => Promise<T>): Promise<Committed<T>> {
    let appended: readonly Recorded[] = [];
    const result = await this.db.transaction(async (tx) => {
      const earlier = idempotency && (await this.answers.reserve<T>(tx, idempotency));
      if (earlier) return earlier.result;
      tx.rereadClock();
      const answer = await work(tx);
      appended = this.events.appendedIn(tx);
      if (idempotency) this.answers.store(tx, idempotency, answer);
      return answer;
    });
    const last = appended.at(-1);
    return { result, relayed: last ? this.relay.relayed(last) : Promise.resolve() };
  }
}

/** The guard cannot see a form's content, so a route that takes one adds it to what a repeat must match. */
export function withPayload<T extends Requester>(requester: T, payload: unknown): T {
  const { idempotency } = requester;
  const fingerprint = idempotency && hash('sha256', JSON.stringify([idempotency.fingerprint, payload]));
  return { ...requester, idempotency: idempotency && { ...idempotency, fingerprint } };
}
