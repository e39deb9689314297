import type { Actor } from '../../access/auth/caller.js';
import { type Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import { cutBytesOf, startOf, withRest } from '../../platform/http/long-texts.js';
import { idOfNumber, LISTED_ISSUE_COLUMNS, type ListedIssue } from '../issues/issue-queries.js';
import { issueViews } from '../issues/issue-views.js';
import { IS_CLOSED } from '../issues/issue.js';
import { findCandidates, MAX_TOTAL } from './candidates.js';
import { containing, numberIn, snippetOf, wordsOf } from './search-terms.js';
import type { FoundIssueDto, FoundIssuesDto, SearchDto } from './search.dto.js';

/** By rank: the number, the phrase in the title, all words in the title, all in title and description, the rest. */
const SOURCES = ['title', 'title', 'title', 'description', 'comment'] as const;

interface Texts {
  description: string | null;
  comment: string | null;
}

type Row = ListedIssue & Texts & { total: number; rank: number; comment_id: string | null; comment_cut_bytes: number };

/** Each word must be in the title, the description or a comment. The best matches come first, then the newest. */
export async function searchIssues(db: Database, actor: Actor, query: SearchDto): Promise<FoundIssuesDto> {
  const { q, limit = 20, offset = 0, include_closed = false } = query;
  const words = wordsOf(q);
  const patterns = words.map(containing);
  const number = numberIn(q, actor.issuePrefix);
  const candidates = await findCandidates(db, actor, words, { wanted: offset + limit, includeClosed: include_closed });

  const rows = await db.rows<Row | { total: number; id: null }>(sql`
    WITH matches AS (
      SELECT i.id, i.number, CASE
          WHEN i.number = ${number} THEN 0
          WHEN own.title LIKE ${containing(words.join(' '))} THEN 1
          WHEN own.title LIKE ALL(${patterns}) THEN 2
          WHEN concat_ws(' ', own.title, own.description) LIKE ALL(${patterns}) THEN 3
          ELSE 4 END AS rank
      FROM (SELECT unnest(${candidates}::uuid[]) AS issue_id
            UNION SELECT ${idOfNumber(actor, sql`${number}::int`)}) candidate,
           LATERAL (SELECT id, number, status_category FROM issues WHERE id = candidate.issue_id LIMIT 1) i,
           LATERAL (SELECT min(text) FILTER (WHERE source = 'title') AS title,
                           min(text) FILTER (WHERE source = 'description') AS description
                    FROM search_texts WHERE issue_id = i.id AND subject_id = i.id) own
      WHERE ${include_closed} OR NOT ${IS_CLOSED}
    )
    SELECT counted.total, page.rank, ${LISTED_ISSUE_COLUMNS},
           c.id AS comment_id, ${startOf('c.content')} AS comment, ${cutBytesOf('c.content')} AS comment_cut_bytes
    FROM (SELECT count(*) AS total FROM matches) counted
    LEFT JOIN (SELECT * FROM matches ORDER BY rank, number DESC LIMIT ${limit} OFFSET ${offset}) page ON true
    LEFT JOIN LATERAL (SELECT * FROM issues WHERE id = page.id LIMIT 1) i ON true
    LEFT JOIN LATERAL (
      SELECT id, content FROM comments WHERE id = (
        SELECT subject_id FROM search_texts WHERE issue_id = i.id AND source = 'comment' AND text LIKE ANY(${patterns})
        ORDER BY subject_id DESC LIMIT 1) LIMIT 1) c ON true
    ORDER BY page.rank, page.number DESC`);

  const found = rows.filter((row): row is Row => row.id !== null);
  const views = await issueViews(db, found, actor.issuePrefix);
  const total = rows[0]?.total ?? 0;
  return {
    issues: found.map((row, i) =>
      withRest({ ...views[i]!, ...matchOf(row.rank, row, words) }, row.cut_bytes + row.comment_cut_bytes, async () => {
        const texts = await db.lookups.row<Texts>(sql`
          SELECT description, (SELECT content FROM comments WHERE id = ${row.comment_id}) AS comment FROM issues WHERE id = ${row.id}`);
        return texts && { description: texts.description, ...matchOf(row.rank, texts, words) };
      }),
    ),
    total: Math.min(total, MAX_TOTAL),
    total_capped: total > MAX_TOTAL,
    limit,
    offset,
  };
}

function matchOf(
  rank: number,
  { description, comment }: Texts,
  words: string[],
): Pick<FoundIssueDto, Extract<keyof FoundIssueDto, `match${string}`>> {
  const match_source = SOURCES[rank]!;
  const snippets = { title: undefined, description: snippetOf(description, words), comment: snippetOf(comment, words) };
  return {
    match_source,
    matched_snippet: snippets[match_source],
    matched_description_snippet: snippets.description,
    matched_comment_snippet: snippets.comment,
  };
}
