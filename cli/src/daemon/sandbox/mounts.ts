import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { isRoot } from '../../machine/system-users.js';
import { isWithin, realPathOf } from '../files/paths.js';
import type { DaemonSettings } from '../settings.js';
import type { Launch } from './isolation.js';

// The sockets in these folders lead out of the sandbox: Docker's, D-Bus, tmux.
const SOCKET_FOLDERS = ['/run', '/var/tmp'];
const SYSTEM_SECRETS = ['/etc/shadow', '/etc/shadow-', '/etc/gshadow', '/etc/gshadow-', '/etc/ssl/private'];
// In an ordinary user's namespace root's files belong to nobody, and ssh refuses to start if it includes such a file.
const SSH_INCLUDES = isRoot() ? [] : ['/etc/ssh/ssh_config.d'];
const PACKAGE_CACHES = [
  ['.cache', '.npm', '.local/share/pnpm/store', '.yarn/berry/cache', '.bun/install/cache'],
  ['.cargo/registry', '.cargo/git', '.m2/repository', '.gradle/caches', 'go/pkg/mod'],
].flat();

interface Mount {
  access: 'read' | 'write' | 'hide';
  path: string;
  /** What appears at `path`, if not the thing itself. */
  source?: string;
}

const all = (access: Mount['access'], paths: string[]): Mount[] => paths.map((path) => ({ access, path }));

const isReplaced = (path: string): boolean => ['/tmp', ...SOCKET_FOLDERS].some((top) => path.startsWith(`${top}/`));

/** Version managers put links to their programs under `/run`, which a run does not see. */
export const visiblePath = (path: string): string => (isReplaced(path) && realPathOf(path)) || path;

/** Bubblewrap's options for what a launch sees of the file system. Where two entries name one path, the later wins. */
export function mountsFor(launch: Launch, settings: DaemonSettings): string[] {
  const { executable, env } = launch;
  const home = homedir();
  const needed = [
    [home, '/etc/resolv.conf', settings.packageRoot, ...settings.readable],
    [dirname(executable), dirname(realPathOf(executable) ?? executable), ...(env.PATH?.split(delimiter) ?? [])],
    [process.env.SSH_AUTH_SOCK ?? '', process.env.NODE_EXTRA_CA_CERTS ?? ''],
  ].flat();
  const otherRuns = readdirSync(home).filter((name) => name.startsWith('multica_workspaces'));
  return optionsFor([
    // These are in the read-only root already, unless they lie under a folder that is replaced.
    ...all('read', needed.filter(isAbsolute)).filter(({ path }) => isReplaced(realPathOf(path) ?? '')),
    ...all('write', [...PACKAGE_CACHES.map((cache) => join(home, cache)), ...settings.writable]),
    ...(launch.agent ? cliMounts(launch.agent, home) : []),
    ...all('read', launch.readable),
    ...all('write', [...launch.own, ...launch.writable]),
    ...all('hide', [...SOCKET_FOLDERS, ...SYSTEM_SECRETS, ...SSH_INCLUDES, ...settings.hidden]),
    ...all('hide', [settings.workspacesRoot, ...otherRuns.map((name) => join(home, name))]),
  ]);
}

/** Whatever is missing is made first, or the run could make it and so put a hook in the user's own sessions. */
function cliMounts({ provider, sessionsDir }: NonNullable<Launch['agent']>, home: string): Mount[] {
  const { folders = [], files = [], copies = [], readOnly = [], sessions = [] } = provider.state(home, process.env);
  for (const folder of folders) mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A run can replace a link in a folder that it writes to, and the next run would be given what that points to.
  const isReal = (path: string): boolean =>
    !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() || !folders.some((top) => isWithin(top, path));
  const [guarded, copied, replaced] = [readOnly.filter(isReal), copies.filter(isReal), sessions.filter(isReal)];
  const sourceOf = (path: string): string => join(sessionsDir, basename(path));
  [...replaced, ...replaced.map(sourceOf), ...files, ...guarded, ...copied].forEach(create);
  for (const path of copied) copyFileSync(path, sourceOf(path));
  return [
    ...all('write', [...folders, ...files]),
    ...all('read', guarded),
    ...[...replaced, ...copied].map((path): Mount => ({ access: 'write', path, source: sourceOf(path) })),
  ];
}

function create(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) return;
  const isFile = basename(path).includes('.');
  mkdirSync(isFile ? dirname(path) : path, { recursive: true, mode: 0o700 });
  if (isFile) writeFileSync(path, path.endsWith('.json') ? '{}\n' : '', { mode: 0o600, flag: 'wx' });
}

/** Parents are mounted before what is inside them, so the most specific entry decides. */
function optionsFor(mounts: Mount[]): string[] {
  const byPath = new Map(mounts.filter(({ path }) => existsSync(path)).map((one) => [realpathSync(one.path), one]));
  return [...byPath]
    .sort(([a], [b]) => a.length - b.length)
    .flatMap(([path, { access, source = path }]) => {
      if (access !== 'hide') return [access === 'write' ? '--bind' : '--ro-bind', source, path];
      return statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
    });
}
