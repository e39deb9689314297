import { UserError } from '../../errors.js';
import { holdPidFile } from '../../machine/pid-file.js';

const heldHere = new Set<string>();

/** Takes a lock that dies with this process, and gives the function that lets it go. `undefined` if it is taken. */
export function tryLock(path: string): (() => void) | undefined {
  if (heldHere.has(path)) return undefined;
  try {
    const release = holdPidFile(path, 'A daemon');
    heldHere.add(path);
    return () => {
      heldHere.delete(path);
      release();
    };
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
