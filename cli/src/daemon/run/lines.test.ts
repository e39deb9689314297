import { Readable } from 'node:stream';
import { expect, it } from '@jest/globals';
import { boundedLines } from './lines.js';

it('gives whole lines however the bytes arrive, and drops only one that is too long', async () => {
  let dropped = 0;
  const bytes = [...Buffer.from(`é😀\n\n${'x'.repeat(11)}\n${'y'.repeat(10)}\nlast`)].map((byte) => Buffer.of(byte));
  const lines = Readable.from(bytes).pipe(boundedLines({ onLine() {}, onTooLong: () => dropped++ }, 10));
  expect([await lines.toArray(), dropped]).toEqual([['é😀', 'y'.repeat(10), 'last'], 1]);
});
