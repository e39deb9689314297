import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { basename, isAbsolute, relative, sep } from 'node:path';
import { Flags } from '@oclif/core';
import type { Upload } from '../api/transfer.js';
import { codeOf, messageOf, UserError } from '../errors.js';

const MIB = 1024 * 1024;

export const externalFileFlag = Flags.boolean({ description: 'Allow a file outside the current directory' });

export function isUnderHere(absolute: string): boolean {
  const fromHere = relative(realpathSync('.'), absolute);
  return fromHere.split(sep)[0] !== '..' && !isAbsolute(fromHere);
}

export const tooLarge = (source: string, limitMib: number): UserError =>
  new UserError(`${source} is larger than the limit of ${limitMib} MiB.`);

/** Runs `read` on a file that the user named, turning what can go wrong into an error that names it. */
export function withFile<T>(path: string, mayBeExternal: boolean, read: () => T): T {
  try {
    // A pipe such as /dev/fd/63 has no real path, so it is resolved only where the rule applies.
    if (!mayBeExternal && !isUnderHere(realpathSync(path)))
      throw new UserError(`${path} is outside the current directory. Move it here, or pass --allow-external-file.`);
    return read();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      codeOf(error) === 'ENOENT' ? `There is no file ${path}.` : `Cannot read ${path}: ${messageOf(error)}`,
    );
  }
}

export function fileToUpload(path: string, mayBeExternal: boolean): Upload {
  return withFile(path, mayBeExternal, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new UserError(`${path} is not a file.`);
    if (stats.size > 100 * MIB) throw tooLarge(path, 100);
    accessSync(path, constants.R_OK);
    return { path, name: basename(path), size: stats.size };
  });
}
