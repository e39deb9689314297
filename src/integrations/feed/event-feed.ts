import { Injectable } from '@nestjs/common';
import type { Actor } from '../../access/auth/caller.js';
import { Database } from '../../platform/database/database.js';
import { isFull } from '../../platform/database/one-batch.js';
import { sql } from '../../platform/database/sql.js';
import { invalid } from '../../platform/errors.js';
import { readLastSeqs } from '../../platform/events/sequence.js';
import { commaSeparated } from '../../platform/http/fields.js';
import { sharedPages } from '../loader.js';
import { FEED_TYPES, isSelected } from './catalogue.js';
import type { EventPageDto, ListEventsDto } from './feed.dto.js';
import { publicEvent, type PublicEvent } from './public-event.js';
import { readStored, type Stored } from './stored-events.js';
import { mayRead } from './visibility.js';

const EVENTS_PER_READ = 50;
const PAGE_CHARACTERS = 4 * 2 ** 20;
/** How far one request looks for matches, so that a rare type in a long log does not make it slow. */
const HORIZON = 10_000;

export interface Stretch {
  events: Stored[];
  /** Everything up to this `seq` has been looked at. */
  end: number;
  more: boolean;
}

/** Reads a workspace's log by `seq`. */
@Injectable()
export class EventFeed {
  /** Streams with the same filter that stand at the same place share each read. */
  private readonly shared = sharedPages(async (key, after) => {
    const [workspaceId = '', types] = key.split(' ');
    return this.read(workspaceId, types, after, await this.lastSeq(workspaceId));
  });

  constructor(private readonly db: Database) {}

  async page(actor: Actor, query: ListEventsDto): Promise<EventPageDto> {
    const { types, limit = 100 } = query;
    const { start, lastSeq } = await this.locate(actor, query);
    const horizon = Math.min(lastSeq, start + HORIZON);
    const events: PublicEvent[] = [];
    let [after, characters] = [start, 0];
    while (after < horizon) {
      const stretch = await this.read(actor.workspaceId, types, after, horizon);
      for (const event of stretch.events.filter((one) => mayRead(actor, one))) {
        events.push(publicEvent(event, actor.userId));
        characters += event.text?.length ?? 0;
        if (events.length === limit || characters >= PAGE_CHARACTERS) return { events, next_after: event.seq };
      }
      after = stretch.end;
    }
    return { events, next_after: after };
  }

  async locate(actor: Actor, { after, from_now }: ListEventsDto): Promise<{ start: number; lastSeq: number }> {
    const lastSeq = await this.lastSeq(actor.workspaceId);
    const start = after ?? (from_now ? lastSeq : 0);
    if (start > lastSeq) throw invalid(`after is past this workspace's last event, which is ${lastSeq}.`);
    return { start, lastSeq };
  }

  next(workspaceId: string, types: string | undefined, after: number): Promise<Stretch> {
    return this.shared(`${workspaceId} ${commaSeparated(types ?? '').join()}`, after);
  }

  private async read(workspaceId: string, types: string | undefined, after: number, upTo: number): Promise<Stretch> {
    if (after >= upTo) return { events: [], end: after, more: false };
    const patterns = commaSeparated(types ?? '');
    const selected = FEED_TYPES.filter((type) => patterns.length === 0 || isSelected(type, patterns));
    const horizon = Math.min(upTo, after + HORIZON);
    const range = sql`s.seq > ${after} AND s.seq <= ${horizon}`;
    const events = await readStored(this.db, workspaceId, range, selected, EVENTS_PER_READ);
    const end = isFull(events, EVENTS_PER_READ) ? events.at(-1)!.seq : horizon;
    return { events, end, more: end < upTo };
  }

  private async lastSeq(workspaceId: string): Promise<number> {
    return (await readLastSeqs(this.db.lookups, [workspaceId]))[0]?.last_seq ?? 0;
  }
}
