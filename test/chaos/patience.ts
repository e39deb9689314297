import { setTimeout as sleep } from 'node:timers/promises';

/** Longer than the slowest recovery that the product promises: a lost claim is delivered again after 90 seconds. */
export const PATIENCE_MS = 180_000;

/** Waits for `condition`, and says whether it came in time. */
export async function comes(condition: () => unknown, patienceMs = PATIENCE_MS) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(50))
    if (await condition()) return true;
  return false;
}
