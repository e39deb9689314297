import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Config, startServer } from '../../../src/main.js';
import type { Profile } from '../config/profile.js';
import { messageOf, UserError } from '../errors.js';
import { holdPidFile } from '../machine/pid-file.js';
import type { Say } from '../machine/system-packages.js';
import { Cluster } from './cluster.js';
import { secretKeyFor } from './secret-key.js';
import { signIn, type SignIn } from './first-user.js';
import { dataDirFrom } from './locations.js';

const WATCH_MS = 2000;

export interface LocalOptions {
  port?: number | undefined;
  dataDir: string | undefined;
  profile: Profile;
  say: Say;
}

export interface LocalServer extends SignIn {
  dataDir: string;
  stop(): Promise<void>;
}

/** The server's side of `multica up`. If any step fails, the earlier ones are undone. */
export async function startLocalServer({ port, profile, say, ...options }: LocalOptions): Promise<LocalServer> {
  if (port !== undefined && (port < 0 || port > 65_535)) throw new UserError('--port must be from 0 to 65535.');
  const dataDir = dataDirFrom(options.dataDir);
  const undo: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };

  try {
    undo.push(claim(dataDir));
    const environment = {
      ...process.env,
      MULTICA_DATA_DIR: dataDir,
      MULTICA_SECRET_KEY: secretKeyFor(dataDir),
      PORT: String(port ?? process.env.PORT ?? ''),
    };
    const cluster = process.env.DATABASE_URL ? undefined : await Cluster.in(dataDir, say);
    const config = new Config({ ...environment, ...(cluster && { DATABASE_URL: cluster.url }) });
    if (cluster) undo.push(await keepRunning(cluster, say));

    const server = await startServer(config, join(dataDir, 'server.log'));
    undo.push(() => server.stop());
    return { ...(await signIn(server, dataDir, profile, say)), dataDir, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function claim(dataDir: string): () => void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return holdPidFile(join(dataDir, 'up.pid'), '`multica up`');
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot write to ${dataDir} (${messageOf(error)}): choose another folder with --data-dir.`);
  }
}

/** Starts the cluster, and again if it dies. Returns the function that stops it. */
async function keepRunning(cluster: Cluster, say: Say): Promise<() => Promise<void>> {
  await cluster.start();
  const stopping = new AbortController();
  const watching = (async () => {
    while (await sleep(WATCH_MS, true, { signal: stopping.signal }).catch(() => false)) {
      if (await cluster.isAnswering()) continue;
      say('Postgres has stopped. Starting it again.');
      await cluster.start().catch((error: unknown) => say(messageOf(error)));
    }
  })();
  return async () => {
    stopping.abort();
    await watching;
    await cluster.stop();
  };
}
