import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ResultPromise } from 'execa';
import { comes } from '../patience.js';

interface Program {
  name: string;
  logFile: string;
  launch: () => ResultPromise;
  readyLine: RegExp;
  /** An exit that the product documents. Any other that was not asked for is a crash. */
  mayExitWith?: RegExp;
}

/** A program under a supervisor, which starts it again whenever it exits. */
export class Service {
  readonly name: string;
  readonly crashes: string[] = [];
  /** The match of `readyLine`, while it is up. */
  ready?: RegExpExecArray;
  #child;
  #isKilled = false;
  #isStopping = false;
  readonly #supervising: Promise<void>;

  constructor(private readonly program: Program) {
    this.name = program.name;
    this.#supervising = this.#supervise();
  }

  get pid(): number {
    return this.#child.pid;
  }

  async up() {
    if (!(await comes(() => this.ready))) throw new Error(`${this.name} did not start: see ${this.program.logFile}.`);
  }

  kill() {
    [this.ready, this.#isKilled] = [undefined, true];
    this.#child.kill('SIGKILL');
  }

  async stop() {
    this.#isStopping = true;
    this.#child.kill('SIGTERM');
    await this.#supervising;
  }

  async #supervise() {
    const { launch, readyLine, mayExitWith, logFile } = this.program;
    while (!this.#isStopping) {
      let recent = '';
      [this.#child, this.#isKilled] = [launch(), false];
      for (const stream of [this.#child.stdout, this.#child.stderr]) {
        stream.on('data', (data) => {
          appendFileSync(logFile, data);
          recent = (recent + data).slice(-2000);
          if (!this.#isKilled) this.ready ??= readyLine.exec(String(data)) ?? undefined;
        });
      }
      const { exitCode, signal } = await this.#child;
      const isExpected = this.#isKilled || this.#isStopping || (!this.ready && mayExitWith?.test(recent));
      if (!isExpected)
        this.crashes.push(`${this.name} exited with ${exitCode ?? signal}: ${recent.trim().slice(-400)}`);
      this.ready = undefined;
      if (!this.#isKilled && !this.#isStopping) await sleep(500);
    }
  }
}
