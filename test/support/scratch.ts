import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Tests run from the root of the checkout. */
export const ROOT = resolve('.');
export const MULTICA = join(ROOT, 'cli/bin/multica');

/** Outside the checkout, because Claude Code reads the CLAUDE.md of every folder above its own. */
export const scratchDir = (label: string) => realpathSync(mkdtempSync(join(tmpdir(), `multica-${label}-`)));

export const removeDir = (path: string) => rmSync(path, { recursive: true, force: true });

/** Repeats `check` until it stops throwing. For what happens in another process and gives no signal. */
export async function eventually<T>(check: () => T | Promise<T>, timeoutMs = 30_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(25);
    }
  }
}
