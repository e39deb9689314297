export type Problem =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'gone'
  | 'too_large'
  | 'unsupported'
  | 'unprocessable'
  | 'too_many'
  | 'upstream'
  | 'unavailable';

/** A request that cannot be granted. The message is for the caller; `details` are further fields of the answer. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

const refusal =
  (problem: Problem) =>
  (message: string, details?: Record<string, unknown>): Refusal =>
    new Refusal(problem, message, details);

export const invalid = refusal('invalid');
export const unauthenticated = refusal('unauthenticated');
export const forbidden = refusal('forbidden');
export const conflict = refusal('conflict');
export const gone = refusal('gone');
export const tooLarge = refusal('too_large');
export const unprocessable = refusal('unprocessable');

/** Daemons match the words "task not found" and "runtime not found", so the wording is fixed. */
export const notFound = (thing: string): Refusal => new Refusal('not_found', `${thing} not found`);

export function found<T>(value: T | null | undefined, thing: string): T {
  if (value === null || value === undefined) throw notFound(thing);
  return value;
}

/** Something that the operator must put right before the server can run. The message says what to do. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

export const messageOf = (error: unknown): string =>
  error instanceof AggregateError ? messageOf(error.errors[0]) : error instanceof Error ? error.message : String(error);
