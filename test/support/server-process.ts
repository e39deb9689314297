import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { execa } from 'execa';
import { MULTICA } from './scratch.js';

export const SECRET_KEY = 'ab'.repeat(32);

/** Runs the built CLI with only the environment given. It never rejects. */
export const multica = (args: string[], env: Record<string, string>, options = {}) =>
  execa(process.execPath, [MULTICA, ...args], { env, extendEnv: false, reject: false, input: '', ...options });

/** `multica server start`, from the built package. */
export class ServerProcess {
  readonly log = [];
  url: string;
  private child;

  private constructor(readonly env: Record<string, string>) {}

  static async start(databaseUrl: string, env = {}) {
    const server = new ServerProcess({
      // It comes into being with the first upload.
      HOME: join(process.env.TEST_HOMES ?? tmpdir(), `multica-home-${randomUUID()}`),
      DATABASE_URL: databaseUrl,
      MULTICA_SECRET_KEY: SECRET_KEY,
      PORT: '0',
      ...env,
    });
    await server.launch();
    return server;
  }

  get pid(): number {
    return this.child.pid;
  }

  /** Starts it, on the same port as before if it has run already. */
  async launch() {
    this.child = multica(['server', 'start'], this.env, { buffer: { stdout: false } });
    this.url = await new Promise((resolve, reject) => {
      createInterface({ input: this.child.stdout }).on('line', (line) => {
        const entry = JSON.parse(line);
        this.log.push(entry);
        if (entry.msg === 'Multica is ready') resolve(entry.url);
      });
      this.child.then(({ stderr }) => reject(new Error(`The server exited: ${stderr}`)));
    });
    this.env.PORT = new URL(this.url).port;
  }

  admin(...args: string[]) {
    return multica(['admin', ...args], this.env);
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.child;
  }
}
