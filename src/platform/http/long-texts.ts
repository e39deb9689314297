// A list can hold thousands of texts of 1 MiB. It is read with only the start of each long one, and the rest is
// fetched a little at a time while the answer is sent, so that its size does not decide the server's memory.
import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { Allowance } from '../allowance.js';
import { isPresent, isRecord, withinBytes } from '../collections.js';
import { raw, type Sql } from '../database/sql.js';

export const LONG_BYTES = 8192;
const PART_BYTES = 1024 * 1024;
export const PAGE_ITEMS = 500;
const REST = Symbol('rest');
const reading = new Allowance(8 * PART_BYTES);

interface Rest {
  bytes: number;
  /** The fields that replace the item's, or nothing if it has been deleted since. */
  read: () => Promise<object | undefined>;
}

/** SQL for a text, or for its start if it is long. The start is more than any summary shows. */
export const startOf = (column: string): Sql =>
  raw(`CASE WHEN octet_length(${column}) > ${LONG_BYTES} THEN left(${column}, 256) ELSE ${column} END`);

/** SQL for the size of a text that `startOf` cuts, and otherwise 0. */
export const cutBytesOf = (column: string): Sql =>
  raw(`CASE WHEN octet_length(${column}) > ${LONG_BYTES} THEN octet_length(${column}) ELSE 0 END`);

/** Notes how to complete an item that was cut. The note survives a copy, and `inFull` acts on it. */
export const withRest = <T extends object>(item: T, bytes: number, read: () => Promise<Partial<T> | undefined>): T =>
  bytes > 0 ? Object.assign(item, { [REST]: { bytes, read } }) : item;

const restOf = (item: unknown): Rest | undefined => (item as { [REST]?: Rest } | null)?.[REST];

export async function completed<T extends object>(item: T): Promise<T | undefined> {
  const rest = restOf(item);
  if (!rest) return item;
  const fields = await rest.read();
  return fields && { ...item, ...fields, [REST]: undefined };
}

/** The first of these items, complete: as many as may be in memory together, and at least one. */
export async function firstPart<T extends object>(items: T[]): Promise<{ part: T[]; taken: number }> {
  const first = withinBytes(items, PART_BYTES, (item) => restOf(item)?.bytes ?? 0);
  return { part: (await Promise.all(first.map(completed))).filter(isPresent), taken: first.length };
}

const hasCutItem = (value: unknown): value is object[] => Array.isArray(value) && value.some(restOf);

/** For a controller that answers with such a list, or with an object that holds one. The JSON is the same either way. */
export function inFull<Answer extends object>(answer: Answer): Answer {
  if (!(Array.isArray(answer) ? hasCutItem(answer) : Object.values(answer).some(hasCutItem))) return answer;
  return streamed(jsonOf(answer)) as Answer;
}

/** As `inFull`, for a list with no limit. Each page is read when the client has taken the one before. */
export async function inPages<T extends object>(pages: AsyncGenerator<T[], void>): Promise<T[]> {
  const [first, second] = [await pages.next(), await pages.next()];
  if (first.done || second.done) return inFull(first.value ?? []);
  async function* all(read: T[][]): AsyncGenerator<T[]> {
    yield* read.splice(0);
    yield* pages;
  }
  return streamed(listJson(all([first.value, second.value]))) as T[];
}

const streamed = (json: AsyncIterable<string | Buffer>): object =>
  new StreamableFile(Readable.from(json, { objectMode: false }), { type: 'application/json; charset=utf-8' });

async function* jsonOf(value: unknown): AsyncGenerator<string | Buffer, void, void> {
  if (hasCutItem(value)) return yield* listJson([value]);
  if (!isRecord(value) || !Object.values(value).some(hasCutItem)) return yield JSON.stringify(value);
  let separator = '{';
  for (const [key, field] of Object.entries(value)) {
    if (field === undefined) continue;
    yield `${separator}${JSON.stringify(key)}:`;
    yield* jsonOf(field);
    separator = ',';
  }
  yield '}';
}

async function* listJson(pages: AsyncIterable<object[]> | object[][]): AsyncGenerator<string | Buffer, void, void> {
  let separator = '';
  yield '[';
  for await (let left of pages) {
    while (left.length > 0) {
      const giveBack = await reading.take(Math.max(PART_BYTES, restOf(left[0])?.bytes ?? 0));
      const { bytes, taken } = await partJson(left).finally(giveBack);
      left = left.slice(taken);
      if (bytes.length === 0) continue;
      yield separator;
      yield bytes;
      separator = ',';
    }
  }
  yield ']';
}

/** As bytes, which are outside the heap while a slow client takes them. */
async function partJson(items: object[]): Promise<{ bytes: Buffer; taken: number }> {
  const { part, taken } = await firstPart(items);
  return { bytes: Buffer.from(JSON.stringify(part)).subarray(1, -1), taken };
}
