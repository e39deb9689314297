import { Injectable } from '@nestjs/common';
import { addTo } from '../collections.js';
import type { Tx } from '../database/tx.js';
import type { EventType, Recorded } from './event.js';

/** Applies consecutive events of one type. It may use nothing but the events and other projections. */
export type Projection<T extends EventType> = (tx: Tx, events: Recorded<T>[]) => void;

export interface Projector {
  /** The tables that it alone writes. A replay rebuilds them. */
  tables: string[];
  /** These skip erased events, whose subject a later event deletes anyway. */
  on: { [T in EventType]?: Projection<T> };
  /** These get erased events too, and must not read their payloads. */
  onEvenIfErased?: { [T in EventType]?: Projection<EventType> };
}

@Injectable()
export class Projectors {
  readonly tables: string[] = [];
  private readonly byType = new Map<string, Projection<EventType>[]>();

  register({ tables, on, onEvenIfErased = {} }: Projector): void {
    this.tables.push(...tables);
    for (const [type, project] of Object.entries(on) as [string, Projection<EventType>][]) {
      addTo(this.byType, type, (tx, events) => {
        const whole = events.filter((event) => !event.erased);
        if (whole.length > 0) project(tx, whole);
      });
    }
    for (const [type, project] of Object.entries(onEvenIfErased)) addTo(this.byType, type, project);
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
