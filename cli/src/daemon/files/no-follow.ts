// A run can leave links in its folders, and the daemon works there unconfined. These never follow one.
import { closeSync, constants, fstatSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../../errors.js';

const { O_RDONLY, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK } = constants;
const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** Something that the daemon did not put there is in the way. */
export const isObstacle = (error: unknown): boolean =>
  ['ELOOP', 'ENOTDIR', 'EISDIR', 'EEXIST', 'ENXIO', 'EACCES'].includes(codeOf(error) ?? '');

/**
 * Calls `use` with a path for `relative` whose folders are all real ones under `base`. The last part is for `use`
 * to treat with care. With `onCreate`, missing folders are made.
 */
export function inFolder<T>(
  base: string,
  relative: string,
  use: (path: string) => T,
  onCreate?: (folder: string) => void,
): T {
  const parts = relative.split('/');
  if (parts.some((part) => ['', '.', '..'].includes(part))) throw new Error(`"${relative}" is not a path in a folder.`);
  const held: number[] = [];
  const enter = (folder: string): string => {
    const descriptor = openSync(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    held.push(descriptor);
    // This names the folder that was opened, even if a link takes its place a moment later.
    return process.platform === 'linux' ? `/proc/self/fd/${descriptor}` : folder;
  };
  try {
    let folder = enter(base);
    for (const [i, part] of parts.slice(0, -1).entries()) {
      if (onCreate && makeFolder(join(folder, part))) onCreate(parts.slice(0, i + 1).join('/'));
      folder = enter(join(folder, part));
    }
    return use(join(folder, parts.at(-1)!));
  } finally {
    held.forEach((descriptor) => closeSync(descriptor));
  }
}

/** Opens an ordinary file, and gives `use` its descriptor and its bytes. */
export function withFile<T>(path: string, flags: number, use: (descriptor: number, bytes: Buffer) => T): T {
  // Without O_NONBLOCK, a named pipe would hold up the whole daemon.
  const descriptor = openSync(path, flags | O_NOFOLLOW | O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
      throw Object.assign(new Error('It is not an ordinary file of a usual size.'), { code: 'ENXIO' });
    return use(descriptor, readFileSync(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

function makeFolder(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}
