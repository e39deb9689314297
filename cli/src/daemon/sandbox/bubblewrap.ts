import { existsSync, mkdirSync, readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { execa } from 'execa';
import { isRoot } from '../../machine/system-users.js';
import type { DaemonSettings } from '../settings.js';
import { temporaryFiles, type Isolation, type Launch, type Spawn } from './isolation.js';

// Claude Code refuses to run unattended as root. Under this uid a run keeps the caller's login and has no capabilities.
const STAND_IN_FOR_ROOT = ['--uid', '1000', '--gid', '1000'];

const NAMESPACES = [
  ['--unshare-user', '--unshare-pid', '--unshare-ipc', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
  isRoot() ? STAND_IN_FOR_ROOT : [],
  ['--ro-bind', '/', '/', '--proc', '/proc', '--dev', '/dev'],
].flat();

// The sockets in these folders lead out of the sandbox: Docker's, D-Bus, tmux, the SSH agent.
const SOCKET_FOLDERS = ['/run', '/var/tmp'];
const SYSTEM_SECRETS = ['/etc/shadow', '/etc/shadow-', '/etc/gshadow', '/etc/gshadow-', '/etc/ssl/private'];
const PACKAGE_CACHES = ['.cache', '.npm', '.cargo/registry', '.m2/repository', '.gradle/caches', 'go/pkg/mod'];

type Access = 'read' | 'write' | 'hide';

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

  constructor(
    private readonly bwrap: string,
    private readonly settings: DaemonSettings,
  ) {
    this.workspacesRoot = settings.workspacesRoot;
  }

  prepare(launch: Launch): Spawn {
    const variables = Object.entries({ ...launch.env, ...temporaryFiles('/tmp'), PWD: launch.workdir });
    const options = [
      NAMESPACES,
      ['--bind', launch.tmp, '/tmp'],
      mountsFor(this.accessFor(launch)),
      ['--chdir', launch.workdir, '--clearenv'],
      variables.flatMap(([name, value]) => ['--setenv', name, value]),
    ].flat();
    // Through a pipe: as arguments the token would be visible to all, and as bubblewrap's own environment
    // an agent's variables could change what it does before the sandbox exists.
    const extraInput = Buffer.from(options.map((option) => `${option}\0`).join(''));
    return {
      file: this.bwrap,
      args: ['--args', '3', '--', launch.tool.executable, ...launch.args],
      env: {},
      extraInput,
    };
  }

  /** Where two entries name one path, the later wins. */
  private accessFor({ tool, env, root }: Launch): [Access, string][] {
    const { packageRoot, hidden, writable, readable } = this.settings;
    const home = homedir();
    const state = tool.provider.state(home, process.env);
    for (const folder of state.folders) mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const file of state.files) if (!existsSync(file)) writeFileSync(file, '{}\n', { mode: 0o600 });

    const programs = [packageRoot, dirname(tool.executable), ...(env.PATH?.split(delimiter) ?? [])];
    const otherRuns = readdirSync(home).filter((name) => name.startsWith('multica_workspaces'));
    const all = (access: Access, paths: string[]): [Access, string][] => paths.map((path) => [access, path]);
    return [
      // These are in the read-only root already, unless they lie under a folder that is replaced.
      ...all('read', [home, '/etc/resolv.conf', ...programs, ...readable].filter(isInReplacedFolder)),
      ...all('write', [
        ...PACKAGE_CACHES.map((cache) => join(home, cache)),
        ...state.folders,
        ...state.files,
        ...writable,
        root,
      ]),
      ...all('read', state.readOnly),
      ...all('hide', [
        ...SOCKET_FOLDERS,
        ...SYSTEM_SECRETS,
        ...hidden,
        this.workspacesRoot,
        ...otherRuns.map((name) => join(home, name)),
      ]),
    ];
  }
}

const isInReplacedFolder = (path: string): boolean =>
  isAbsolute(path) &&
  existsSync(path) &&
  ['/tmp', ...SOCKET_FOLDERS].some((folder) => realpathSync(path).startsWith(`${folder}/`));

/** Parents are mounted before what is inside them, so the most specific entry decides. */
function mountsFor(entries: [Access, string][]): string[] {
  const byPath = new Map(
    entries.filter(([, path]) => existsSync(path)).map(([access, path]) => [realpathSync(path), access]),
  );
  return [...byPath]
    .sort(([a], [b]) => a.length - b.length)
    .flatMap(([path, access]) => {
      if (access !== 'hide') return [access === 'write' ? '--bind' : '--ro-bind', path, path];
      return statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
    });
}
