import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { stateRoot } from '../config/profile.js';
import { remembered } from './remembered.js';

/** What servers know this machine by, in every profile. */
export function daemonIdOfThisMachine(): string {
  if (process.env.MULTICA_DAEMON_ID) return process.env.MULTICA_DAEMON_ID;
  mkdirSync(stateRoot(), { recursive: true, mode: 0o700 });
  return remembered(stateRoot(), 'daemon.id', randomUUID);
}
