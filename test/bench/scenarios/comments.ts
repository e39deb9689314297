import { ok, strictEqual } from 'node:assert';
import { prose } from '../lib/content.js';
import { closedLoop, Errors, eventually, forEach, round, times } from '../lib/measure.js';

// Enough issues that each stays under the 2,000 comments one listing returns.
const ISSUES_PER_CONNECTION = 8;

/** Comment writes that each put an item in every subscriber's inbox. */
export async function* comments(workspace, options) {
  const members = await Promise.all(options.members.map((token) => workspace.addMember(token)));
  const issues = await times(options.connections * ISSUES_PER_CONNECTION, async () => {
    const issue = await workspace.addIssue();
    for (const member of members) await member.api.post(`/api/issues/${issue.id}/subscribe`);
    return { id: issue.id, written: new Map() };
  });
  const errors = new Errors();
  let sent = 0;

  const figures = await closedLoop(options, options.connections, errors, async () => {
    const issue = issues[sent++ % issues.length];
    const content = prose(sent, 40);
    issue.written.set((await workspace.addComment(issue, content)).id, content);
  });

  // A server that notifies in the background is not done when it answers, so its backlog is timed too.
  const ids = issues.flatMap((issue) => [...issue.written.keys()]);
  const stoppedAt = performance.now();
  await times(members.length, (i) => errors.attempt(() => eventually(() => assertUnread(members[i], ids.length))));
  const settleSeconds = (performance.now() - stoppedAt) / 1000;

  await forEach(issues, options.connections, (issue) => errors.attempt(() => assertStored(workspace.api, issue)));
  for (const member of members) await errors.attempt(() => assertNotifiedOnce(member, ids));
  yield {
    subscribers: members.length,
    ...(members.length === 0 && { note: 'no --members, so nobody was subscribed or notified' }),
    ...figures,
    settle_ms: round(settleSeconds * 1000),
    settled_ops_per_s: round(figures.ops / (figures.ops / figures.ops_per_s + settleSeconds)),
    ...errors.summary(),
  };
}

async function assertUnread(member, expected) {
  const { count } = await member.api.get('/api/inbox/unread-count');
  ok(count >= expected, `a subscriber has ${count} unread items for ${expected} comments`);
}

async function assertStored(api, { id, written }) {
  const stored = await api.get(`/api/issues/${id}/comments`);
  strictEqual(stored.length, written.size, `an issue holds ${stored.length} of ${written.size} comments`);
  for (const comment of stored) strictEqual(comment.content, written.get(comment.id), "a comment's text changed");
}

async function assertNotifiedOnce(member, commentIds) {
  const items = (await member.api.get('/api/inbox')).filter((item) => item.type === 'new_comment');
  const notified = new Set(items.map((item) => item.details.comment_id));
  const missing = commentIds.filter((id) => !notified.has(id));
  strictEqual(missing.length, 0, `a subscriber was not told of ${missing.length} comments`);
  strictEqual(items.length, notified.size, 'a subscriber was told twice of one comment');
}
