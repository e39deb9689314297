import { UserError } from '../errors.js';
import { extraHeadersFor } from './extra-headers.js';
import type { Profile } from './profile.js';
import { isInTask } from './task-context.js';

export interface Connection {
  serverUrl: string;
  token: string;
  workspaceId?: string | undefined;
  headers?: Record<string, string | undefined>;
}

interface GlobalFlags {
  'server-url'?: string | undefined;
  'workspace-id'?: string | undefined;
}

/** A flag beats the environment, which beats the file. There is no default server. */
export function connectionFor(flags: GlobalFlags, profile: Profile): Connection {
  const { env } = process;
  const inTask = isInTask();
  const saved = inTask ? {} : profile.read();
  const token = (env.MULTICA_TOKEN || saved.token)?.trim();
  if (inTask && !token?.startsWith('mat_')) {
    throw new UserError(
      "This is an agent's run, but MULTICA_TOKEN does not hold its task token. Run multica with the environment that the run was given.",
    );
  }
  const serverUrl = serverUrlFrom(flags, saved.server_url);
  if (!token) throw new UserError('You are not signed in. Run `multica login`.');
  return {
    serverUrl,
    token,
    workspaceId: flags['workspace-id'] || env.MULTICA_WORKSPACE_ID || saved.workspace_id,
    headers: {
      ...extraHeadersFor(serverUrl, saved),
      ...(inTask && { 'x-agent-id': env.MULTICA_AGENT_ID, 'x-task-id': env.MULTICA_TASK_ID }),
    },
  };
}

export function serverUrlFrom(flags: GlobalFlags, saved: string | undefined): string {
  const given = (flags['server-url'] || process.env.MULTICA_SERVER_URL || saved)?.trim();
  if (!given)
    throw new UserError('No server is set. Start one with `multica up`, or run `multica login --server-url <url>`.');
  const url = given.replace(/^ws(s?:\/\/.*?)(\/ws)?\/*$/i, 'http$1').replace(/\/+$/, '');
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new UserError(`"${given}" is not a server address such as https://multica.example.com.`);
  return url;
}
