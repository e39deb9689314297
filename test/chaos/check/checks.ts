// Each check compares the ledger with what the API and the operator's commands show, and yields its violations.
import { groupBy } from '../../../src/platform/collections.js';
import { listenerOf } from '../faults.js';
import type { Writer } from '../load/writer.js';
import { comes } from '../patience.js';
import { marksIn } from '../stack/agents.js';
import type { Stack } from '../stack/stack.js';
import { isCarrying, isFinished, type Seen } from './observe.js';

interface Evidence {
  ledger: Writer;
  seen: Seen;
  stack: Stack;
}

function counter(items, keyOf) {
  const groups = groupBy(items, keyOf);
  return (key) => groups.get(key)?.length ?? 0;
}

function* once(count: number, what: string) {
  if (count !== 1) yield `${what} is there ${count} times`;
}

function* writes({ ledger, seen }: Evidence) {
  const titled = counter(seen.issues, ({ title }) => title);
  for (const { id, title } of ledger.issues) yield* once(titled(title), `issue ${id}`);
  const described = counter(seen.issues, ({ id, description }) => id + description);
  for (const edit of ledger.edits) yield* once(described(edit.issue_id + edit.description), `edit ${edit.description}`);
  const saying = counter([...seen.comments, ...seen.chatMessages], ({ content }) => content);
  for (const { id, content } of ledger.comments) yield* once(saying(content), `comment ${id}`);
  for (const { id, content } of ledger.chats) yield* once(saying(content), `the message of chat ${id}`);
}

/** The agent itself must say that it heard the trigger. A failure counts only once no retry follows it. */
function* triggers({ ledger, seen }: Evidence) {
  const completed = seen.tasks.filter(({ status }) => status === 'completed');
  const hearings = completed.flatMap(({ lines }) => [...new Set(marksIn(lines[0]?.content))]);
  const heard = counter(hearings, (mark) => mark);
  const failureNotes = counter(seen.comments, (comment) => comment.type === 'system' && comment.source_task_id);
  const chatFailures = counter(seen.chatMessages, (message) => message.failure_reason && message.task_id);
  const hasVisiblyFailed = ({ id, status, kind }) =>
    status === 'failed' && (kind === 'autopilot' || failureNotes(id) + chatFailures(id) > 0);

  for (const trigger of ledger.triggers) {
    const tasks = seen.tasks.filter((task) => isCarrying(task, trigger));
    const runs = trigger.mark ? heard(trigger.mark) : tasks.filter(({ status }) => status === 'completed').length;
    const story = tasks.map(({ id, status, failure_reason = '' }) => `${id} ${status} ${failure_reason}`).join(', ');
    if (runs > 1) yield `${trigger.what} ran ${runs} times: ${story}`;
    if (runs === 0 && !tasks.some(hasVisiblyFailed)) yield `${trigger.what} neither ran nor visibly failed: ${story}`;
  }
}

function* inbox({ ledger, seen }: Evidence) {
  const subjectOf = ({ type, issue_id, details }) => `${type} ${details.comment_id ?? details.task_id ?? issue_id}`;
  const items = groupBy(seen.inbox, subjectOf);
  for (const [subject, { length }] of items) yield* once(length, `the inbox item for ${subject}`);
  for (const { id } of ledger.comments) if (!items.has(`new_comment ${id}`)) yield `nobody was told of comment ${id}`;
}

async function* events({ ledger }: Evidence) {
  const { audience } = ledger.team;
  await audience.catchUp();
  const inFeed = counter(audience.fromFeed, (id) => id);
  for (const { id } of ledger.comments) {
    yield* once(inFeed(id), `the feed's event of comment ${id}`);
    if (audience.fromWebhook?.has(id) === false) yield `no webhook told of comment ${id}`;
  }
}

/** A run may leave its own reply and one closing comment. One that completed leaves at least one of them. */
function* closingComments({ seen }: Evidence) {
  const byRun = groupBy(seen.comments, (comment) => comment.source_task_id);
  for (const { id, status } of seen.tasks.filter((task) => task.issue_id)) {
    const comments = byRun.get(id) ?? [];
    if (status === 'completed' && comments.length === 0) yield `run ${id} left no comment`;
    for (const [content, { length }] of groupBy(comments, (comment) => comment.content))
      yield* once(length, `"${content}" of run ${id}`);
  }
}

function* transcripts({ seen }: Evidence) {
  for (const { id, status, lines } of seen.tasks) {
    if (lines.some(({ seq }, i) => seq !== i + 1)) yield `the transcript of run ${id} has a gap`;
    const texts: string[] = lines.map(({ type, content, call_id }) => `${type} ${content ?? call_id}`);
    for (const [text, { length }] of groupBy(texts, (text) => text)) yield* once(length, `"${text}" in run ${id}`);
    if (status === 'completed' && lines.at(-1)?.content !== 'Finished.')
      yield `the transcript of run ${id} is cut short`;
  }
}

async function* stuck({ seen, stack }: Evidence) {
  for (const task of seen.tasks) if (!isFinished(task)) yield `task ${task.id} is still ${task.status}`;
  let outbox;
  const isEmpty = async () => {
    outbox = JSON.parse((await stack.admin('outbox', '--output', 'json')).stdout);
    return outbox.pending === 0;
  };
  if (!(await comes(isEmpty))) yield `${outbox.pending} events are still in the outbox`;
  for (const { type, last_error } of outbox.parked) yield `a ${type} event is parked: ${last_error}`;
}

async function* replay({ stack }: Evidence) {
  const { failed, stdout, stderr } = await stack.admin('replay', '--verify');
  if (failed) yield `${stdout} ${stderr}`.replace(/\s+/g, ' ').slice(0, 400);
}

/** Nothing crashed or was refused, runs failed only if asked to or killed, and each node listens again. */
async function* service({ ledger, seen, stack }: Evidence) {
  yield* ledger.errors;
  for (const { id, status, failure_reason, error } of seen.tasks) {
    const isExplained = failure_reason === 'runtime_recovery' || error === 'Failed as asked.';
    if (status === 'failed' && !isExplained) yield `run ${id} failed (${failure_reason}): ${error}`;
  }
  for (const { crashes } of stack.services) yield* crashes;
  for (const node of stack.nodes)
    if (!(await comes(() => listenerOf(node)))) yield `${node.name} does not listen again`;
}

export const CHECKS = { writes, triggers, inbox, events, closingComments, transcripts, stuck, replay, service };

export async function violationsOf(check: keyof typeof CHECKS, evidence: Evidence) {
  const violations: string[] = [];
  for await (const violation of CHECKS[check](evidence)) violations.push(violation);
  return violations;
}
