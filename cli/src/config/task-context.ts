import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../errors.js';

/** Marks a directory, and all below it, as a task's. */
export const TASK_MARKER = { path: '.multica/daemon_task_context.json', managedBy: 'multica-daemon-task' };

/** Inside a task the CLI acts as the agent, and never falls back to the user's own login. */
export const isInTask = (): boolean => Boolean(process.env.MULTICA_DAEMON_PORT) || isSurelyInTask();

/** A person's own shell may set the daemon's port, so that alone does not count. */
const isSurelyInTask = (): boolean =>
  Boolean(process.env.MULTICA_AGENT_ID || process.env.MULTICA_TASK_ID) || isUnderMarker(process.cwd());

export function refuseInTask(command: string): void {
  if (isSurelyInTask())
    throw new UserError(`\`multica ${command}\` is for people, and cannot be used inside an agent's run.`);
}

function isUnderMarker(directory: string): boolean {
  const marker = join(directory, TASK_MARKER.path);
  if (existsSync(marker) && readFileSync(marker, 'utf8').includes(TASK_MARKER.managedBy)) return true;
  return dirname(directory) !== directory && isUnderMarker(dirname(directory));
}
