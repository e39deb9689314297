// `npm run bench:text [name]`: times each reader of users' and agents' text on awkward text, at a tenth of the largest
// size that it meets and at the largest. Linear is a ratio of about 10, and quadratic of about 100.
import { table } from '../../cli/src/views/table.js';
import { READERS, type Reader } from './lib/text-readers.js';

const MOST_RATIO = 35;
/** Below this, a ratio is mostly noise. */
const LEAST_MS = 50;
/** If a tenth takes this long, the whole is not tried. */
const HOPELESS_MS = 1000;

/** What troubles one reader or another. Each is repeated to the size. */
const AWKWARD = ['a', ' ', '\n', 'a ', '"', '\\', '-', '1', '😀', '\u0301\u0316'];

/** CPU time, which a busy machine changes little. The least of a few runs. */
async function msOf({ prepare = (text) => text, read }: Reader, piece: string, bytes: number, inARow = 1) {
  const [start, unit, end] = piece.includes('…') ? piece.split('…') : ['', piece, '!'];
  const count = Math.floor((bytes - Buffer.byteLength(start + end)) / Buffer.byteLength(unit));
  const input = prepare(Buffer.from(start + unit.repeat(count) + end).toString());
  let [least, total] = [Infinity, 0];
  for (let run = 0; run < 3 && total < 150; run++) {
    const before = process.cpuUsage();
    for (let i = 0; i < inARow; i++) await read(input);
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000);
    total += (user + system) / 1000;
  }
  return least;
}

const rows = [];
for (const [name, reader] of Object.entries(READERS).filter(([one]) => one.includes(process.argv[2] ?? ''))) {
  const results = [];
  for (const piece of reader.only ?? [...AWKWARD, ...(reader.also ?? [])]) {
    let tenth = await msOf(reader, piece, reader.bytes / 10);
    const whole = tenth > HOPELESS_MS ? Infinity : await msOf(reader, piece, reader.bytes);
    // One short run may leave its garbage for later, where ten in a row pay for theirs as the long one does.
    if (whole >= LEAST_MS && whole < Infinity) tenth = (await msOf(reader, piece, reader.bytes / 10, 10)) / 10;
    results.push({ piece, tenth, whole, ratio: whole < LEAST_MS ? 0 : whole / tenth });
  }
  const [slowest] = results.toSorted((a, b) => b.whole - a.whole);
  const [steepest] = results.toSorted((a, b) => b.ratio - a.ratio);
  rows.push({ name, ...reader, ...slowest, steepest, texts: results.length });
  if (steepest.ratio <= MOST_RATIO) continue;
  console.error(`${name} is not linear on ${JSON.stringify(steepest.piece)}.`);
  process.exitCode = 1;
}

console.log(
  table(rows, {
    Reader: (row) => row.name,
    KiB: (row) => Math.round(row.bytes / 1024),
    Texts: (row) => row.texts,
    'Slowest text': (row) => JSON.stringify(row.piece).slice(0, 30),
    'A tenth, ms': (row) => row.tenth.toFixed(1),
    'Whole, ms': (row) => row.whole.toFixed(1),
    Ratio: (row) => (row.whole / row.tenth).toFixed(1),
    'Highest ratio': (row) => (row.steepest.ratio ? row.steepest.ratio.toFixed(1) : '-'),
  }),
);
