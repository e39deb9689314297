import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { codeOf, UserError } from '../errors.js';

/** Makes this process the only holder of `path`. Returns the function that lets it go. */
export function holdPidFile(path: string, holder: string): () => void {
  for (;;) {
    try {
      writeFileSync(path, `${process.pid}\n`, { flag: 'wx' });
      return () => rmSync(path, { force: true });
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const pid = Number.parseInt(readFileSync(path, 'utf8'), 10);
    const isFromThisBoot = statSync(path).mtimeMs > Date.now() - uptime() * 1000;
    if (isFromThisBoot && pid !== process.pid && isAlive(pid)) {
      throw new UserError(
        `${holder} is already running as process ${pid}: stop it first, or delete ${path} if that is another program.`,
      );
    }
    rmSync(path, { force: true });
  }
}

export function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
