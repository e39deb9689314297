import { stripVTControlCharacters } from 'node:util';
import { execa } from 'execa';
import type { AgentProcess } from '../providers/provider.js';
import type { Spawn } from '../sandbox/isolation.js';
import { boundedLines, type LineListener } from './lines.js';
import { endProcessTree } from './process-tree.js';

const STDERR_TAIL = 2000;
const WIND_UP_MS = 1000;

/** Starts an agent CLI. When it exits, or `stop` is signalled, nothing that it started is left. */
export function spawnAgent(
  { file, args, env, extraInput, user }: Spawn,
  cwd: string,
  taskId: string,
  stop: AbortSignal,
  listener: LineListener,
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

  let ending: NodeJS.Timeout | undefined;
  const endAfter = (delayMs: number): void => {
    if (child.exitCode === null && child.signalCode === null)
      ending ??= setTimeout(() => void endProcessTree(taskId, child.pid), delayMs);
  };
  const onStop = (): void => {
    agent.interrupt?.();
    endAfter(agent.interrupt ? WIND_UP_MS : 0);
  };
  stop.addEventListener('abort', onStop);
  // A leftover process would keep the pipes open, so the sweep cannot wait for them to close.
  let swept = Promise.resolve();
  child.once('exit', () => {
    stop.removeEventListener('abort', onStop);
    clearTimeout(ending);
    swept = endProcessTree(taskId, undefined);
  });

  const lines = child.stdout.pipe(boundedLines(listener));
  child.stdout.once('close', () => lines.end());
  const exited = child.then(async ({ exitCode, signal, originalMessage }) => {
    await swept;
    return { exitCode, signal, stderr: stripVTControlCharacters(stderr).trim() || (originalMessage ?? '') };
  });
  const agent: AgentProcess = {
    stdin: child.stdin,
    send(message) {
      if (child.stdin.writable) child.stdin.write(`${JSON.stringify(message)}\n`);
    },
    lines,
    exited,
    close() {
      // Nobody is reading any more, and a full pipe would keep it from exiting.
      child.stdout.unpipe(lines).resume();
      child.stdin.end();
      endAfter(WIND_UP_MS);
      return exited;
    },
  };
  return agent;
}
