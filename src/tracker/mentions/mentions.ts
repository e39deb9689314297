import { isId } from '../../platform/ids.js';
import { labelledLinks } from './links.js';

/** The kinds of mention that wake or notify. Links to issues and projects are only links. */
export interface Mention {
  type: 'agent' | 'squad' | 'member' | 'all';
  /** In lower case. For an agent or squad it may be malformed, so that its author can be told. */
  id: string;
}

const TARGET = /^mention:\/\/(agent|squad|member|all)\/([^/?#]{1,100})$/;

/** The mentions in order of appearance, each once. A link inside code is an example, not a mention. */
export function parseMentions(text: string): Mention[] {
  if (!text.includes('mention://')) return [];
  const mentions = new Map<string, Mention>();
  for (const href of labelledLinks(text)) {
    const [, type, id] = TARGET.exec(href) ?? [];
    if (!type || !id) continue;
    const mention = { type, id: id.toLowerCase() } as Mention;
    if (isMeaningful(mention)) mentions.set(mentionKey(mention), mention);
  }
  return [...mentions.values()];
}

export const mentionKey = ({ type, id }: Mention): string => `${type}/${id}`;

export const wakes = (mention: Mention): mention is Mention & { type: 'agent' | 'squad' } =>
  mention.type === 'agent' || mention.type === 'squad';

const isMeaningful = (mention: Mention): boolean =>
  wakes(mention) || (mention.type === 'all' ? mention.id === 'all' : isId(mention.id));
