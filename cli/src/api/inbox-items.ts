import { UserError } from '../errors.js';
import type { Api } from './api.js';
import { byIdPrefix, isIssueKey, issueIdOf, isUuid } from './references.js';
import type { Schemas } from './types.js';

type Item = Schemas['InboxItemDto'];

const MAX_ISSUES_PER_PAGE = 100;
const MAX_MATCHES_SHOWN = 10;

/** The ids of the items among `list` that are named: by id, by the start of one, or by their issue's key. */
export async function itemIdsOf(
  api: Api,
  reference: string,
  list: '/api/inbox' | '/api/inbox/archived',
): Promise<string[]> {
  if (isUuid(reference)) return [reference];
  const isPrefix = /^[0-9a-f-]{4,36}$/i.test(reference);
  const items = isPrefix ? await api.get(list, { query: { id_prefix: reference, limit: MAX_MATCHES_SHOWN } }) : [];
  // The start of an id, such as 01a2d5f1-7745, can have the form of a key.
  if (!isIssueKey(reference) || items.some(({ id }) => id.startsWith(reference)))
    return [byIdPrefix(items, reference, 'item').id];
  const ids = (await api.get(list, { query: { issue_id: await issueIdOf(api, reference) } })).map(({ id }) => id);
  if (ids.length === 0) throw new UserError(`No item there is about ${reference}.`);
  return ids;
}

/** The keys of the items' issues, by id. */
export async function issueKeysOf(api: Api, items: Item[]): Promise<Map<string | null, string>> {
  const ids = [...new Set(items.flatMap(({ issue_id }) => issue_id ?? []))];
  const keys = new Map<string | null, string>();
  while (ids.length > 0) {
    const { issues } = await api.get('/api/issues', { query: { ids: ids.splice(0, MAX_ISSUES_PER_PAGE).join(',') } });
    for (const { id, identifier } of issues) keys.set(id, identifier);
  }
  return keys;
}
