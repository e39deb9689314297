import type { Schemas } from '../../api/types.js';
import type { SystemUser } from '../../machine/system-users.js';
import type { Provider } from '../providers/provider.js';

/** What one task's processes may reach, and start with. */
export interface Bounds {
  env: Record<string, string>;
  cwd: string;
  /** A folder for its temporary files, with a short path. */
  tmp: string;
  /** The folders that were made for it. */
  own: string[];
  /** Other folders that it may change, or only read. Each must be a path with no link in it. */
  writable: string[];
  readable: string[];
}

export interface Launch extends Bounds {
  executable: string;
  args: string[];
  /** For an agent CLI: its kind, and where this workdir's conversations are kept. */
  agent?: { provider: Provider; sessionsDir: string };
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
