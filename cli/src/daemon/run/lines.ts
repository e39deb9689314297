import { Transform } from 'node:stream';

export const MAX_LINE_MIB = 16;
const NEWLINE = 0x0a;

export interface LineListener {
  onLine(): void;
  onTooLong(): void;
}

/** Splits bytes into lines. One that passes the limit is dropped as it arrives, so it is never held whole. */
export function boundedLines(listener: LineListener, maxBytes = MAX_LINE_MIB * 1024 * 1024): Transform {
  let parts: Buffer[] = [];
  let size = 0;
  const collect = (part: Buffer): void => {
    size += part.length;
    if (size <= maxBytes) parts.push(part);
    else parts = [];
  };
  const endLine = (lines: Transform): void => {
    listener.onLine();
    if (size > maxBytes) listener.onTooLong();
    else if (size > 0) lines.push(Buffer.concat(parts).toString());
    [parts, size] = [[], 0];
  };
  return new Transform({
    readableObjectMode: true,
    readableHighWaterMark: 1,
    transform(chunk: Buffer, _encoding, done) {
      let start = 0;
      for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
        collect(chunk.subarray(start, end));
        endLine(this);
      }
      collect(chunk.subarray(start));
      done();
    },
    flush(done) {
      endLine(this);
      done();
    },
  });
}
