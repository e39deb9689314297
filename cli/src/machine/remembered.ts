import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Reads a private one-line file, writing it first if it is not there. */
export function remembered(folder: string, name: string, create: () => string): string {
  const path = join(folder, name);
  if (!existsSync(path)) writeFileSync(path, `${create()}\n`, { mode: 0o600, flush: true });
  return readFileSync(path, 'utf8').trim();
}
