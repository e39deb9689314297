import { join, resolve } from 'node:path';
import { stateRoot } from '../config/profile.js';

/** Where root's clusters go when the postgres user cannot reach the data folder, as under root's home. */
export const ROOTS_CLUSTERS = '/var/lib/multica';

export const dataDirFrom = (flag: string | undefined, remembered?: string): string =>
  resolve(flag || process.env.MULTICA_DATA_DIR || remembered || join(stateRoot(), 'server'));
