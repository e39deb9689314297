import { homedir, hostname } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Flags, type Interfaces } from '@oclif/core';
import { parseDuration } from '../config/duration.js';
import { stateRoot, type Profile } from '../config/profile.js';
import { UserError } from '../errors.js';
import { dataDirFrom, ROOTS_CLUSTERS } from '../operator/locations.js';

/** Zero is no limit. */
export interface Limits {
  prepareMs: number;
  idleMs: number;
  toolMs: number;
  runMs: number;
  codexHandshakeMs: number;
  codexInactivityMs: number;
}

/** How long things are kept. `openMs` of zero keeps open issues' workdirs for ever. */
interface CleanUpSettings {
  enabled: boolean;
  intervalMs: number;
  closedMs: number;
  openMs: number;
  orphanMs: number;
  artifactMs: number;
  cacheMs: number;
}

export interface DaemonSettings {
  /** Its pid file, log and spool go in the profile's folder. */
  profile: Profile;
  /** The installed package, whose `multica` the agents use. */
  packageRoot: string;
  daemonId: string | undefined;
  deviceName: string;
  runtimeName: string | undefined;
  workspacesRoot: string;
  maxTasks: number;
  pollMs: number;
  heartbeatMs: number;
  limits: Limits;
  cleanUp: CleanUpSettings;
  log: { maxBytes: number; backups: number; days: number };
  sandbox: boolean;
  /** What a confined run must not see, and what it may write or read beyond the usual. */
  hidden: string[];
  writable: string[];
  readable: string[];
  /** Set when it shares a process with the server. It then waits for an agent CLI if there is none. */
  launchedBy?: 'up';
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
  'runtime-name': Flags.string({ description: 'What its runtimes are called after; by default, the device name' }),
  'agent-timeout': Flags.string({
    helpValue: 'DURATION',
    description: 'The longest that a run may take; by default no limit',
  }),
  'codex-semantic-inactivity-timeout': Flags.string({
    helpValue: 'DURATION',
    description: 'How long Codex may make no progress; by default 10m',
  }),
  'codex-handshake-timeout': Flags.string({
    helpValue: 'DURATION',
    description: 'How long Codex may take to start; by default 30s',
  }),
  'no-sandbox': noSandboxFlag,
  // The daemon never updates itself. Scripts for the original pass these.
  'no-auto-update': Flags.boolean({ hidden: true }),
  'no-auto-reload': Flags.boolean({ hidden: true }),
  'auto-update-interval': Flags.string({ hidden: true }),
};

export type DaemonFlags = Partial<Interfaces.InferredFlags<typeof daemonFlags>>;

/** The flags that were given, for a daemon in another process. */
export const daemonArguments = (flags: DaemonFlags, profile: Profile): string[] => [
  'daemon',
  'start',
  '--foreground',
  ...(profile.name ? [`--profile=${profile.name}`] : []),
  ...Object.entries(flags)
    .filter(([name, value]) => value !== undefined && (name in daemonFlags || name === 'server-url'))
    .map(([name, value]) => `--${name}=${name === 'workspaces-root' ? resolve(String(value)) : value}`),
];

export function workspacesRootOf(profile: Profile, flag?: string): string {
  const fallback = join(homedir(), `multica_workspaces${profile.name && `_${profile.name}`}`);
  return resolve(flag || process.env.MULTICA_WORKSPACES_ROOT || profile.read().workspaces_root || fallback);
}

