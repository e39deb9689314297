import { hostname } from 'node:os';
import { Flags, type Interfaces } from '@oclif/core';
import { Api } from '../api/api.js';
import { ask } from '../command/prompt.js';
import type { Connection } from '../config/connection.js';
import type { Settings } from '../config/profile.js';
import { UserError } from '../errors.js';
import { sessionFromBrowser } from './browser.js';
import { sessionFromDeviceCode } from './device-code.js';

const TOKEN_DAYS = 90;

export const signInFlags = {
  token: Flags.string({ description: 'Use a personal token instead of the browser. Without a value, it is asked for' }),
  device: Flags.boolean({ description: 'Show a code to type into a browser on another machine' }),
  'callback-host': Flags.string({
    helpValue: 'HOST',
    description:
      "This machine's address, for a browser elsewhere. The server's MULTICA_CLI_CALLBACK_HOSTS must list it",
  }),
};

/** Lets `--token` stand without a value. */
export const withBareToken = (argv: string[]): string[] =>
  argv.map((word, i) => (word === '--token' && (argv[i + 1] ?? '-').startsWith('-') ? '--token=' : word));

interface Request {
  flags: Interfaces.InferredFlags<typeof signInFlags>;
  server: Omit<Connection, 'token'>;
  /** The web app's address, if the user has given one. */
  appUrl: string | undefined;
  say: (line: string) => void;
}

/** Gets a personal token, checks it, and returns the settings to save. */
export async function signIn(request: Request): Promise<Settings> {
  const { flags, server, say } = request;
  if ([flags.token !== undefined, flags.device, flags['callback-host']].filter(Boolean).length > 1)
    throw new UserError('Give only one of --token, --device and --callback-host.');
  const token = flags.token === undefined ? await newToken(request) : await givenToken(flags.token);
  const api = new Api({ ...server, token });
  const workspaces = token.startsWith('mdt_') ? '/api/daemon/workspaces' : '/api/workspaces';
  const [me, [workspace]] = await Promise.all([api.get('/api/me'), api.get(workspaces)]);
  say(`Signed in to ${server.serverUrl} as ${me.email}.`);
  if (!workspace)
    say(
      'You are in no workspace yet. See `multica invitation list`, or run `multica workspace create --name NAME --slug SLUG`.',
    );
  return { server_url: server.serverUrl, token, workspace_id: workspace?.id };
}

async function givenToken(flag: string): Promise<string> {
  const token = flag.trim() || (await ask('Personal token:', { secret: true }));
  if (!token) throw new UserError('Give a personal token, with --token or on standard input.');
  return token;
}

/** Trades a short session for a personal token, and then ends the session, whose JWT is in the browser's history. */
async function newToken({ flags, server, appUrl: givenUrl, say }: Request): Promise<string> {
  const anonymous = new Api({ ...server, token: '' });
  const { daemon_app_url, sign_in } = await anonymous.get('/api/config');
  const appUrl = webAddress(givenUrl ?? daemon_app_url ?? server.serverUrl);
  const host = flags['callback-host']?.trim().toLowerCase() || '127.0.0.1';
  if (!sign_in.cli_callback_hosts.includes(host))
    throw new UserError(
      `The server hands no sign-in to ${host}. Use --device, or add it to MULTICA_CLI_CALLBACK_HOSTS there.`,
    );

  const session = flags.device
    ? await sessionFromDeviceCode(anonymous, appUrl, say)
    : await sessionFromBrowser(appUrl, host, say);
  const api = new Api({ ...server, token: session });
  const { token } = await api.post('/api/tokens', {
    body: { name: `CLI on ${hostname()}`, expires_in_days: TOKEN_DAYS },
  });
  await api.post('/auth/logout');
  return token;
}

/** It is handed to the system to open, so it must be a web page whoever named it. */
export function webAddress(given: string): string {
  const url = given.trim();
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new UserError(`"${given}" is not a web address such as https://multica.example.com.`);
  return new URL(url).href.replace(/\/+$/, '');
}
