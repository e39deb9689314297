import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../random.js';
import type { Writer } from './writer.js';

const MAX_UNANSWERED = 40;
const BUSY_ISSUES = 5;

interface Draw {
  writer: Writer;
  issue;
  agent;
}

/** Replies in one thread, at once and in a row, so that they meet its task while it is queued, claimed and running. */
async function busyThread({ writer, issue, agent }: Draw) {
  const root = await writer.mention(issue, agent);
  const reply = () => writer.mention(issue, agent, 'And this.', root);
  await Promise.all([reply(), reply()]);
  await reply();
}

const WRITES: { weight: number; make(draw: Draw): Promise<unknown> }[] = [
  { weight: 1, make: ({ writer, issue }) => writer.mention(issue, writer.team.claude) },
  { weight: 68, make: ({ writer, issue }) => writer.comment(issue, '/note For the record.') },
  { weight: 12, make: async ({ writer }) => writer.edit(await writer.issue()) },
  { weight: 3, make: ({ writer, agent }) => writer.issue(agent) },
  { weight: 3, make: ({ writer, issue, agent }) => writer.mention(issue, agent) },
  { weight: 3, make: ({ writer, issue, agent }) => writer.mention(issue, agent, 'Please reply.') },
  { weight: 1, make: ({ writer, issue, agent }) => writer.mention(issue, agent, 'Please fail.') },
  { weight: 3, make: busyThread },
  { weight: 2, make: ({ writer, agent }) => writer.chat(agent) },
  { weight: 2, make: ({ writer }) => writer.webhook() },
  { weight: 2, make: ({ writer, issue, agent }) => writer.wakeup(issue, agent) },
];

/** Starts `rate` writes a second on the newest issues, whether or not earlier ones are answered, until it is stopped. */
export async function startLoad(writer: Writer, random: Random, rate: number) {
  const unanswered = new Set<Promise<unknown>>();
  const deck = random.deal(WRITES);
  await writer.issue();
  const timer = setInterval(() => {
    if (unanswered.size >= MAX_UNANSWERED) return;
    const { make } = deck.next().value;
    const draw = {
      writer,
      issue: random.pick(writer.issues.slice(-BUSY_ISSUES)),
      agent: random.pick(writer.team.standIns),
    };
    const write = writer.attempt(() => make(draw)).then(() => unanswered.delete(write));
    unanswered.add(write);
  }, 1000 / rate);
  await sleep(500);
  return async function stop() {
    clearInterval(timer);
    await Promise.all(unanswered);
  };
}
