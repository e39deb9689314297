import { UserError } from '../errors.js';
import { readRaw } from './text-input.js';

export type JsonObject = Record<string, unknown>;

const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Nothing if the text is not JSON. The parser's message is dropped, since it quotes input that may hold secrets. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function jsonFrom(name: string, text: string): unknown {
  const value = tryJson(text);
  if (value !== undefined) return value;
  throw new UserError(
    `--${name} is not valid JSON. Use double quotes, and no comments, code fence or comma at the end of a list.`,
  );
}

export function objectFrom(name: string, text: string | undefined): JsonObject | undefined {
  if (text === undefined) return undefined;
  const value = jsonFrom(name, text);
  if (!isObject(value)) throw new UserError(`--${name} must be a JSON object, such as {"key": "value"}.`);
  return value;
}

export function stringsFrom(name: string, text: string | undefined): string[] | undefined {
  if (text === undefined) return undefined;
  const value = jsonFrom(name, text);
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value;
  throw new UserError(`--${name} must be a JSON array of strings, such as ["--verbose"].`);
}

/** The object given inline, on standard input or in a file. */
export const readObject = async (flags: JsonObject, name: string): Promise<JsonObject | undefined> =>
  objectFrom(name, await readRaw(flags, name));
