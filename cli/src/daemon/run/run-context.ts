import type { Api } from '../../api/api.js';
import type { Connection } from '../../config/connection.js';
import type { Say } from '../../machine/system-packages.js';
import type { Isolation } from '../sandbox/isolation.js';
import type { DaemonSettings } from '../settings.js';
import type { Spool } from '../spool.js';

/** What all of a daemon's runs share. */
export interface RunContext {
  api: Api;
  /** As the user configured it, without the headers that mark a daemon. */
  connection: Connection;
  userId: string;
  daemonId: string;
  /** Where the daemon listens on loopback. */
  port: number;
  settings: DaemonSettings;
  isolation: Isolation;
  spool: Spool;
  say: Say;
}
