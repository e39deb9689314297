import { readdir, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import pidtree from 'pidtree';
import { isAlive } from '../../machine/pid-file.js';

const GRACE_MS = 3000;

/**
 * Ends everything that a run started: politely, then by force. A process group is not enough, since agent CLIs put
 * their shell in one of its own. `rootPid` is given while the run's first process is alive.
 */
export async function endProcessTree(taskId: string, rootPid: number | undefined): Promise<void> {
  const below = rootPid ? await pidtree(rootPid).catch(() => []) : [];
  const pids = [...new Set([...below, ...(await processesOf(taskId)), ...(rootPid ? [rootPid] : [])])];
  signal(pids, 'SIGTERM');
  const deadline = Date.now() + GRACE_MS;
  while (pids.some(isAlive) && Date.now() < deadline) await sleep(25);
  signal([...pids, ...(await processesOf(taskId))], 'SIGKILL');
}

/** On Linux this also finds those that have left the tree, by the task id that they inherited. */
async function processesOf(taskId: string): Promise<number[]> {
  const pids = (await readdir('/proc').catch(() => [])).filter((name) => /^\d+$/.test(name));
  const found: number[] = [];
  for (const pid of pids) {
    const environment = await readFile(`/proc/${pid}/environ`, 'latin1').catch(() => '');
    if (environment.split('\0').includes(`MULTICA_TASK_ID=${taskId}`)) found.push(Number(pid));
  }
  return found;
}

function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch {
      // It has already gone.
    }
  }
}
