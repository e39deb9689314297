// How other commands find a profile's daemon.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { send } from '../api/http.js';
import type { Profile } from '../config/profile.js';

export interface Health {
  status: 'starting' | 'running';
  pid: number;
  os: string;
  uptime: string;
  profile: string;
  daemon_id: string;
  device_name: string;
  server_url: string;
  cli_version: string;
  launched_by?: string | undefined;
  confinement?: string | undefined;
  active_task_count: number;
  running_task_count: number;
  resource_wait_task_count: number;
  agents: string[];
  workspaces: { id: string; runtimes: string[] }[];
}

export const daemonFile = ({ directory }: Profile, kind: 'pid' | 'port' | 'log' | 'err.log'): string =>
  join(directory, `daemon.${kind}`);

export const usualPortOf = ({ name }: Profile): number =>
  name ? 19515 + (Buffer.from(name).reduce((sum, byte) => sum + byte, 0) % 1000) : 19514;

/** `undefined` if it is not running. */
export async function healthOf(profile: Profile): Promise<Health | undefined> {
  const [pid, port] = [daemonFile(profile, 'pid'), daemonFile(profile, 'port')];
  if (!existsSync(pid) || !existsSync(port)) return undefined;
  try {
    const url = new URL(`http://127.0.0.1:${Number(readFileSync(port, 'utf8'))}/health`);
    const health = JSON.parse(
      (await send({ method: 'GET', url, headers: {}, body: undefined, timeoutMs: 5000 })).text,
    ) as Health;
    // After a crash, another daemon may have the port.
    return health.pid === Number(readFileSync(pid, 'utf8')) ? health : undefined;
  } catch {
    return undefined;
  }
}
