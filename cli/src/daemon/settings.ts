import { homedir, hostname } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Flags, type Interfaces } from '@oclif/core';
import { parseDuration } from '../config/duration.js';
import { stateRoot, type Profile } from '../config/profile.js';
import { UserError } from '../errors.js';
import { dataDirFrom, ROOTS_CLUSTERS } from '../operator/locations.js';

export interface DaemonSettings {
  /** Where its pid file goes. */
  stateDir: string;
  /** The installed package, whose `multica` the agents use. */
  packageRoot: string;
  daemonId: string | undefined;
  deviceName: string;
  workspacesRoot: string;
  maxTasks: number;
  pollMs: number;
  heartbeatMs: number;
  sandbox: boolean;
  /** What a confined run must not see, and what it may write or read beyond the usual. */
  hidden: string[];
  writable: string[];
  readable: string[];
  /** Keep looking for an agent CLI when there is none, rather than give up. */
  waitForTools?: boolean;
}

export const noSandboxFlag = Flags.boolean({
  description: "Run agents unconfined, with all of this user's files and rights, for whoever may start them",
});

export const daemonFlags = {
  'daemon-id': Flags.string({ description: "By default, this machine's" }),
  'device-name': Flags.string({ description: 'By default, the host name' }),
  'workspaces-root': Flags.string({
    helpValue: 'DIR',
    description: 'Where runs work; by default ~/multica_workspaces',
  }),
  'max-concurrent-tasks': Flags.integer({ description: 'By default 20' }),
  'poll-interval': Flags.string({
    helpValue: 'DURATION',
    description: 'How often to look for work without being told; by default 30s',
  }),
  'heartbeat-interval': Flags.string({ helpValue: 'DURATION', description: 'By default 15s' }),
  'no-sandbox': noSandboxFlag,
};

/** A flag beats the environment, which beats the file. */
export function daemonSettings(
  flags: Partial<Interfaces.InferredFlags<typeof daemonFlags>>,
  profile: Profile,
  packageRoot: string,
): DaemonSettings {
  const [{ env }, saved] = [process, profile.read()];
  const defaultRoot = join(homedir(), `multica_workspaces${profile.name && `_${profile.name}`}`);
  const maxTasks = Number(
    flags['max-concurrent-tasks'] ?? (env.MULTICA_DAEMON_MAX_CONCURRENT_TASKS || saved.max_concurrent_tasks || 20),
  );
  if (!Number.isInteger(maxTasks) || maxTasks < 1)
    throw new UserError('max-concurrent-tasks must be a whole number from 1.');
  return {
    stateDir: profile.directory,
    packageRoot,
    daemonId: flags['daemon-id'] || env.MULTICA_DAEMON_ID,
    deviceName: flags['device-name'] || env.MULTICA_DAEMON_DEVICE_NAME || saved.device_name || hostname(),
    workspacesRoot: resolve(
      flags['workspaces-root'] || env.MULTICA_WORKSPACES_ROOT || saved.workspaces_root || defaultRoot,
    ),
    maxTasks,
    pollMs: interval(
      'poll-interval',
      flags['poll-interval'] || env.MULTICA_DAEMON_POLL_INTERVAL || saved.poll_interval || '30s',
    ),
    heartbeatMs: interval(
      'heartbeat-interval',
      flags['heartbeat-interval'] || env.MULTICA_DAEMON_HEARTBEAT_INTERVAL || saved.heartbeat_interval || '15s',
    ),
    sandbox: !flags['no-sandbox'],
    hidden: [stateRoot(), dataDirFrom(undefined), ...(saved.data_dir ? [saved.data_dir] : []), ROOTS_CLUSTERS],
    writable: pathsIn(env.MULTICA_SANDBOX_WRITE),
    readable: pathsIn(env.MULTICA_SANDBOX_READ),
  };
}

function interval(setting: string, text: string): number {
  const milliseconds = parseDuration(setting, text);
  if (milliseconds < 10 || milliseconds > 86_400_000) throw new UserError(`${setting} must be between 10ms and 24h.`);
  return milliseconds;
}

const pathsIn = (list = ''): string[] =>
  list
    .split(delimiter)
    .filter(Boolean)
    .map((path) => resolve(path));
