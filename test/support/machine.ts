import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { claudeBinary } from './agent-clis.js';
import { eventually, MULTICA, removeDir, ROOT, scratchDir } from './scratch.js';

/** Someone's computer: a scratch home, an environment built from nothing, and Claude Code on the scripted model. */
export class Machine {
  readonly dir = scratchDir('machine');
  readonly home = join(this.dir, 'home');
  readonly bin = join(this.dir, 'bin');
  readonly env: Record<string, string>;
  private readonly started = [];

  constructor(
    modelUrl: string,
    private program = MULTICA,
  ) {
    for (const folder of [this.home, this.bin]) mkdirSync(folder);
    symlinkSync(claudeBinary(), join(this.bin, 'claude'));
    symlinkSync(process.execPath, join(this.bin, 'node'));
    // Postgres and bubblewrap may be anywhere on the caller's PATH, which may also hold their own Claude Code.
    const system = process.env.PATH.split(delimiter).filter((folder) =>
      ['initdb', 'bwrap'].some((name) => existsSync(join(folder, name))),
    );
    this.env = {
      HOME: this.home,
      PATH: [this.bin, ...system, '/usr/bin', '/bin'].join(delimiter),
      SHELL: '/bin/bash',
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: 'scripted',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_MAX_RETRIES: '0',
      DISABLE_AUTOUPDATER: '1',
    };
  }

  /** Root's unconfined agents run as another user, who may not be able to reach the checkout. */
  installForEveryone() {
    for (const folder of ['cli/bin', 'build'])
      cpSync(join(ROOT, folder), join(this.dir, 'package', folder), { recursive: true });
    this.program = join(this.dir, 'package/cli/bin/multica');
    rmSync(join(this.bin, 'claude'));
    cpSync(claudeBinary(), join(this.bin, 'claude'));
    chmodSync(this.dir, 0o755);
  }

  run(args: string[], options = {}) {
    return execa(this.program, args, {
      env: this.env,
      extendEnv: false,
      cwd: this.home,
      reject: false,
      input: '',
      ...options,
    });
  }

  /** Runs a command that must succeed, and parses what it prints. */
  async json(...args: string[]) {
    const { failed, stdout, stderr } = await this.run([...args, '--output', 'json']);
    if (failed) throw new Error(`multica ${args.join(' ')} failed: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** Starts a command that keeps running, and waits until it prints `readyText`. */
  async start(args: string[], readyText: string) {
    const child = this.run(args, { detached: true });
    const service = {
      output: '',
      pid: child.pid,
      stop(signal: NodeJS.Signals = 'SIGINT') {
        child.kill(signal);
        return child;
      },
    };
    this.started.push(service);
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (data) => (service.output += data).includes(readyText) && resolve());
      }
      void child.then(() => reject(new Error(`multica ${args.join(' ')} exited: ${service.output}`)));
    });
    return service;
  }

  up(...flags: string[]) {
    return this.start(['up', '--port', '0', ...flags], 'Multica is ready');
  }

  /** Waits for the issue's latest run to reach a status. */
  runReaches(issue: string, status: string) {
    return eventually(async () => {
      const [run] = await this.json('issue', 'runs', issue);
      if (run?.status !== status) throw new Error(`The run is ${run?.status} and not ${status}: ${run?.error}`);
      return run;
    }, 60_000);
  }

  async remove() {
    for (const service of this.started) await service.stop();
    // As root, the cluster lies outside the home folder and is linked from there.
    const links = readdirSync(this.dir, { recursive: true, withFileTypes: true }).filter(
      (entry) => entry.name === 'postgres' && entry.isSymbolicLink(),
    );
    for (const link of links) {
      const cluster = readlinkSync(join(link.parentPath, link.name));
      if (dirname(cluster) === '/var/lib/multica') removeDir(cluster);
    }
    removeDir(this.dir);
  }
}
