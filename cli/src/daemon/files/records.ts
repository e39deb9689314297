// The daemon's own JSON files, in folders that no confined run can reach.
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { codeOf } from '../../errors.js';

/** `undefined` if it is missing, or was cut short by a power cut. */
export function readRecord<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) as T;
  } catch (error) {
    if (error instanceof SyntaxError || codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** A reader sees the old record or the new one, whenever the daemon dies. */
export function writeRecord(path: string, value: unknown, { flush = false } = {}): void {
  writeFileSync(`${path}.draft`, JSON.stringify(value), { mode: 0o600, flush });
  renameSync(`${path}.draft`, path);
}

/** The names of the real folders in one, in order. */
export function foldersIn(path: string): string[] {
  try {
    const entries = readdirSync(path, { withFileTypes: true });
    return entries.flatMap((entry) => (entry.isDirectory() ? [entry.name] : [])).sort();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES'].includes(codeOf(error) ?? '')) return [];
    throw error;
  }
}
