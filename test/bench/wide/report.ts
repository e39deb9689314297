import { exemptionOf } from './exempt.js';
import type { Figure } from './meter.js';

const LIMIT_MS = 50;
const WORST = 8;

/** An index is a level or two deeper in the large workspace, and its rows lie further apart. */
const grows = (small: Figure, large: Figure) =>
  large.pages > 500 + 4 * small.pages * Math.max(1, (large.bytes ?? 1) / (small.bytes || 1));

/** Commands and screens take their time to start, so they are judged by what the large workspace adds. */
const isSlow = (part: string, small: Figure, large: Figure) =>
  ['commands', 'screens'].includes(part) ? large.ms - small.ms > LIMIT_MS : large.ms > LIMIT_MS;

const cell = (value: number | undefined, digits = 0) => (value?.toFixed(digits) ?? '-').padStart(9);
const HEAD = ['small ms', 'large ms', 'small pg', 'large pg', 'large KB'].map((text) => text.padStart(9)).join('');

function printRows(title: string, rows, remark = (_row): string => undefined) {
  if (rows.length > 0) console.log(`\n${HEAD}  ${title} (${rows.length})`);
  for (const row of rows) {
    const { small, large } = row;
    const cells = [cell(small.ms, 1), cell(large.ms, 1), cell(small.pages), cell(large.pages)];
    const size = cell(large.bytes && large.bytes / 1000);
    console.log(`${cells.join('')}${size}  ${[large.name.slice(0, 110), remark(row)].filter(Boolean).join(' | ')}`);
  }
}

/** Prints one part's summary, its misses, its exemptions and its slowest. */
export function report(part: string, smalls: Figure[], larges: Figure[], isVerbose: boolean) {
  const rows = larges
    .map((large) => ({ large, small: smalls.find(({ name }) => name === large.name) ?? { name: large.name } }))
    .toSorted((a, b) => (b.large.ms ?? 0) - (a.large.ms ?? 0));
  const timed = rows.filter(({ large }) => large.ms !== undefined);
  const everyday = timed.filter(({ large }) => !exemptionOf(large.name));
  const missed = everyday.filter(({ small, large }) => isSlow(part, small, large) || grows(small, large));
  const met = everyday.filter((row) => !missed.includes(row));
  const median = (size: string) =>
    everyday
      .map((row) => row[size].ms ?? 0)
      .toSorted((a, b) => a - b)
      [everyday.length >> 1]?.toFixed(1);

  console.log(
    `\n== ${part}: ${timed.length} timed, median ${median('small')} ms small and ${median('large')} ms large`,
  );
  printRows('SLOW OR GROWING', missed, ({ large }) => isVerbose && large.heaviest?.slice(0, 400));
  printRows(
    'Exempt',
    timed.filter((row) => !everyday.includes(row)),
    ({ large }) => exemptionOf(large.name),
  );
  printRows(isVerbose ? 'The rest' : 'The slowest of the rest', isVerbose ? met : met.slice(0, WORST));
  printRows(
    'Refused, or not timed',
    rows.filter(({ large }) => large.note),
    ({ large }) => large.note,
  );
}
