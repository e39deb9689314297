import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';

/** Whether `path` is `folder` or lies inside it. */
export const isWithin = (folder: string, path: string): boolean =>
  `${path}${sep}`.startsWith(folder.endsWith(sep) ? folder : `${folder}${sep}`);

export const realPathOf = (path: string): string | undefined => (existsSync(path) ? realpathSync(path) : undefined);
