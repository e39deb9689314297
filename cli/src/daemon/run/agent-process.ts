import { createInterface } from 'node:readline';
import { execa } from 'execa';
import type { AgentProcess } from '../providers/provider.js';
import type { Spawn } from '../sandbox/isolation.js';
import { endProcessTree } from './process-tree.js';

const STDERR_TAIL = 2000;

/** Starts an agent CLI. When it exits, or `stop` is signalled, nothing that it started is left. */
export function spawnAgent(
  { file, args, env, extraInput, user }: Spawn,
  cwd: string,
  taskId: string,
  stop: AbortSignal,
): AgentProcess {
  stop.throwIfAborted();
  const child = execa(file, args, {
    ...user,
    cwd,
    env,
    extendEnv: false,
    stdio: ['pipe', 'pipe', 'pipe', extraInput ?? 'ignore'],
    buffer: false,
    reject: false,
    // Its own session, so that the daemon and not the terminal decides how a Ctrl-C reaches it.
    detached: true,
  });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-STDERR_TAIL)));

  const end = (): void => void endProcessTree(taskId, child.pid);
  stop.addEventListener('abort', end);
  // A leftover process would keep the pipes open, so the sweep cannot wait for them to close.
  let swept = Promise.resolve();
  child.once('exit', () => {
    stop.removeEventListener('abort', end);
    swept = endProcessTree(taskId, undefined);
  });

  const reader = createInterface({ input: child.stdout, crlfDelay: Infinity });
  child.stdout.once('close', () => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  const exited = child.then(async ({ exitCode, signal, originalMessage }) => {
    await swept;
    return { exitCode, signal, stderr: stderr.trim() || (originalMessage ?? '') };
  });
  return { stdin: child.stdin, lines: { [Symbol.asyncIterator]: () => lines }, exited };
}
