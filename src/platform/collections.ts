export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export const isPresent = <T>(value: T | null | undefined): value is T => value !== null && value !== undefined;

export const byId = <T extends { id: string }>(items: readonly T[]): Map<string, T> =>
  new Map(items.map((item) => [item.id, item]));

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The first items, up to and with the one that brings their bytes to `most`. */
export function withinBytes<T>(items: T[], most: number, bytesOf: (item: T) => number): T[] {
  let total = 0;
  const last = items.findIndex((item) => (total += bytesOf(item)) >= most);
  return last === -1 ? items : items.slice(0, last + 1);
}

/** The named fields of `source` that are not `undefined`: what a partial update asks to change. */
export function given<T extends object, K extends keyof T>(source: T, keys: readonly K[]): Partial<Pick<T, K>> {
  const result: Partial<Pick<T, K>> = {};
  for (const key of keys) if (source[key] !== undefined) result[key] = source[key];
  return result;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Works on a few items at a time, so that a long list shares its round trips and still lets other work in. */
export async function inBatches<T>(items: readonly T[], work: (item: T) => Promise<void>, size = 25): Promise<void> {
  for (let start = 0; start < items.length; start += size)
    await Promise.all(items.slice(start, start + size).map(work));
}
