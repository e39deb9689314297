import type { FastifyInstance } from 'fastify';
import { invalid, messageOf } from '../errors.js';
import { storable } from '../text.js';

export const MAX_BODY_BYTES = 16 * 1024 * 1024;
const MAX_DEPTH = 64;

const UNSTORABLE_ESCAPE = /\\u(?:0000|d[89a-f])/i;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');
const utf8 = new TextDecoder();

/** Reads every body as JSON, whatever its content type claims. An empty one is no body. */
export function acceptJsonBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: unknown, body: Buffer) => parseJson(body));
}

export function parseJson(body: Buffer): unknown {
  const text = utf8.decode(body);
  if (text.trim() === '') return undefined;
  if (isTooDeep(text)) throw invalid(`The body is nested more than ${MAX_DEPTH} deep.`);
  try {
    const value: unknown = JSON.parse(text);
    return UNSTORABLE_ESCAPE.test(text) ? withStorableText(value) : value;
  } catch (error) {
    // V8's message may quote the body, which can hold secrets, so only the position is passed on.
    throw invalid(`The body is not valid JSON${/ at position \d+/.exec(messageOf(error))?.[0] ?? ''}.`);
  }
}

/** Checked on the text, so that a hostile body is refused before anything is built from it. */
function isTooDeep(text: string): boolean {
  let depth = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) i = endOfString(text, i);
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > MAX_DEPTH) return true;
  }
  return false;
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(quote - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}

export function withStorableText(value: unknown): unknown {
  if (typeof value === 'string') return storable(value);
  if (Array.isArray(value)) return value.map(withStorableText);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [storable(key), withStorableText(item)]));
}
