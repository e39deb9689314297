import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { UserError } from '../../errors.js';
import { canAccess, ensureSystemUser, isRoot } from '../../machine/system-users.js';
import type { DaemonSettings } from '../settings.js';
import { temporaryFiles, type Isolation, type Launch, type Spawn } from './isolation.js';

const AGENT_USER = 'multica-agent';
const AGENT_HOME = `/var/lib/${AGENT_USER}`;
// Not in that user's home, so that a run cannot swap a folder for a link before root writes to it.
const AGENT_WORKSPACES = `/var/lib/${AGENT_USER}-workspaces`;

type Policy = Pick<Isolation, 'confinement' | 'advice'>;

/** Runs agents as the daemon's own user or, for root, as a user that exists for this alone. */
export async function unconfined(policy: Policy, { workspacesRoot, packageRoot }: DaemonSettings): Promise<Isolation> {
  if (!isRoot()) return { ...policy, workspacesRoot, prepare: plainSpawn };

  const user = await ensureSystemUser(AGENT_USER, AGENT_HOME);
  mkdirSync(AGENT_WORKSPACES, { recursive: true, mode: 0o711 });
  return {
    ...policy,
    workspacesRoot: AGENT_WORKSPACES,
    async prepare(launch) {
      for (const program of [launch.executable, join(packageRoot, 'cli', 'bin', 'multica')]) {
        if (await canAccess(user, program, '-x')) continue;
        throw new UserError(
          `Unconfined, root's agents run as ${AGENT_USER}, who cannot reach ${program}: install it elsewhere, or start the daemon as an ordinary user.`,
        );
      }
      // These options follow no link.
      await execa('chown', ['-hRP', `${user.uid}:${user.gid}`, ...launch.own, launch.tmp]);
      const spawn = plainSpawn(launch);
      return { ...spawn, user, env: { ...spawn.env, HOME: AGENT_HOME, USER: AGENT_USER, LOGNAME: AGENT_USER } };
    },
  };
}

const plainSpawn = ({ executable, args, env, tmp, cwd }: Launch): Spawn => ({
  file: executable,
  args,
  env: { ...env, ...temporaryFiles(tmp), PWD: cwd },
});
