import { Injectable } from '@nestjs/common';
import { unique } from '../../platform/collections.js';
import { sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import type { EventType, Recorded } from '../../platform/events/event.js';
import { Listeners, type Listener } from '../../platform/events/listeners.js';

/** Locks a batch's issues before the other listeners read or write anything of theirs. */
@Injectable()
export class IssueLocks implements Listener {
  readonly stage = 'locks';
  readonly startsEarly = true;
  readonly types: EventType[] = ['issue:created', 'issue:updated', 'comment:created', 'comment:updated'];

  constructor(listeners: Listeners) {
    listeners.register(this);
  }

  handle(tx: Tx, events: Recorded[]): void {
    const ids = unique(events.flatMap((event) => [event.stream_id, ...parentOf(event)]));
    tx.send(sql`SELECT FROM issues WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`);
    tx.rereadClock();
  }
}

/** A sub-issue's new status may wake its parent, whose lock must not come later, out of order. */
const parentOf = (event: Recorded): string[] =>
  event.type === 'issue:updated' && event.payload.changes.status
    ? [event.payload.issue.parent_issue_id ?? []].flat()
    : [];
