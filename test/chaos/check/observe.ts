// Reads through the API whatever a ledger's writes led to.
import { forEach } from '../../bench/lib/measure.js';
import type { Writer } from '../load/writer.js';
import { comes } from '../patience.js';

const READERS = 8;

export const isFinished = (task) => ['completed', 'failed', 'cancelled'].includes(task.status);

async function readTasks({ team, triggers }: Writer) {
  const agents = [...team.standIns, team.claude];
  const tasks = (await Promise.all(agents.map(({ id }) => team.owner.get(`/api/agents/${id}/tasks`)))).flat();
  const isUnplaced = (trigger) => !tasks.some((task) => isCarrying(task, trigger));
  const unplaced = triggers.filter(isUnplaced);
  for (const trigger of unplaced) await trigger.locate?.();
  return { tasks, unplaced: unplaced.filter(isUnplaced) };
}

export const isCarrying = (task, trigger) => task.agent_id === trigger.agent.id && trigger.isOn(task);

/** Waits until every trigger has a run and every run has ended, or until nothing moves any more. */
export async function settle(writer: Writer) {
  const countOpen = async () => {
    const { tasks, unplaced } = await readTasks(writer);
    return unplaced.length + tasks.filter((task) => !isFinished(task)).length;
  };
  for (let open = await countOpen(); open > 0;) {
    const before = open;
    if (!(await comes(async () => (open = await countOpen()) !== before))) return;
  }
}

export async function observe(writer: Writer) {
  const { owner } = writer.team;
  const seen = { issues: [], comments: [], chatMessages: [], tasks: (await readTasks(writer)).tasks, inbox: [] };
  for (let page; page?.length !== 0; seen.issues.push(...page))
    page = (await owner.get(`/api/issues?limit=100&sort=created_at&offset=${seen.issues.length}`)).issues;
  await forEach(seen.issues, READERS, async ({ id }) =>
    seen.comments.push(...(await owner.get(`/api/issues/${id}/comments`))),
  );
  await forEach(writer.chats, READERS, async ({ id }) =>
    seen.chatMessages.push(...(await owner.get(`/api/chat/sessions/${id}/messages`))),
  );
  await forEach(seen.tasks, READERS, async (task) => (task.lines = await owner.get(`/api/tasks/${task.id}/messages`)));
  seen.inbox = await owner.get('/api/inbox');
  return seen;
}

export type Seen = Awaited<ReturnType<typeof observe>>;
