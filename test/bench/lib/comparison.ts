import { CALIBRATION, CEILINGS, SPEEDS } from './baseline.js';
import { median } from './measure.js';

/** One run's figure. A scenario's name alone adds up its cases. */
function figureOf(results, name: string, field: string) {
  const matching = results.filter((result) => [result.scenario, `${result.scenario} ${result.case}`].includes(name));
  return matching.length > 0 ? matching.reduce((sum, result) => sum + result[field], 0) : NaN;
}

const shown = (value: number | string) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const verdict = (target: string, isMet: boolean) => (isMet ? target : `${target}, not met`);

function speedRow(runs, [what, name, field, original, scale, target]: (typeof SPEEDS)[number]) {
  const isTime = field.endsWith('_ms');
  const figures = runs.map((results) => {
    const pace = figureOf(results, 'calibration', scale) / CALIBRATION[scale];
    const [scaled, ours] = [isTime ? original / pace : original * pace, figureOf(results, name, field)];
    return [scaled, ours, isTime ? scaled / ours : ours / scaled];
  });
  const [scaled, ours, ratio] = [0, 1, 2].map((i) => median(figures.map((run) => run[i])));
  if (Number.isNaN(ratio)) return undefined;
  // Rounded down, so that a ratio never reads as its target when it is short of it.
  const times = (Math.floor(ratio * 10) / 10).toFixed(1);
  return [what, shown(original), shown(scaled), shown(ours), times, verdict(`${target}`, ratio >= target)];
}

function ceilingRow(runs, [what, name, field, original, most]: (typeof CEILINGS)[number]) {
  const ours = median(runs.map((results) => figureOf(results, name, field)));
  if (Number.isNaN(ours)) return undefined;
  return [what, shown(original), '', shown(ours), '', verdict(`at most ${most}`, ours <= most)];
}

/** Our figures beside the original's, as a Markdown table. Each is the median of the runs, and so is each ratio. */
export function comparison(runs: object[][]) {
  const head = ['', 'The original', 'Scaled', 'Ours', 'Ratio', 'Target'];
  const rows = [...SPEEDS.map((row) => speedRow(runs, row)), ...CEILINGS.map((row) => ceilingRow(runs, row))];
  const table = [head, ...rows.filter(Boolean)];
  const widths = head.map((_, i) => Math.max(...table.map((row) => row[i].length)));
  const dashes = widths.map((width) => '-'.repeat(width));
  const lines = table.toSpliced(1, 0, dashes).map((row) => row.map((cell, i) => cell.padEnd(widths[i])).join(' | '));
  const paces = Object.entries(CALIBRATION).map(
    ([name, theirs]) =>
      `${name} ${shown(median(runs.map((results) => figureOf(results, 'calibration', name))))} against ${shown(theirs)}`,
  );
  return [
    ...lines.map((line) => `| ${line} |`),
    '',
    `The original was recorded in a separate run, and is scaled by pgbench: ${paces.join(', ')}.`,
  ].join('\n');
}
