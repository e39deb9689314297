import { Flags } from '@oclif/core';
import { UserError } from '../errors.js';
import { readSwitch } from './argv.js';
import { numberFrom } from './flags.js';
import { tryJson } from './json-input.js';

export type MetadataValue = string | number | boolean;

export const metadataKeyFlag = Flags.string({
  required: true,
  description: 'Letters, digits, dots, hyphens and underscores',
});

/** Without a type, a JSON number, boolean or quoted string keeps its own, and anything else is a string. */
export function metadataValueFrom(text: string, type?: 'string' | 'number' | 'bool'): MetadataValue {
  if (type === 'string') return text;
  if (type === 'number') return numberFrom(text);
  if (type === 'bool') return readSwitch('--value', text);
  const value = tryJson(text);
  // A long id would lose its last digits as a number.
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : text;
  return typeof value === 'string' || typeof value === 'boolean' ? value : text;
}

/** The `metadata` filter of the issue list, from pairs such as `pr=42`. */
export function metadataFilterFrom(pairs: string[]): string {
  const filter = new Map<string, MetadataValue>();
  for (const pair of pairs) {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw new UserError(`--metadata takes key=value, not "${pair}".`);
    if (filter.has(key)) throw new UserError(`--metadata names ${key} twice, and no issue could match both.`);
    filter.set(key, metadataValueFrom(value));
  }
  return JSON.stringify(Object.fromEntries(filter));
}
