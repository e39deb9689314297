import { Injectable } from '@nestjs/common';
import { unique } from '../../platform/collections.js';
import type { Tx } from '../../platform/database/tx.js';
import { Listeners, type Batch, type Listener } from '../../platform/events/listeners.js';
import { IssueLocks } from '../../tracker/issues/issue-locks.js';
import { laneOfCause, type Cause } from './cause.js';
import {
  commentCause,
  independentParts,
  isAboutComment,
  issueCauses,
  threadsOf,
  TRIGGERING_TYPES,
  type TriggeringEvent,
} from './event-causes.js';
import { decide } from './decide.js';
import { saveDecisions, type Decision, type Verdict } from './decision.js';
import { loadFacts, type Facts } from './facts.js';
import { FailedDelegations } from './failed-delegations.js';
import { RefusalNotices } from './refusal-notices.js';
import { returnedCauses } from './returned-comments.js';
import { SlotStore } from './slot-store.js';
import { Slots } from './slots.js';

/** The third listener: it turns comments and issue writes into decisions and queue rows. */
@Injectable()
export class StartRuns implements Listener<TriggeringEvent['type']> {
  readonly stage = 'trigger';
  readonly startsEarly = true;
  readonly types = TRIGGERING_TYPES;

  constructor(
    listeners: Listeners,
    issueLocks: IssueLocks,
    private readonly slotStore: SlotStore,
    private readonly notices: RefusalNotices,
    private readonly failedDelegations: FailedDelegations,
  ) {
    issueLocks.types.push('task:comments_returned', 'task:delegation_failed');
    listeners.register(this);
  }

  async handle(tx: Tx, events: TriggeringEvent[], { earlierListeners }: Batch): Promise<void> {
    for (const part of independentParts(events)) {
      const threads = await threadsOf(tx, part);
      const causes = await Promise.all(
        part.map(async (event) => {
          if (event.type === 'task:delegation_failed')
            return earlierListeners.then(() => this.failedDelegations.causesOf(tx, event));
          if (event.type === 'task:comments_returned') return returnedCauses(tx, event);
          return isAboutComment(event) ? [commentCause(event, threads.get(event) ?? [])] : issueCauses(event);
        }),
      );
      await this.start(tx, causes.flat(), earlierListeners);
    }
  }

  /** For a cause with one target, whose command answers with the task. */
  async startOne(tx: Tx, cause: Cause): Promise<Verdict> {
    const [decision] = await this.start(tx, [cause]);
    return decision!.verdicts[0]!;
  }

  /** What `startOne` would say in a lane that is empty. It queues nothing, and keeps the agent as it is. */
  async rehearseOne(tx: Tx, cause: Cause): Promise<Verdict> {
    const facts = await loadFacts(tx, cause.author.workspace_id, [cause]);
    return decide(cause, facts, new Slots([], cause.occurredAt)).verdicts[0]!;
  }

  /** The caller holds the locks of the causes' issues or chats. */
  async start(tx: Tx, causes: Cause[], beforeWriting?: Promise<unknown>): Promise<Decision[]> {
    const waking = causes.filter((cause) => cause.route.targets.length > 0);
    const decisions = new Map<Cause, Decision>();
    if (waking[0]) {
      const [facts, slots] = await Promise.all([
        loadFacts(tx, waking[0].author.workspace_id, waking),
        this.slotStore.lock(tx, unique(waking.map(laneOfCause))),
      ]);
      for (const cause of waking) {
        decisions.set(
          cause,
          isSuperseded(cause, facts) ? { cause, rule: 'superseded', verdicts: [] } : decide(cause, facts, slots),
        );
      }
      await beforeWriting;
      await this.slotStore.save(tx, slots);
      for (const decision of decisions.values()) await this.notices.post(tx, decision, facts);
    }
    const all = causes.map((cause) => decisions.get(cause) ?? { cause, rule: cause.route.rule, verdicts: [] });
    await beforeWriting;
    saveDecisions(tx, all);
    return all;
  }
}

/** The comment was deleted or rewritten while its event waited. An edit has an event of its own. */
function isSuperseded({ comment, occurredAt }: Cause, facts: Facts): boolean {
  if (!comment) return false;
  const writtenAt = facts.commentTimes.get(comment.id);
  return writtenAt === undefined || writtenAt > occurredAt;
}
