// Starts and stops a daemon in another process.
import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Profile } from '../config/profile.js';
import { UserError } from '../errors.js';
import { installation } from '../installation.js';
import { daemonFile, healthOf } from './health.js';
import { daemonArguments, type DaemonFlags } from './settings.js';

const START_PATIENCE_MS = 60_000;
const STOP_PATIENCE_MS = 15_000;
const LOOK_AGAIN_MS = 50;

/** Waits until it is taking tasks, and gives the news. */
export async function startInBackground(flags: DaemonFlags, profile: Profile): Promise<string> {
  const running = await healthOf(profile);
  if (running) throw new UserError(`A daemon is already running as process ${running.pid}.`);
  mkdirSync(profile.directory, { recursive: true, mode: 0o700 });
  const errors = openSync(daemonFile(profile, 'err.log'), 'w', 0o600);
  const args = [join(installation.root, 'cli/bin/multica'), ...daemonArguments(flags, profile), '--quiet'];
  const child = spawn(process.execPath, args, { cwd: homedir(), detached: true, stdio: ['ignore', errors, errors] });
  closeSync(errors);
  child.unref();

  for (const deadline = Date.now() + START_PATIENCE_MS; Date.now() < deadline; await sleep(LOOK_AGAIN_MS)) {
    if (child.exitCode !== null || child.signalCode) {
      const problem = readFileSync(daemonFile(profile, 'err.log'), 'utf8').trim();
      throw new UserError(
        problem || 'The daemon ended at once. See `multica daemon logs`.',
        child.exitCode || undefined,
      );
    }
    const health = await healthOf(profile);
    if (health?.status === 'running' && health.pid === child.pid)
      return `The daemon is running as process ${health.pid}, with ${health.agents.join(', ') || 'runtime profiles'}.`;
  }
  throw new UserError(`The daemon, process ${child.pid}, is still starting. See why with \`multica daemon logs\`.`);
}

/** Gives the news. */
export async function stopInBackground(profile: Profile): Promise<string> {
  const health = await healthOf(profile);
  if (!health) return 'The daemon is not running.';
  if (health.launched_by === 'up')
    throw new UserError(`This daemon is part of \`multica up\`, process ${health.pid}. Stop that instead.`);
  process.kill(health.pid, 'SIGTERM');
  for (const deadline = Date.now() + STOP_PATIENCE_MS; Date.now() < deadline; await sleep(LOOK_AGAIN_MS))
    if ((await healthOf(profile))?.pid !== health.pid) return 'The daemon has stopped.';
  throw new UserError(`The daemon, process ${health.pid}, is still stopping. See \`multica daemon logs\`.`);
}
