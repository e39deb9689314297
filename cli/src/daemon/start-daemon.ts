import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '../api/api.js';
import { proxyAgentFor } from '../api/proxy.js';
import type { Connection } from '../config/connection.js';
import { messageOf, UserError } from '../errors.js';
import { daemonIdOfThisMachine } from '../machine/daemon-id.js';
import { holdPidFile } from '../machine/pid-file.js';
import type { Say } from '../machine/system-packages.js';
import { announce, Daemon } from './daemon.js';
import { restoreDirectories } from './environments/local-directory.js';
import { daemonFile } from './health.js';
import { LocalPort } from './local-port.js';
import { writeLog } from './log.js';
import { persist } from './persist.js';
import { discoverClis, NO_CLI_ADVICE } from './providers/discover.js';
import type { AgentCli } from './providers/provider.js';
import { endProcessTree } from './run/process-tree.js';
import { chooseIsolation } from './sandbox/choose-isolation.js';
import type { DaemonSettings } from './settings.js';
import { Spool } from './spool.js';

const SHUTDOWN_PATIENCE_MS = 4000;
const HEADERS = {
  'x-client-platform': 'daemon',
  'x-client-capabilities': 'coalesced-comments-v1,turn-context-v1,local-worktree-v1,steering-v1',
};

/** Resolves once it is taking tasks. Until then it waits for the server, for as long as that takes. */
export async function startDaemon(
  connection: Connection,
  settings: DaemonSettings,
  show: Say,
): Promise<{ stop(): Promise<void> }> {
  const { profile } = settings;
  mkdirSync(profile.directory, { recursive: true, mode: 0o700 });
  // A second daemon would take the first one's runs for orphans.
  const releasePidFile = holdPidFile(daemonFile(profile, 'pid'), 'A daemon');
  const daemonId = settings.daemonId || daemonIdOfThisMachine();
  const localPort = new LocalPort(settings, { daemon_id: daemonId, server_url: connection.serverUrl });
  const release = (): void => {
    localPort.close();
    releasePidFile();
  };
  const say: Say = (line) => {
    writeLog(settings, line);
    show(line);
  };

  try {
    const giveUp = new AbortController();
    const api = new Api({ ...connection, workspaceId: undefined, headers: { ...connection.headers, ...HEADERS } });
    const spool = new Spool(join(profile.directory, 'spool'), api, say, giveUp.signal);
    const port = await localPort.listen();
    // A daemon that was killed leaves its unconfined agents running, and its files in users' directories.
    await Promise.all(spool.leftBehind().map((taskId) => endProcessTree(taskId, undefined)));
    restoreDirectories();

    const clis = announce(await discoverClis(), say);
    const userId = await whoAmI(api, say, giveUp.signal);
    const isolation = await chooseIsolation(settings, say);
    // These go first, or recovery would fail the very tasks that they complete.
    await Promise.all(spool.leftBehind().map((taskId) => spool.resume(taskId)));

    const context = { api, connection, userId, daemonId, port, settings, isolation, spool, say };
    const daemon = new Daemon(context, clis, await proxyAgentFor(new URL(connection.serverUrl), { tunnel: true }));
    await daemon.start(giveUp.signal);
    await insistOnClis(daemon, clis);
    localPort.daemon = daemon;
    say(`The daemon is running, and its agents work in ${isolation.workspacesRoot}.`);
    return {
      stop() {
        // What the server has not taken by then stays in the spool.
        setTimeout(() => giveUp.abort(), SHUTDOWN_PATIENCE_MS).unref();
        return daemon.stop().finally(release);
      },
    };
  } catch (error) {
    release();
    throw error;
  }
}

async function whoAmI(api: Api, say: Say, giveUp: AbortSignal): Promise<string> {
  let attempts = 0;
  const ask = (): Promise<{ id: string }> =>
    api.get('/api/me').catch((error: unknown) => {
      if (attempts++ === 1) say(`${messageOf(error)} The daemon keeps trying.`);
      throw error;
    });
  return (await persist(ask, giveUp)).id;
}

/** A runtime profile counts too, and those are known only after registering. */
async function insistOnClis(daemon: Daemon, clis: AgentCli[]): Promise<void> {
  if (clis.length + daemon.runtimes.ids.length > 0) return;
  if (daemon.context.settings.launchedBy) return daemon.context.say(NO_CLI_ADVICE);
  await daemon.stop();
  throw new UserError(NO_CLI_ADVICE);
}
