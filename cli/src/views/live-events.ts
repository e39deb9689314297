import type { Directory } from '../api/directory.js';
import type { Frame } from '../api/live-events.js';
import { oneLine } from './table.js';
import { detailOf } from './timeline.js';

/** One line for a person. Nothing for a frame that another says better: each change also comes as a timeline entry. */
export function eventLine({ type = '', actor_type, actor_id, payload = {} }: Frame, directory: Directory): string {
  const { comment, entry, agent_id = '', task_id, status } = payload;
  const actor = directory.label(actor_type ?? null, actor_id ?? null);
  if (type === 'issue:updated' || type.startsWith('subscriber:') || entry?.action?.startsWith('task_')) return '';
  if (entry) return oneLine(`${actor} ${entry.action}: ${detailOf(entry, directory)}`.replace(/: $/, ''));
  if (type.startsWith('task:'))
    return status ? oneLine(`${directory.nameOf(agent_id)}'s run ${task_id} is ${status}`) : '';
  return oneLine(`${actor} ${type.replace(/[:_]/g, ' ')}${comment ? `: ${comment.content}` : ''}`, 300);
}
