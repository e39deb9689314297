import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '../api/api-error.js';
import { NetworkError } from '../api/http.js';

const MAX_DELAY_MS = 15_000;
/** A proxy's `Retry-After` could be of any length. */
const MAX_ASKED_DELAY_MS = 300_000;

/** Doubles from a quarter of a second, with jitter so that daemons do not all come back at once. */
export const backoffMs = (attempt: number): number =>
  Math.min(250 * 2 ** attempt, MAX_DELAY_MS) * (0.75 + Math.random() / 2);

const isPassing = (error: unknown): boolean =>
  error instanceof NetworkError || (error instanceof ApiError && error.isPassing);

/** Repeats a request until the server accepts or refuses it, or until `giveUp` is signalled. */
export async function persist<T>(
  request: () => Promise<T>,
  giveUp: AbortSignal,
  isWorthRetrying = isPassing,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!isWorthRetrying(error) || giveUp.aborted) throw error;
      const askedMs = error instanceof ApiError ? Math.min(error.retryAfterMs, MAX_ASKED_DELAY_MS) : 0;
      await sleep(Math.max(backoffMs(attempt), askedMs), undefined, { signal: giveUp }).catch(() => {});
    }
  }
}
