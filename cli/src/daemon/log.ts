import { appendFileSync, existsSync, renameSync, statSync } from 'node:fs';
import { daemonFile } from './health.js';
import type { DaemonSettings } from './settings.js';

/** Adds a line to `daemon.log`. A full one becomes `daemon.log.1`, and so on down. */
export function writeLog({ profile, log }: DaemonSettings, line: string): void {
  const nth = (n: number): string => daemonFile(profile, 'log') + (n > 0 ? `.${n}` : '');
  try {
    if ((statSync(nth(0), { throwIfNoEntry: false })?.size ?? 0) >= log.maxBytes)
      for (let n = log.backups; n > 0; n--) if (existsSync(nth(n - 1))) renameSync(nth(n - 1), nth(n));
    appendFileSync(nth(0), `${new Date().toISOString()} ${line}\n`, { mode: 0o600 });
  } catch {
    // A full disk must not end the runs.
  }
}
