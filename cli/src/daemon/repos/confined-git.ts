import { execa } from 'execa';
import type { Bounds, Isolation } from '../sandbox/isolation.js';

export const GIT_TIMEOUT_MS = 10 * 60_000;
const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

const PRELUDE = `set -eu
export GIT_OPTIONAL_LOCKS=0 GIT_TERMINAL_PROMPT=0
git() { command git -c core.hooksPath=/dev/null -c core.fsmonitor=false -c commit.gpgSign=false -c safe.directory='*' "$@"; }
`;

interface Options {
  input?: string;
  /** Where its output goes, if that is too large to return. */
  toFile?: string;
  writable?: string[];
  readable?: string[];
}

/**
 * Runs shell scripts of git commands with no more rights than a run has. A run controls its checkouts' config, links
 * and hooks, so the daemon never points git at one in any other way. Values go in as arguments, never into the script.
 */
export class ConfinedGit {
  constructor(
    private readonly isolation: Isolation,
    private readonly bounds: Bounds,
    private readonly stop?: AbortSignal,
  ) {}

  async run(script: string, args: string[], { input = '', toFile, ...more }: Options = {}): Promise<string> {
    const { bounds } = this;
    const spawn = await this.isolation.prepare({
      ...bounds,
      writable: [...bounds.writable, ...(more.writable ?? [])],
      readable: [...bounds.readable, ...(more.readable ?? [])],
      executable: '/bin/sh',
      args: ['-c', PRELUDE + script, 'git', ...args],
    });
    const { failed, stdout, stderr, timedOut } = await execa(spawn.file, spawn.args, {
      ...spawn.user,
      cwd: bounds.cwd,
      env: spawn.env,
      extendEnv: false,
      stdio: [Buffer.from(input), toFile ? { file: toFile } : 'pipe', 'pipe', spawn.extraInput ?? 'ignore'],
      buffer: { stdout: !toFile },
      maxBuffer: MAX_OUTPUT_BYTES,
      timeout: GIT_TIMEOUT_MS,
      cancelSignal: this.stop,
      reject: false,
    });
    if (failed) throw new Error(timedOut ? 'git took too long.' : String(stderr).trim().slice(-2000) || 'git failed.');
    return String(stdout ?? '');
  }
}
