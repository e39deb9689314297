import type { Schemas } from '../../api/types.js';
import type { SystemUser } from '../../machine/system-users.js';
import type { Tool } from '../providers/provider.js';

/** What to run for one task, and where. */
export interface Launch {
  tool: Tool;
  args: string[];
  env: Record<string, string>;
  /** The task's own folder, which holds its workdir. */
  root: string;
  workdir: string;
  /** A folder for its temporary files, with a short path. */
  tmp: string;
}

/** A launch as it is really spawned. */
export interface Spawn {
  file: string;
  args: string[];
  env: Record<string, string>;
  /** What the process reads from descriptor 3. */
  extraInput?: Uint8Array;
  user?: SystemUser;
}

/** How runs are kept apart from the machine and from each other. */
export interface Isolation {
  confinement: NonNullable<Schemas['RegisterDto']['confinement']>;
  /** How to get confinement, where there is none. */
  advice?: string;
  workspacesRoot: string;
  prepare(launch: Launch): Promise<Spawn> | Spawn;
}

export const temporaryFiles = (folder: string): Record<string, string> => ({
  TMPDIR: folder,
  TMP: folder,
  TEMP: folder,
});