/** A flag beats the environment, which beats the file. */
export function daemonSettings(flags: DaemonFlags, profile: Profile, packageRoot: string): DaemonSettings {
  const [{ env }, saved] = [process, profile.read()];
  const maxTasks = Number(
    flags['max-concurrent-tasks'] ?? (env.MULTICA_DAEMON_MAX_CONCURRENT_TASKS || saved.max_concurrent_tasks || 20),
  );
  if (!Number.isInteger(maxTasks) || maxTasks < 1)
    throw new UserError('max-concurrent-tasks must be a whole number from 1.');
  return {
    profile,
    packageRoot,
    daemonId: flags['daemon-id'],
    deviceName: flags['device-name'] || env.MULTICA_DAEMON_DEVICE_NAME || saved.device_name || hostname(),
    runtimeName: flags['runtime-name'] || env.MULTICA_AGENT_RUNTIME_NAME || saved.runtime_name,
    workspacesRoot: workspacesRootOf(profile, flags['workspaces-root']),
    maxTasks,
    pollMs: interval(
      'poll-interval',
      flags['poll-interval'] || env.MULTICA_DAEMON_POLL_INTERVAL || saved.poll_interval || '30s',
    ),
    heartbeatMs: interval(
      'heartbeat-interval',
      flags['heartbeat-interval'] || env.MULTICA_DAEMON_HEARTBEAT_INTERVAL || saved.heartbeat_interval || '15s',
    ),
    limits: {
      prepareMs: limit('MULTICA_DAEMON_PREPARE_TIMEOUT', '5m'),
      idleMs: limit('MULTICA_AGENT_IDLE_WATCHDOG', '30m'),
      toolMs: limit('MULTICA_AGENT_TOOL_WATCHDOG', '2h'),
      runMs: limit('MULTICA_AGENT_TIMEOUT', saved.agent_timeout || '0', flags['agent-timeout']),
      codexHandshakeMs: limit(
        'MULTICA_CODEX_HANDSHAKE_TIMEOUT',
        saved.codex_handshake_timeout || '30s',
        flags['codex-handshake-timeout'],
      ),
      codexInactivityMs: limit(
        'MULTICA_CODEX_SEMANTIC_INACTIVITY_TIMEOUT',
        saved.codex_semantic_inactivity_timeout || '10m',
        flags['codex-semantic-inactivity-timeout'],
      ),
    },
    cleanUp: {
      enabled:
        !/^(false|0|no|off)$/i.test(env.MULTICA_GC_ENABLED?.trim() ?? '') &&
        !/^(true|1|yes|on)$/i.test(env.MULTICA_KEEP_ENV_AFTER_TASK?.trim() ?? ''),
      intervalMs: interval('MULTICA_GC_INTERVAL', env.MULTICA_GC_INTERVAL || '2h'),
      closedMs: period('MULTICA_GC_TTL', '24h'),
      openMs: period('MULTICA_GC_OPEN_TTL', '0'),
      orphanMs: period('MULTICA_GC_ORPHAN_TTL', '72h'),
      artifactMs: period('MULTICA_GC_ARTIFACT_TTL', '12h'),
      cacheMs: period('MULTICA_GC_REPO_TTL', '720h'),
    },
    log: {
      maxBytes: count('MULTICA_DAEMON_LOG_MAX_SIZE_MB', 20) * 1024 * 1024,
      backups: count('MULTICA_DAEMON_LOG_MAX_BACKUPS', 5),
      days: count('MULTICA_DAEMON_LOG_MAX_AGE_DAYS', 30),
    },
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

const period = (variable: string, fallback: string): number =>
  parseDuration(variable, process.env[variable] || fallback);

function limit(variable: string, fallback: string, flag?: string): number {
  const milliseconds = flag ? parseDuration(variable, flag) : period(variable, fallback);
  // A longer timer would fire at once.
  if (milliseconds >= 2 ** 31) throw new UserError(`${variable} must be under 596h. Use 0 for no limit.`);
  return milliseconds;
}

function count(variable: string, fallback: number): number {
  const value = Number(process.env[variable] || fallback);
  if (!Number.isInteger(value) || value < 1) throw new UserError(`${variable} must be a whole number from 1.`);
  return value;
}

const pathsIn = (list = ''): string[] =>
  list
    .split(delimiter)
    .filter(Boolean)
    .map((path) => resolve(path));
