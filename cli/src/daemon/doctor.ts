import { execa } from 'execa';
import { ApiError } from '../api/api-error.js';
import { Api } from '../api/api.js';
import { connectionFor, serverUrlFrom } from '../config/connection.js';
import { extraHeadersFor } from '../config/extra-headers.js';
import type { Profile } from '../config/profile.js';
import { messageOf } from '../errors.js';
import { healthOf } from './health.js';
import { discoverClis, NO_CLI_ADVICE } from './providers/discover.js';
import { workingBubblewrap } from './sandbox/choose-isolation.js';

const OLDEST_GIT = '2.31';

type Globals = Parameters<typeof connectionFor>[0];

/** `absent` is for what a machine can do without. */
export interface Check {
  name: string;
  status: 'ok' | 'absent' | 'failed';
  /** What was found, or how to put it right. */
  detail: string;
}

/** Checks all that a daemon needs, and changes nothing. */
export async function examine(globals: Globals, profile: Profile): Promise<Check[]> {
  const checks = await Promise.all([
    check('server', () => server(globals, profile)),
    check('login', () => login(globals, profile)),
    agentClis(),
    check('git', git),
    check('confinement', confinement),
    daemon(profile),
  ]);
  return checks.flat();
}

const check = (name: string, look: () => Promise<string>): Promise<Check> =>
  look().then(
    (detail) => ({ name, status: 'ok', detail }),
    (error: unknown) => ({ name, status: 'failed', detail: messageOf(error) }),
  );

async function server(globals: Globals, profile: Profile): Promise<string> {
  const saved = profile.read();
  const serverUrl = serverUrlFrom(globals, saved.server_url);
  await new Api({ serverUrl, token: '', headers: extraHeadersFor(serverUrl, saved) })
    .get('/health')
    .catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.isPassing) throw error;
      throw new Error(
        `${serverUrl} answered ${error.status}. Check the address, and give any headers that a proxy wants in MULTICA_HTTP_HEADERS.`,
      );
    });
  return serverUrl;
}

async function login(globals: Globals, profile: Profile): Promise<string> {
  const { email } = await new Api(connectionFor(globals, profile)).get('/api/me').catch((error: unknown) => {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    throw new Error('The server refused the token. Run `multica login` with a new one.');
  });
  return email;
}

async function agentClis(): Promise<Check[]> {
  const findings = await discoverClis();
  const checks = findings.map(({ provider: { name, installCommand }, cli, advice }): Check => {
    if (advice) return { name, status: 'failed', detail: advice };
    if (cli) return { name, status: 'ok', detail: `${cli.version} at ${cli.executable}` };
    return { name, status: 'absent', detail: `To use it: ${installCommand}` };
  });
  const none: Check = { name: 'agent CLIs', status: 'failed', detail: NO_CLI_ADVICE };
  return findings.some(({ cli }) => cli) ? checks : [...checks, none];
}

async function git(): Promise<string> {
  const version = /\d+\.\d+\S*/.exec((await execa('git', ['--version'], { reject: false })).stdout ?? '')?.[0];
  if (version && version.localeCompare(OLDEST_GIT, 'en', { numeric: true }) >= 0) return version;
  throw new Error(`Checkouts need git ${OLDEST_GIT} or later: install it with this system's package manager.`);
}

async function confinement(): Promise<string> {
  const missing = new Error("bubblewrap is not installed: install it with this system's package manager.");
  const path = await workingBubblewrap(() => Promise.reject(missing)).catch((error: unknown) => {
    throw new Error(
      `${messageOf(error)} Until then the daemon takes only your own runs, unless started with --no-sandbox.`,
    );
  });
  return `bubblewrap at ${path}`;
}

async function daemon(profile: Profile): Promise<Check> {
  const health = await healthOf(profile);
  if (!health) return { name: 'daemon', status: 'absent', detail: 'To start it: multica daemon start' };
  return { name: 'daemon', status: 'ok', detail: `${health.status} as process ${health.pid}` };
}
