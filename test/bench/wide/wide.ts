// `npm run bench:wide`: every route, command, screen and job on a large workspace, beside a small one.
//   --keep DIR     keep the filled databases there, and use them again. Remove it after a change of schema.
//   --issues N     the large workspace's size, a multiple of 100
//   --only PARTS   some of jobs, screens, reads, commands and writes
//   --match TEXT   only the names that this regular expression finds
//   --once         no repeats, which is enough to compare the pages read
//   --verbose      every figure, and the heaviest statement of each miss
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { timeCommands } from './commands.js';
import { Databases } from './databases.js';
import { worldOn } from './fill.js';
import { Meter, type Figure } from './meter.js';
import { report } from './report.js';
import { timeReads, timeWrites } from './routes.js';
import { timeScreens } from './screens.js';
import type { Site } from './site.js';
import { timeTurn } from './turn.js';

const SMALL = 1000;

// In running order: each leaves more things behind than the one before.
const PARTS = {
  screens: timeScreens,
  reads: timeReads,
  commands: timeCommands,
  async *writes(site: Site) {
    yield* timeTurn(site);
    yield* timeWrites(site);
  },
};

const { values: flags } = parseArgs({
  options: {
    keep: { type: 'string' },
    issues: { type: 'string', default: '100000' },
    only: { type: 'string', default: ['jobs', ...Object.keys(PARTS)].join() },
    match: { type: 'string', default: '' },
    once: { type: 'boolean', default: false },
    verbose: { type: 'boolean', default: false },
  },
});
const parts = flags.only.split(',');

async function measure(databases: Databases, issues: number) {
  const { url, landmarks } = await databases.copyOf(issues);
  const world = await worldOn(url, { MULTICA_SWEEP_INTERVAL_MS: '500' });
  try {
    // Otherwise the first sweep finds every daemon silent.
    await world.sql('UPDATE runtimes SET last_seen_at = now()');
    const meter = await Meter.on(world, new RegExp(flags.match), flags.once);
    const figures: Record<string, Figure[]> = { jobs: await meter.jobs(() => sleep(4000)) };
    await world.server.stop();
    delete world.server.env.MULTICA_SWEEP_INTERVAL_MS;
    await world.server.launch();
    for (const [part, time] of Object.entries(PARTS).filter(([name]) => parts.includes(name))) {
      figures[part] = [];
      for await (const figure of time({ world, landmarks, meter })) figures[part].push(figure);
      console.error(`Timed the ${part} among ${issues} issues.`);
    }
    return figures;
  } finally {
    await world.stop();
  }
}

const databases = await Databases.open(flags.keep);
try {
  const small = await measure(databases, SMALL);
  const large = Number(flags.issues) === SMALL ? small : await measure(databases, Number(flags.issues));
  for (const part of parts) report(part, small[part], large[part], flags.verbose);
} finally {
  await databases.close();
}
