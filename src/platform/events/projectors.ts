import { Injectable } from '@nestjs/common';
import { addTo } from '../collections.js';
import type { Tx } from '../database/tx.js';
import type { EventType, Recorded } from './event.js';

/** Applies consecutive events of one type. It may use nothing but the events and other projections. */
export type Projection<T extends EventType> = (tx: Tx, events: Recorded<T>[]) => void;

export interface Projector {
  /** The tables that it alone writes. A replay rebuilds them. */
  tables: string[];
  on: { [T in EventType]?: Projection<T> };
}

@Injectable()
export class Projectors {
  readonly tables: string[] = [];
  private readonly byType = new Map<string, Projection<EventType>[]>();

  register({ tables, on }: Projector): void {
    this.tables.push(...tables);
    for (const [type, projection] of Object.entries(on)) addTo(this.byType, type, projection as Projection<EventType>);
  }

  get eventTypes(): string[] {
    return [...this.byType.keys()];
  }

  apply(tx: Tx, events: readonly Recorded[]): void {
    let run: Recorded[] = [];
    events.forEach((event, i) => {
      run.push(event);
      if (events[i + 1]?.type === event.type) return;
      for (const project of this.byType.get(event.type) ?? []) project(tx, run);
      run = [];
    });
  }
}
