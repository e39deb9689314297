import type { Directory } from '../api/directory.js';
import type { Schemas } from '../api/types.js';
import { idColumn, minute, oneLine, table } from './table.js';

type Entry = Schemas['EntryDto'];

export const timelineTable = (entries: Entry[], directory: Directory, fullId: boolean): string =>
  table(entries, {
    ID: idColumn(entries, fullId),
    TIME: (entry) => minute(entry.created_at),
    TYPE: (entry) => entry.action ?? entry.type,
    ACTOR: (entry) => directory.label(entry.actor_type, entry.actor_id),
    DETAIL: (entry) => oneLine(detailOf(entry, directory), 100),
  });

export function detailOf({ action, content, details = {} }: Entry, directory: Directory): string {
  if (content !== undefined) return content;
  const facts = details as Record<string, string | undefined>;
  const side = (name: string): string =>
    (action === 'assignee_changed'
      ? directory.label(facts[`${name}_type`] ?? null, facts[`${name}_id`] ?? null)
      : facts[name]) || '(none)';
  if (action?.endsWith('_changed')) return `${side('from')} → ${side('to')}`;
  return Object.entries(facts)
    .map(([key, value]) => `${key}=${value}`)
    .join(' ');
}
