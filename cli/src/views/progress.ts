import { oneLine } from './table.js';

const QUIET_MS = 500;
const REDRAW_MS = 100;

const mib = (bytes: number): string => (bytes / 2 ** 20).toFixed(1);

/** Passes bytes on. At a terminal, a transfer that lasts shows how far it is, on a line that is erased at the end. */
export async function* withProgress(
  chunks: AsyncIterable<Buffer>,
  name: string,
  total: number,
): AsyncGenerator<Buffer> {
  let [done, nextDraw, drawn] = [0, performance.now() + QUIET_MS, false];
  try {
    for await (const chunk of chunks) {
      yield chunk;
      done += chunk.length;
      if (!process.stderr.isTTY || performance.now() < nextDraw) continue;
      process.stderr.write(`\r${oneLine(name, 40)}  ${mib(done)} of ${mib(total)} MiB\x1b[K`);
      [nextDraw, drawn] = [performance.now() + REDRAW_MS, true];
    }
  } finally {
    if (drawn) process.stderr.write('\r\x1b[K');
  }
}
