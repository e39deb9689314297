import { Injectable } from '@nestjs/common';
import { unique } from '../../platform/collections.js';
import type { Tx } from '../../platform/database/tx.js';
import { Listeners, type Listener } from '../../platform/events/listeners.js';
import { IssueLocks } from '../../tracker/issues/issue-locks.js';
import type { Cause } from './cause.js';
import { causesOf, independentParts, TRIGGERING_TYPES, type TriggeringEvent } from './causes.js';
import { decide } from './decide.js';
import { saveDecisions, type Decision } from './decision.js';
import { loadFacts, type Facts } from './facts.js';
import { RefusalNotices } from './refusal-notices.js';
import { SlotStore } from './slot-store.js';

/** The third listener: it turns comments and issue writes into decisions and queue rows. */
@Injectable()
export class StartRuns implements Listener<TriggeringEvent['type']> {
  readonly stage = 'trigger';
  readonly types = TRIGGERING_TYPES;

  constructor(
    listeners: Listeners,
    issueLocks: IssueLocks,
    private readonly slotStore: SlotStore,
    private readonly notices: RefusalNotices,
  ) {
    issueLocks.types.push('task:comments_returned');
    listeners.register(this);
  }

  async handle(tx: Tx, events: TriggeringEvent[]): Promise<void> {
    for (const part of independentParts(events)) await this.start(tx, await causesOf(tx, part));
  }

  /** The caller holds the locks of the causes' issues. */
  async start(tx: Tx, causes: Cause[]): Promise<void> {
    const waking = causes.filter((cause) => cause.route.targets.length > 0);
    const decisions = new Map<Cause, Decision>();
    if (waking[0]) {
      const [facts, slots] = await Promise.all([
        loadFacts(tx, waking[0].author.workspace_id, waking),
        this.slotStore.lock(tx, unique(waking.map((cause) => cause.issueId))),
      ]);
      for (const cause of waking) {
        decisions.set(
          cause,
          isSuperseded(cause, facts) ? { cause, rule: 'superseded', verdicts: [] } : decide(cause, facts, slots),
        );
      }
      await this.slotStore.save(tx, slots);
      for (const decision of decisions.values()) await this.notices.post(tx, decision, facts);
    }
    if (causes.length > 0)
      saveDecisions(
        tx,
        causes.map((cause) => decisions.get(cause) ?? { cause, rule: cause.route.rule, verdicts: [] }),
      );
  }
}

/** The comment was deleted or rewritten while its event waited. An edit has an event of its own. */
function isSuperseded({ comment, occurredAt }: Cause, facts: Facts): boolean {
  if (!comment) return false;
  const writtenAt = facts.commentTimes.get(comment.id);
  return writtenAt === undefined || writtenAt > occurredAt;
}
