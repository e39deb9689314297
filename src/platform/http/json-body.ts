import type { FastifyInstance, FastifyRequest } from 'fastify';
import { invalid, messageOf } from '../errors.js';
import { storable } from '../text.js';
import { largeBodyTurns } from './large-bodies.js';

export const MAX_BODY_BYTES = 16 * 1024 * 1024;
const MAX_DEPTH = 64;
// Parsed, a value as short as `{}` takes this much.
const BYTES_PER_VALUE = 64;
const MAX_VALUES = 250_000;
const SMALL_BYTES = 128 * 1024;

const UNSTORABLE_ESCAPE = /\\u(?:0000|d[89a-f])/i;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, COMMA] = Buffer.from('"\\[]{},');
const utf8 = new TextDecoder();

/** Reads every body as JSON, whatever its content type claims. An empty one is no body. */
export function acceptJsonBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  const awaitTurn = largeBodyTurns(fastify);
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, async (request: FastifyRequest, body: Buffer) => {
    const values = countValues(body);
    const bytes = body.length + values * BYTES_PER_VALUE;
    if (bytes > SMALL_BYTES) await awaitTurn(request, bytes);
    return parseCounted(body);
  });
}

export function parseJson(body: Buffer): unknown {
  countValues(body);
  return parseCounted(body);
}

function parseCounted(body: Buffer): unknown {
  const text = utf8.decode(body);
  if (text.trim() === '') return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return UNSTORABLE_ESCAPE.test(text) ? withStorableText(value) : value;
  } catch (error) {
    // V8's message may quote the body, which can hold secrets, so only the position is passed on.
    throw invalid(`The body is not valid JSON${/ at position \d+/.exec(messageOf(error))?.[0] ?? ''}.`);
  }
}

/** Refuses a body that is too deep or too finely divided, before anything is built from it. An empty list or object counts twice. */
function countValues(body: Buffer): number {
  let [depth, values] = [0, 1];
  for (let i = 0; i < body.length && values <= MAX_VALUES; i++) {
    const code = body[i];
    if (code === QUOTE) i = endOfString(body, i);
    else if (code === COMMA) values++;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > MAX_DEPTH) throw invalid(`The body is nested more than ${MAX_DEPTH} deep.`);
      values++;
    }
  }
  if (values > MAX_VALUES) throw invalid(`The body holds more than ${MAX_VALUES.toLocaleString('en')} values.`);
  return values;
}

function endOfString(body: Buffer, start: number): number {
  for (let quote = body.indexOf(QUOTE!, start + 1); quote !== -1; quote = body.indexOf(QUOTE!, quote + 1)) {
    let backslashes = 0;
    while (body[quote - backslashes - 1] === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return body.length;
}

export function withStorableText(value: unknown): unknown {
  if (typeof value === 'string') return storable(value);
  if (Array.isArray(value)) return value.map(withStorableText);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [storable(key), withStorableText(item)]));
}
