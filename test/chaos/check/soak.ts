// Watches memory and the two tables that churn, and judges whether they level off.
import { execa } from 'execa';
import type { Stack } from '../stack/stack.js';

const SAMPLES = 80;
const SAMPLES_PER_LINE = 4;
const TABLES = { outbox: 'outbox', queue: 'agent_task_queue' };

async function sample({ services, postgres }: Stack) {
  const figures: Record<string, number> = {};
  for (const { name, pid } of services)
    figures[`${name} MB`] = Math.round(Number((await execa('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024);
  for (const [name, table] of Object.entries(TABLES)) {
    const [{ bytes, rows, dead }] = await postgres.sql(`
      SELECT pg_total_relation_size(relid) AS bytes, (SELECT count(*) FROM ${table}) AS rows, n_dead_tup AS dead
      FROM pg_stat_user_tables WHERE relname = '${table}'`);
    Object.assign(figures, { [`${name} KB`]: bytes / 1024, [`${name} rows`]: +rows, [`${name} dead`]: +dead });
  }
  return { ...figures, 'queue B/row': Math.round((1024 * figures['queue KB']) / Math.max(1, figures['queue rows'])) };
}

/**
 * How much a figure's peak may grow from the middle half of the soak to its last quarter. Peaks are compared, because
 * garbage collection and vacuum make each a sawtooth. What grows steadily from nothing grows by a third. The queue is
 * also the history of runs, so it is judged by its size for each row.
 */
const limitsFor = ({ services }: Stack): [figure: string, factor: number, slack: number][] => [
  ...services.map(({ name }) => [`${name} MB`, 1.05, 0]),
  ['outbox KB', 1.2, 0],
  ['outbox dead', 1.2, 1000],
  ['queue B/row', 1.1, 0],
  ['queue dead', 1.2, 200],
];

/** Returns the function that ends the watch and gives its violations. */
export function watchSoak(stack: Stack, seconds: number, say: (line: string) => void) {
  const samples = [];
  const line = (cells) => say(cells.map((cell) => String(cell).padStart(12)).join(''));
  const record = (figures) => {
    if (samples.push(figures) === 1) line(Object.keys(figures));
    if (samples.length % SAMPLES_PER_LINE === 0) line(Object.values(figures));
  };
  const timer = setInterval(() => void sample(stack).then(record), (1000 * seconds) / SAMPLES);
  return function judge() {
    clearInterval(timer);
    const quarter = samples.length >> 2;
    return limitsFor(stack).flatMap(([figure, factor, slack]) => {
      const peaks = [0, 1, 2, 3].map((n) =>
        Math.max(...samples.slice(n * quarter, (n + 1) * quarter).map((one) => one[figure])),
      );
      say(`${figure}, the peak of each quarter: ${peaks.join(', ')}`);
      const earlier = Math.max(peaks[1], peaks[2]);
      return peaks[3] <= earlier * factor + slack ? [] : `${figure} grew from ${earlier} to ${peaks[3]}`;
    });
  };
}
