import { appendFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { daemonFile } from './health.js';
import type { DaemonSettings } from './settings.js';

const DAY_MS = 86_400_000;

/** Adds a line to `daemon.log`. A full one becomes `daemon.log.1`, and so on down, and those too old are dropped. */
export function writeLog({ profile, log }: DaemonSettings, line: string): void {
  const nth = (n: number): string => daemonFile(profile, 'log') + (n > 0 ? `.${n}` : '');
  try {
    if ((statSync(nth(0), { throwIfNoEntry: false })?.size ?? 0) >= log.maxBytes) {
      for (let n = log.backups; n > 0; n--) {
        if (!existsSync(nth(n - 1))) continue;
        renameSync(nth(n - 1), nth(n));
        if (Date.now() - statSync(nth(n)).mtimeMs > log.days * DAY_MS) rmSync(nth(n));
      }
    }
    appendFileSync(nth(0), `${new Date().toISOString()} ${line}\n`, { mode: 0o600 });
  } catch {
    // A full disk must not end the runs.
  }
}
