// `npm run chaos`: a steady load on two nodes and three daemons while things break, then a check from outside.
import { groupBy } from '../../src/platform/collections.js';
import { CHECKS, violationsOf } from './check/checks.js';
import { observe, settle, type Seen } from './check/observe.js';
import { sabotageEachCheck } from './check/sabotage.js';
import { watchSoak } from './check/soak.js';
import { startLoad } from './load/steady-load.js';
import { assembleTeam } from './load/team.js';
import { Writer } from './load/writer.js';
import { readOptions } from './options.js';
import { Random } from './random.js';
import { Stack } from './stack/stack.js';
import { causeFaults } from './strike.js';

const SHOWN_PER_CHECK = 10;

const options = readOptions(process.argv.slice(2));
const stack = new Stack();
const say = (line: string) => console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${line}`);

function describe(ledger: Writer, { tasks, inbox }: Seen) {
  const outcomes = (runs) =>
    [...groupBy(runs, (run) => run.failure_reason ?? run.status)]
      .map(([end, { length }]) => `${length} ${end}`)
      .join(', ');
  const isClaudes = (task) => task.agent_id === ledger.team.claude.id;
  say(`${ledger.count} writes, ${ledger.triggers.length} triggers, ${inbox.length} inbox items`);
  say(`Runs of Claude Code: ${outcomes(tasks.filter(isClaudes))}`);
  say(`Runs of the stand-in: ${outcomes(tasks.filter((task) => !isClaudes(task)))}`);
}

function report(name: string, violations: string[]) {
  say(`${name}: ${violations.length === 0 ? 'ok' : `${violations.length} VIOLATIONS`}`);
  for (const violation of violations.slice(0, SHOWN_PER_CHECK)) say(`  ${violation}`);
  return violations.length;
}

/** Returns the number of violations. */
async function main() {
  await stack.start();
  const ledger = new Writer(await assembleTeam(stack));
  if (options.isLong) await ledger.team.audience.subscribe();
  say(`Seed ${options.seed}: ${options.faults} faults in ${options.seconds} s, under ${options.rate} writes a second`);

  const stopLoad = await startLoad(ledger, new Random(options.seed, 'load'), options.rate);
  const judgeSoak = options.soak && watchSoak(stack, options.seconds, say);
  const tally = await causeFaults(stack, options, options.soak ? () => {} : say);
  let violations = judgeSoak ? report('soak', judgeSoak()) : 0;
  await stopLoad();
  await settle(ledger);

  const seen = await observe(ledger);
  for (const [name, count] of tally) say(`${String(count).padStart(3)} x ${name}`);
  describe(ledger, seen);
  for (const check of Object.keys(CHECKS))
    violations += report(check, await violationsOf(check, { ledger, seen, stack }));
  if (violations > 0 || !options.sabotage) return violations;
  return report('sabotage', await sabotageEachCheck(stack, ledger.team, say));
}

const interrupted = new Promise((resolve) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, resolve)));
const passed = (await Promise.race([main().catch(console.error), interrupted])) === 0;
await stack.stop({ keepLogs: !passed });
say(passed ? 'Passed.' : `Failed. The logs are in ${stack.dir}.`);
process.exit(passed ? 0 : 1);
