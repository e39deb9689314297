import { messageOf } from '../errors.js';
import { ClaimLoop } from './claim-loop.js';
import { discoverTools } from './providers/discover.js';
import type { Tool } from './providers/provider.js';
import type { RunContext } from './run/task-run.js';
import { Runtimes, type Machine } from './runtimes.js';
import { SerialJob } from './serial-job.js';
import type { DaemonSettings } from './settings.js';
import { HintSocket, type Frame } from './socket.js';

const SHUTDOWN_PATIENCE_MS = 8000;

/** Keeps this machine's runtimes registered and online, and turns the server's hints into claims. */
export class Daemon {
  private readonly giveUp = new AbortController();
  private readonly runtimes: Runtimes;
  private readonly claims: ClaimLoop;
  private readonly socket: HintSocket;
  private readonly upkeep = new SerialJob(
    () => this.keepUp(),
    (error) => this.complain(error),
  );
  private timers: NodeJS.Timeout[] = [];
  private subscribedTo?: string;
  private lastComplaint?: string;

  constructor(
    private readonly context: Omit<RunContext, 'giveUp'>,
    private readonly settings: DaemonSettings,
    machine: Machine,
    private tools: Tool[],
  ) {
    this.runtimes = new Runtimes(context.api, machine);
    const limits = { daemonId: machine.daemonId, maxTasks: settings.maxTasks };
    this.claims = new ClaimLoop({ ...context, giveUp: this.giveUp.signal }, this.runtimes, limits, (error) =>
      this.complain(error),
    );
    this.socket = new HintSocket(context.api, {
      onOpen: () => {
        this.upkeep.request();
        this.claims.wake();
        this.claims.check();
      },
      onFrame: (frame) => this.receive(frame),
    });
  }

  /** Resolves once the runtimes are registered. */
  async start(): Promise<void> {
    await this.register();
    this.timers = [
      setInterval(() => this.upkeep.request(), this.settings.heartbeatMs),
      setInterval(() => this.claims.wake(), this.settings.pollMs),
    ];
  }

  async stop(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    const deadline = setTimeout(() => this.giveUp.abort(), SHUTDOWN_PATIENCE_MS);
    this.socket.close();
    await this.upkeep.idle();
    this.socket.close();
    await this.claims.stop();
    await this.runtimes.deregister().catch((error: unknown) => this.complain(error));
    clearTimeout(deadline);
  }

  private receive({ type, payload }: Frame): void {
    if (type === 'daemon:task_available') this.claims.wake();
    else if (type === 'daemon:task_cancelled') this.claims.check(payload?.task_id);
    else if (type === 'daemon:workspaces_changed') this.upkeep.request();
  }

  private async keepUp(): Promise<void> {
    await this.runtimes.heartbeat();
    if (this.tools.length === 0) {
      this.tools = (await discoverTools()).tools;
      announce(this.tools, this.context.say);
    }
    await this.register();
    if (this.lastComplaint) this.context.say('The server is answering again.');
    this.lastComplaint = undefined;
  }

  private async register(): Promise<void> {
    await this.runtimes.sync(this.tools);
    const { ids } = this.runtimes;
    if (ids.join() === this.subscribedTo) return;
    this.subscribedTo = ids.join();
    this.socket.connect(ids);
    this.claims.wake();
  }

  /** Says each problem once, however long it lasts. */
  private complain(error: unknown): void {
    const message = messageOf(error);
    if (message !== this.lastComplaint) this.context.say(message);
    this.lastComplaint = message;
  }
}

export function announce(tools: Tool[], say: RunContext['say']): void {
  for (const { provider, version } of tools) say(`Found ${provider.title} ${version}.`);
}
