import { parseArgs } from 'node:util';

const USAGE = `Usage: npm run chaos -- [flags]
  --seed N      decides the load and the order of faults (default 1)
  --faults N    how many to cause (default 200, or one in 10 seconds of a soak)
  --seconds N   the time to spread them over (default 2 for each fault, or 1200 for a soak)
  --rate N      writes a second (default 10)
  --soak        kill nothing, and judge memory and table sizes over time
  --sabotage    afterwards, break the product once for each check, and expect that check to report it`;

/** A vanished node's lock and a killed node's webhooks each take half a minute, which only a long run can spare. */
const LONG_FROM_FAULTS = 100;

const NUMBERS = ['seed', 'faults', 'seconds', 'rate'];

export function readOptions(args: string[]) {
  try {
    const { values } = parseArgs({
      args,
      options: {
        ...Object.fromEntries(NUMBERS.map((name) => [name, { type: 'string' }])),
        soak: { type: 'boolean' },
        sabotage: { type: 'boolean' },
      },
    });
    const wrong = NUMBERS.find((name) => !/^[1-9]\d*$/.test(values[name] ?? '1'));
    if (wrong) throw new Error(`--${wrong} must be a whole number from 1.`);
    const { soak = false, sabotage = false } = values;
    const seconds = Number(values.seconds ?? (soak ? 1200 : 2 * (values.faults ?? 200)));
    const faults = Number(values.faults ?? Math.ceil(seconds / (soak ? 10 : 2)));
    const [seed, rate] = [Number(values.seed ?? 1), Number(values.rate ?? 10)];
    return { seed, rate, faults, seconds, soak, sabotage, isLong: faults >= LONG_FROM_FAULTS };
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
}
