import { unique } from '../../platform/collections.js';
import { folded, normalized } from '../../platform/text.js';

const BEFORE_CHARACTERS = 40;
const SNIPPET_CHARACTERS = 160;

export const wordsOf = (q: string): string[] => unique(folded(q).match(/\S+/g) ?? []);

/** A LIKE pattern for texts that contain `word`, in which `%` and `_` are text. */
export const containing = (word: string): string => `%${word.replace(/[\\%_]/g, '\\$&')}%`;

/** The issue that `12`, `#12` or `ACME-12` names. */
export function numberIn(q: string, issuePrefix: string): number | null {
  const [, prefix = issuePrefix, number] = /^(?:(\w+)-|#)?(\d{1,9})$/.exec(q.trim().toUpperCase()) ?? [];
  return number && prefix === issuePrefix ? Number(number) : null;
}

/** A line of `text` around the first of `words` that it holds. */
export function snippetOf(text: string | null, words: string[]): string | undefined {
  if (!text) return undefined;
  const [plain, lower] = [normalized(text), folded(text)];
  const at = words.map((word) => lower.indexOf(word)).find((index) => index >= 0);
  if (at === undefined) return undefined;
  const start = Math.max(0, at - BEFORE_CHARACTERS);
  const line = plain
    .slice(start, start + SNIPPET_CHARACTERS)
    .replace(/\p{Surrogate}/gu, '')
    .replace(/\s+/g, ' ');
  return (start > 0 ? '…' : '') + line.trim() + (start + SNIPPET_CHARACTERS < plain.length ? '…' : '');
}
