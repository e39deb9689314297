// The entry of `daemon.mjs`.
import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '../api/api.js';
import type { Connection } from '../config/connection.js';
import { stateRoot } from '../config/profile.js';
import { UserError } from '../errors.js';
import { holdPidFile } from '../machine/pid-file.js';
import { remembered } from '../machine/remembered.js';
import type { Say } from '../machine/system-packages.js';
import { announce, Daemon } from './daemon.js';
import { discoverTools } from './providers/discover.js';
import { chooseIsolation } from './sandbox/choose-isolation.js';
import type { DaemonSettings } from './settings.js';

const HEADERS = { 'x-client-platform': 'daemon', 'x-client-capabilities': 'coalesced-comments-v1,turn-context-v1' };

export async function startDaemon(
  { serverUrl, token }: Connection,
  settings: DaemonSettings,
  say: Say,
): Promise<{ stop(): Promise<void> }> {
  mkdirSync(settings.stateDir, { recursive: true, mode: 0o700 });
  // A second daemon would take the first one's runs for orphans.
  const release = holdPidFile(join(settings.stateDir, 'daemon.pid'), 'A daemon');
  try {
    const api = new Api({ serverUrl, token, headers: HEADERS });
    const [me, { tools, advice }] = await Promise.all([api.get('/api/me'), discoverTools()]);
    if (tools.length === 0 && !settings.waitForTools) throw new UserError(advice.join('\n'));
    announce(tools, say);
    advice.forEach((line) => say(line));

    const isolation = await chooseIsolation(settings, say);
    const daemonId = settings.daemonId || remembered(stateRoot(), 'daemon.id', randomUUID);
    const machine = { daemonId, deviceName: settings.deviceName, confinement: isolation.confinement };
    const daemon = new Daemon(
      { api, userId: me.id, packageRoot: settings.packageRoot, isolation, say },
      settings,
      machine,
      tools,
    );
    await daemon.start();
    say(`The daemon is running, and its agents work in ${isolation.workspacesRoot}.`);
    return { stop: () => daemon.stop().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
