import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { isRoot } from '../../machine/system-users.js';
import type { DaemonSettings } from '../settings.js';
import { temporaryFiles, type Isolation, type Launch, type Spawn } from './isolation.js';
import { mountsFor, visiblePath } from './mounts.js';

// Claude Code refuses to run unattended as root. Under this uid a run keeps the caller's login and has no capabilities.
const STAND_IN_FOR_ROOT = '1000';

const NAMESPACES = [
  ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
  isRoot() ? ['--uid', STAND_IN_FOR_ROOT, '--gid', STAND_IN_FOR_ROOT] : [],
  ['--ro-bind', '/', '/', '--proc', '/proc', '--dev', '/dev'],
].flat();

/** Why bubblewrap cannot confine here, if it cannot. It needs unprivileged user namespaces. */
export async function probeBubblewrap(bwrap: string): Promise<string | undefined> {
  const { failed, stderr } = await execa(bwrap, [...NAMESPACES, '--', '/bin/sh', '-c', ':'], { reject: false });
  return failed ? stderr.trim() || 'it failed' : undefined;
}

/**
 * A run sees the machine read-only, less the daemon's credentials, the database and other runs. It writes to its
 * own folder, its CLI's state and package caches. Its processes die with it. The network is not confined.
 */
export class Bubblewrap implements Isolation {
  readonly confinement = 'confined';
  readonly workspacesRoot: string;
  private readonly accounts: string[];

  constructor(
    private readonly bwrap: string,
    private readonly settings: DaemonSettings,
  ) {
    this.workspacesRoot = settings.workspacesRoot;
    this.accounts = isRoot() ? ['--ro-bind', writeAccounts(settings.profile.directory), '/etc/passwd'] : [];
  }

  prepare(launch: Launch): Spawn {
    const PATH = (launch.env.PATH ?? '').split(delimiter).map(visiblePath).join(delimiter);
    const variables = Object.entries({ ...launch.env, ...temporaryFiles('/tmp'), PATH, PWD: launch.cwd });
    const options = [
      NAMESPACES,
      ['--bind', launch.tmp, '/tmp'],
      mountsFor(launch, this.settings),
      this.accounts,
      ['--chdir', launch.cwd, '--clearenv'],
      variables.flatMap(([name, value]) => ['--setenv', name, value]),
    ].flat();
    // Through a pipe: as arguments the token would be visible to all, and as bubblewrap's own environment
    // an agent's variables could change what it does before the sandbox exists.
    const extraInput = Buffer.from(options.map((option) => `${option}\0`).join(''));
    return { file: this.bwrap, args: ['--args', '3', '--', launch.executable, ...launch.args], env: {}, extraInput };
  }
}

/** ssh finds its keys by the uid's account and not by HOME, so root's stand-in needs one with root's home. */
function writeAccounts(folder: string): string {
  const file = join(folder, 'daemon.passwd');
  const standIn = `agent:x:${STAND_IN_FOR_ROOT}:${STAND_IN_FOR_ROOT}::${homedir()}:/bin/sh`;
  writeFileSync(file, `${standIn}\n${readFileSync('/etc/passwd', 'utf8')}`);
  return file;
}
