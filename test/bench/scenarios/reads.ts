import { deepStrictEqual, strictEqual } from 'node:assert';
import { prose } from '../lib/content.js';
import { closedLoop, Errors, forEach, times } from '../lib/measure.js';
import { SEEDING } from '../lib/workspace.js';

const THREADS = 10;
const TAIL = 30;
const PAGE_SIZE = 50;
const PAGES = 10;
const ISSUES_PER_KEYWORD = 10;

/** The reads that agents and the board make, in a large workspace. Every answer is checked. */
export async function* reads(workspace, options) {
  const issues = await seedIssues(workspace, options);
  const threads = await seedThreads(workspace, issues[0], options.comments);
  const { api } = workspace;

  const cases = {
    async issue_get(n) {
      const issue = pick(issues, n);
      strictEqual((await api.get(`/api/issues/${issue.id}`)).title, issue.title);
    },

    async thread_tail(n) {
      const [rootId, ...replyIds] = pick(threads, n);
      const comments = await api.get(`/api/issues/${issues[0].id}/comments`, { thread: rootId, tail: TAIL });
      deepStrictEqual(idsOf(comments), [rootId, ...replyIds.slice(-TAIL)], 'not the root and its latest replies');
    },

    async issue_list(n) {
      const offset = ((n % PAGES) * PAGE_SIZE) % issues.length;
      const page = await api.get('/api/issues', { limit: PAGE_SIZE, offset });
      strictEqual(page.total, issues.length, 'the list has the wrong total');
      strictEqual(new Set(idsOf(page.issues)).size, Math.min(PAGE_SIZE, issues.length - offset), 'the page is short');
    },

    async search(n) {
      const { keyword, sameKeyword } = pick(issues, n);
      const found = await api.get('/api/issues/search', { q: keyword, limit: 2 * ISSUES_PER_KEYWORD });
      deepStrictEqual(idsOf(found.issues).sort(), sameKeyword.toSorted(), `wrong matches for "${keyword}"`);
    },

    // A write, but its duplicate-title check reads the large workspace. Last, because it changes the totals.
    async issue_create(n) {
      const title = `${prose(n, 5)} late ${n}`;
      strictEqual((await workspace.addIssue({ title })).title, title);
    },
  };

  for (const [name, request] of Object.entries(cases)) {
    const errors = new Errors();
    let n = 0;
    const figures = await closedLoop(options, options.connections, errors, () => request(n++));
    yield { case: name, issues: issues.length, comments: options.comments, ...figures, ...errors.summary() };
  }
}

const idsOf = (items) => items.map((item) => item.id);

// A prime stride visits every item, and not in the order they were written.
const pick = (items, n) => items[(n * 7919) % items.length];

/** Each keyword is a made-up word in the titles of ten issues, and part of no other word. */
async function seedIssues(workspace, options) {
  const issues = [];
  const byKeyword = {};
  await forEach([...Array(options.issues).keys()], options.connections, async (i) => {
    const keyword = keywordFor(Math.floor(i / ISSUES_PER_KEYWORD));
    const title = `${prose(i, 5)} ${keyword} ${i}`;
    const { id } = await workspace.addIssue({ title, ...SEEDING });
    const sameKeyword = (byKeyword[keyword] ??= []);
    sameKeyword.push(id);
    issues[i] = { id, title, keyword, sameKeyword };
  });
  return issues;
}

function keywordFor(group) {
  const letters = 'bcdfghjklmnpqrstvwxz';
  const space = letters.length ** 6;
  const digits = ((group * 2654435761) % space).toString(letters.length).padStart(6, '0');
  return [...digits].map((digit) => letters[parseInt(digit, letters.length)]).join('');
}

/** Returns each thread's comment ids, root first, in the order they were written. */
function seedThreads(workspace, issue, count) {
  return times(THREADS, async (thread) => {
    const root = await workspace.addComment(issue, prose(thread, 40));
    const ids = [root.id];
    while (ids.length < count / THREADS) ids.push((await workspace.addComment(issue, prose(ids.length, 40), root)).id);
    return ids;
  });
}
