import { join } from 'node:path';
import { startScriptedModel } from '../../scripted-model/server.js';
import { Machine } from '../../support/machine.js';
import { removeDir, scratchDir } from '../../support/scratch.js';
import { multica, SECRET_KEY } from '../../support/server-process.js';
import { claudeScript, installStandIn } from './agents.js';
import { Postgres } from './postgres.js';
import { Proxy } from './proxy.js';
import { Service } from './service.js';

const IN_BACKGROUND = { buffer: false, detached: true };

export type Node = Service & { database: Proxy };

/** Clients and daemons reach two nodes through one proxy, and each node reaches Postgres through its own. */
export class Stack {
  /** Holds the logs. */
  readonly dir = scratchDir('chaos');
  readonly nodes: Node[] = [];
  readonly daemons: Service[] = [];
  postgres: Postgres;
  front: Proxy;
  readonly #cleanUps = [];

  get url() {
    return `http://127.0.0.1:${this.front.port}`;
  }

  get services() {
    return [...this.nodes, ...this.daemons];
  }

  async start() {
    this.postgres = await Postgres.start(this.dir);
    this.#cleanUps.push(() => this.postgres.remove());
    for (const name of ['node-1', 'node-2']) this.nodes.push(await this.#startNode(name));

    let turn = 0;
    this.front = await this.#proxy(() => {
      const up = this.nodes.filter((node) => node.ready);
      return up.length > 0 ? { host: '127.0.0.1', port: Number(up[turn++ % up.length].ready[1]) } : undefined;
    });
    await Promise.all(this.nodes.map((node) => node.up()));
  }

  /** The daemon's name is also that of its machine. */
  async startDaemon(name: string, agent: 'claude' | 'stand-in', token: string) {
    const model = await startScriptedModel(claudeScript);
    const machine = new Machine(model.url);
    this.#cleanUps.push(
      () => model.close(),
      () => machine.remove(),
    );
    if (agent === 'stand-in') installStandIn(machine);
    await machine.run(['login', '--server-url', this.url, '--token', token]);
    const args = ['daemon', 'start', '--foreground', '--device-name', name, '--poll-interval', '5s'];
    const daemon = this.#supervise(name, {
      launch: () => machine.run(args, IN_BACKGROUND),
      readyLine: /The daemon is running/,
    });
    this.daemons.push(daemon);
    await daemon.up();
  }

  admin(...args: string[]) {
    return multica(['admin', ...args], this.#environment(this.postgres.url));
  }

  async stop({ keepLogs }) {
    await Promise.all(this.daemons.map((daemon) => daemon.stop()));
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp();
    if (!keepLogs) removeDir(this.dir);
  }

  async #startNode(name: string) {
    const database = await this.#proxy(() => ({ path: this.postgres.socket }));
    const env = this.#environment(`postgresql://multica@127.0.0.1:${database.port}/postgres?sslmode=disable`);
    const node = this.#supervise(name, {
      launch: () => multica(['server', 'start'], env, IN_BACKGROUND),
      readyLine: /127\.0\.0\.1:(\d+)","msg":"Multica is ready/,
      mayExitWith: /Cannot reach the database/,
    });
    return Object.assign(node, { database });
  }

  #environment(DATABASE_URL: string) {
    return {
      HOME: this.dir,
      DATABASE_URL,
      MULTICA_SECRET_KEY: SECRET_KEY,
      MULTICA_OUTBOUND_ALLOW: '127.0.0.1/32',
      PORT: '0',
    };
  }

  #supervise(name: string, program) {
    const service = new Service({ name, logFile: join(this.dir, `${name}.log`), ...program });
    this.#cleanUps.push(() => service.stop());
    return service;
  }

  async #proxy(destination) {
    const proxy = await new Proxy(destination).listen();
    this.#cleanUps.push(() => proxy.close());
    return proxy;
  }
}
