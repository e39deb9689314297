import type { Actor } from '../../access/auth/caller.js';
import type { Database } from '../../platform/database/database.js';
import { planAfresh } from '../../platform/database/plan-afresh.js';
import { asFilter, join, sql, type Sql } from '../../platform/database/sql.js';
import { IS_CLOSED } from '../issues/issue.js';
import { containing } from './search-terms.js';

export const MAX_TOTAL = 1000;

const hasTrigram = (word: string): boolean => /[a-z0-9]{3}/.test(word);

/** SQL for "the text `s` contains `word`", in the form that has an index if any does. */
function holds(word: string): Sql {
  const like = sql`s.text LIKE ${containing(word)}`;
  if (hasTrigram(word)) return like;
  const wide = word.match(/\P{ASCII}/gu);
  return wide
    ? sql`octet_length(s.text) <> length(s.text) AND wide_characters(s.text) @> ${wide}::text[] AND ${asFilter(like)}`
    : asFilter(like);
}

/** SQL for "the issue `i` has each word in one of these texts". Past the first few, words only narrow the result. */
function hasWords(words: string[], texts: Sql): Sql {
  const longestFirst = words.toSorted((a, b) => Buffer.byteLength(b) - Buffer.byteLength(a));
  const conditions = longestFirst.map((word, n) =>
    n < 3
      ? sql`EXISTS (SELECT FROM search_texts s WHERE s.issue_id = i.id AND ${texts} AND ${holds(word)})`
      : sql`EXISTS (SELECT FROM search_texts s WHERE s.issue_id = i.id AND ${texts} AND ${asFilter(holds(word))} OFFSET 0)`,
  );
  return join([sql`true`, ...conditions], ' AND ');
}

export const hasInTitle = (words: string[]): Sql => hasWords(words, sql`s.source = 'title'`);

/** Always looked up, since the planner takes a phrase of common words to be common, and would walk every issue for it. */
const hasPhraseInTitle = (workspaceId: string, phrase: string): Sql => sql`i.id = ANY(ARRAY(
  SELECT issue_id FROM search_texts s WHERE source = 'title' AND workspace_id = ${workspaceId} AND ${holds(phrase)}))`;

/**
 * The ids of enough matches to hold the `wanted` best, and to count up to the cap. A common word is in too many issues
 * to rank them all, but the best of each rank are its newest.
 */
export async function findCandidates(
  db: Database,
  { workspaceId }: Actor,
  words: string[],
  { wanted, includeClosed }: { wanted: number; includeClosed: boolean },
): Promise<string[]> {
  // The planner takes a workspace that is newer than its statistics to be empty, and would walk it for a rare word.
  // It cannot see the second value, and so adds the size of an average workspace.
  const isInWorkspace = sql`i.workspace_id = ANY(ARRAY[${workspaceId}::uuid, (SELECT ${workspaceId}::uuid)])`;
  const newest = async (condition: Sql, limit: number): Promise<string[]> => {
    const issues = await planAfresh<{ id: string }>(
      db,
      sql`SELECT i.id FROM issues i WHERE ${isInWorkspace} AND (${includeClosed} OR NOT ${IS_CLOSED})
          AND ${condition} ORDER BY i.workspace_id DESC, i.number DESC LIMIT ${limit}`,
    );
    return issues.map(({ id }) => id);
  };
  const ids = await newest(hasWords(words, sql`true`), Math.max(wanted, MAX_TOTAL + 1));
  if (ids.length <= MAX_TOTAL) return ids;

  const ranks = [
    ...(words.length > 1 ? [hasPhraseInTitle(workspaceId, words.join(' '))] : []),
    hasInTitle(words),
    hasWords(words, sql`s.source <> 'comment'`),
  ];
  for (const rank of ranks) {
    const better = await newest(rank, wanted);
    ids.push(...better);
    if (better.length === wanted) break;
  }
  return ids;
}
