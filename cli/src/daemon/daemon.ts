import type { Agent } from 'node:http';
import { messageOf } from '../errors.js';
import { ClaimLoop } from './claim-loop.js';
import { CleanUp } from './environments/clean-up.js';
import { persist } from './persist.js';
import { discoverClis, type Finding } from './providers/discover.js';
import type { AgentCli } from './providers/provider.js';
import type { RunContext } from './run/run-context.js';
import { Runtimes } from './runtimes.js';
import { SerialJob } from './serial-job.js';
import { HintSocket, type Frame } from './socket.js';

const FIRST_CLEAN_UP_MS = 60_000;
const UPKEEP_HINTS = ['daemon:workspaces_changed', 'daemon:runtime_profiles_changed', 'daemon:pending_work'];

/** Keeps this machine's runtimes registered and online, and turns the server's hints into claims. */
export class Daemon {
  readonly runtimes: Runtimes;
  readonly claims: ClaimLoop;
  private readonly socket: HintSocket;
  private readonly upkeep = new SerialJob(
    () => this.keepUp(),
    (error) => this.complain(error),
  );
  private timers: NodeJS.Timeout[] = [];
  private subscribedTo?: string;
  private lastComplaint?: string;

  constructor(
    readonly context: RunContext,
    public clis: AgentCli[],
    proxyAgent: Agent | undefined,
  ) {
    this.runtimes = new Runtimes(context);
    this.claims = new ClaimLoop(context, this.runtimes, (error) => this.complain(error));
    this.socket = new HintSocket(context.api, proxyAgent, {
      onOpen: () => {
        this.upkeep.request();
        this.claims.wake();
        this.claims.check();
      },
      onFrame: (frame) => this.receive(frame),
    });
  }

  /** Resolves once the runtimes are registered. It waits for a server that is away, until `giveUp`. */
  async start(giveUp: AbortSignal): Promise<void> {
    const { heartbeatMs, pollMs, cleanUp } = this.context.settings;
    await persist(() => this.register(), giveUp);
    this.timers = [
      setInterval(() => this.upkeep.request(), heartbeatMs),
      setInterval(() => this.claims.wake(), pollMs),
    ];
    if (!cleanUp.enabled) return;
    const cleaning = new SerialJob(
      () => new CleanUp(this.context).pass(),
      (error) => this.context.say(`Clean-up stopped early. ${messageOf(error)}`),
    );
    // A daemon on a laptop may never be up for a whole interval.
    this.timers.push(
      setTimeout(() => cleaning.request(), FIRST_CLEAN_UP_MS),
      setInterval(() => cleaning.request(), cleanUp.intervalMs),
    );
  }

  async stop(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    this.socket.close();
    await this.upkeep.idle();
    this.socket.close();
    await this.claims.stop();
    await this.runtimes.deregister().catch((error: unknown) => this.complain(error));
  }

  private receive({ type, payload }: Frame): void {
    if (type === 'daemon:task_available') this.claims.wake();
    else if (type === 'daemon:task_cancelled' || type === 'daemon:task_steerable') this.claims.check(payload?.task_id);
    else if (UPKEEP_HINTS.includes(type ?? '')) this.upkeep.request();
  }

  private async keepUp(): Promise<void> {
    await this.runtimes.heartbeat();
    if (this.clis.length === 0)
      this.clis = announce(
        (await discoverClis()).filter(({ cli }) => cli),
        this.context.say,
      );
    await this.register();
    if (this.lastComplaint) this.context.say('The server is answering again.');
    this.lastComplaint = undefined;
  }

  private async register(): Promise<void> {
    await this.runtimes.sync(this.clis);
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

export function announce(findings: Finding[], say: RunContext['say']): AgentCli[] {
  for (const { provider, cli, advice } of findings) {
    if (cli) say(`Found ${provider.title} ${cli.version}.`);
    if (advice) say(advice);
  }
  return findings.flatMap(({ cli }) => cli ?? []);
}
