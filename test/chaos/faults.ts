import { setTimeout as sleep } from 'node:timers/promises';
import { comes } from './patience.js';
import type { Random } from './random.js';
import type { Link } from './stack/proxy.js';
import type { Node, Stack } from './stack/stack.js';

export interface Fault {
  name: string;
  weight: number;
  /** A soak leaves these out, since it watches processes and tables age. */
  kills?: boolean;
  /** Two faults never strike one target at once. */
  targets?(stack: Stack): { name: string }[];
  /** Resolves when it is over, with whether it took effect. */
  strike(stack: Stack, target, random: Random): Promise<boolean>;
}

const AIM_MS = 10_000;

const isCommit = (_link: Link, answer: Buffer) => answer.includes('COMMIT\0');

export const listenerOf = (node: Node) =>
  [...node.database.links].find((link) => link.greeting.includes('multica listener') && !link.isSilent);

async function kill(service) {
  await service.up();
  service.kill();
  await service.up();
  return true;
}

const lostResponse = (to: string, route: RegExp, holding = ''): Fault => ({
  name: `lose the response to ${to}`,
  weight: 1,
  strike: ({ front }) =>
    front.loseAnswer((link, answer) => route.test(link.request) && answer.includes(holding), AIM_MS),
});

/** It has an id and a snapshot, which hold back vacuum, and whatever `lock` takes. */
const longTransaction = (name: string, leastMs: number, lock: string): Fault => ({
  name: `hold a transaction open ${name}`,
  weight: 1,
  async strike({ postgres }, _target, random) {
    const ms = leastMs + random.below(leastMs);
    const client = await postgres.connect().catch(() => undefined);
    const opening = client?.query(`BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT pg_current_xact_id(); ${lock}`);
    const isOpen = Boolean(await opening?.catch(() => undefined));
    if (isOpen) await sleep(ms);
    await client?.end();
    return isOpen;
  },
});

export const FAULTS: Fault[] = [
  { name: 'kill a node', weight: 1, kills: true, targets: ({ nodes }) => nodes, strike: (_stack, node) => kill(node) },
  {
    name: 'kill a node as it commits',
    weight: 2,
    kills: true,
    targets: ({ nodes }) => nodes,
    async strike(_stack, node: Node) {
      await node.up();
      return (await node.database.loseAnswer(isCommit, AIM_MS)) && kill(node);
    },
  },
  {
    name: 'kill a daemon',
    weight: 3,
    kills: true,
    targets: ({ daemons }) => daemons,
    strike: (_stack, daemon) => kill(daemon),
  },
  {
    name: 'kill Postgres',
    weight: 2,
    kills: true,
    targets: ({ postgres }) => [postgres],
    strike: ({ postgres }) => postgres.crash().then(() => true),
  },
  {
    name: 'drop LISTEN silently',
    weight: 2,
    async strike({ nodes }, _target, random) {
      const [first, second] = random.below(2) ? nodes : nodes.toReversed();
      const find = () => (first.ready && listenerOf(first)) || (second.ready && listenerOf(second));
      await comes(find, AIM_MS);
      const link = find();
      link?.silence();
      // Postgres is let go later, or a long run would use up its connections.
      setTimeout(() => link?.server.destroy(), 60_000).unref();
      return Boolean(link);
    },
  },
  {
    name: "lose Postgres's answer to a commit",
    weight: 2,
    targets: ({ nodes }) => nodes,
    strike: (_stack, node: Node) => node.database.loseAnswer(isCommit, AIM_MS),
  },
  lostResponse('a write', /^POST \/api\/(issues|chat|webhooks)/),
  lostResponse('a claim', /^POST \S+\/claim /, 'auth_token'),
  lostResponse('a start', /^POST \/api\/daemon\S+\/start /),
  lostResponse('a transcript batch', /^POST \/api\/daemon\S+\/messages /),
  lostResponse("a run's last report", /^POST \/api\/daemon\S+\/(complete|fail) /),
  longTransaction('with an old snapshot', 8000, ''),
  longTransaction(
    "with the busiest issues' locks",
    2500,
    'SELECT FROM issues ORDER BY created_at DESC LIMIT 3 FOR UPDATE SKIP LOCKED',
  ),
];

/** Its machine loses power while it relays: Postgres hears nothing, and keeps the workspace's lock for it. */
export const VANISHING: Fault = {
  name: 'make a node vanish while it holds a lock',
  weight: 0,
  targets: ({ nodes }) => nodes,
  async strike({ postgres }, node: Node) {
    const holders = `SELECT FROM pg_locks l JOIN pg_stat_activity a USING (pid)
      WHERE locktype = 'advisory' AND objsubid = 1 AND granted AND state = 'idle in transaction'
        AND state_change < clock_timestamp() - interval '40 ms'`;
    await node.up();
    const isCaught = await comes(async () => {
      const links = [...node.database.links].filter((link) => !link.isSilent);
      // An answer that leaves its transaction open ends with this.
      const isMidway = (_link: Link, answer: Buffer) => answer.includes('Z\0\0\0\x05T');
      if (!(await node.database.onAnswer(isMidway, 1000, () => links.forEach((link) => link.silence())))) return false;
      await sleep(60);
      if ((await postgres.sql(holders)).length > 0) return true;
      for (const link of links) link.resume();
    }, 6 * AIM_MS);
    return isCaught && kill(node);
  },
};
