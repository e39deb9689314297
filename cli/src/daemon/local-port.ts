import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { messageOf, UserError } from '../errors.js';
import { VERSION } from '../installation.js';
import type { Daemon } from './daemon.js';
import { daemonFile, usualPortOf, type Health } from './health.js';
import { serveCheckout } from './repos/serve-checkout.js';
import type { DaemonSettings } from './settings.js';

const MAX_BODY_BYTES = 64 * 1024;

type Answer = [status: number, body: object | string];

/** The daemon's port on loopback. Runs can reach it, so it has no route that stops or changes the daemon. */
export class LocalPort {
  /** Set once it has started. */
  daemon?: Daemon;
  private readonly server = createServer((request, response) => {
    void this.answer(request)
      .catch((error: unknown): Answer => [error instanceof UserError ? 400 : 500, messageOf(error)])
      .then(([status, body]) => {
        const isText = typeof body === 'string';
        response.writeHead(status, { 'content-type': isText ? 'text/plain; charset=utf-8' : 'application/json' });
        response.end(isText ? body : JSON.stringify(body));
      });
  });

  constructor(
    private readonly settings: DaemonSettings,
    private readonly identity: Pick<Health, 'daemon_id' | 'server_url'>,
  ) {}

  /** Another user's daemon may have the usual port, and then any will do. */
  async listen(): Promise<number> {
    const { server, settings } = this;
    const listenOn = (port: number): Promise<unknown> => once(server.listen(port, '127.0.0.1'), 'listening');
    await listenOn(usualPortOf(settings.profile)).catch(() => listenOn(0));
    const { port } = server.address() as AddressInfo;
    writeFileSync(daemonFile(settings.profile, 'port'), `${port}\n`);
    return port;
  }

  close(): void {
    this.server.close().closeAllConnections();
    rmSync(daemonFile(this.settings.profile, 'port'), { force: true });
  }

  private async answer(request: IncomingMessage): Promise<Answer> {
    // A web page can reach loopback under a name of its own.
    if (!/^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host ?? '')) return [403, 'Use 127.0.0.1.'];
    const route = `${request.method} ${request.url}`;
    if (route === 'GET /health') return [200, this.health()];
    return route === 'POST /repo/checkout' ? this.checkOut(request) : [404, 'There is no such route.'];
  }

  private async checkOut(request: IncomingMessage): Promise<Answer> {
    const { daemon } = this;
    const { authorization, 'content-length': length } = request.headers;
    const run = daemon?.claims.runs.find(({ claim }) => authorization === `Bearer ${claim.auth_token}`);
    if (!daemon || run?.phase !== 'running' || !run.workplace) return [401, "This is not a running task's token."];
    if (!(Number(length) <= MAX_BODY_BYTES))
      return [413, `The request must state a length of at most ${MAX_BODY_BYTES} bytes.`];
    const { url, ref = '' } = { ...((await json(request).catch(() => ({}))) as Record<string, unknown>) };
    if (typeof url !== 'string' || typeof ref !== 'string') return [400, 'Give a url, and optionally a ref, as text.'];
    return [200, await serveCheckout(daemon.context, run.claim, run.workplace, { url, ref })];
  }

  private health(): Health {
    const { daemon, settings } = this;
    const phases = daemon?.claims.runs.map(({ phase }) => phase) ?? [];
    return {
      status: daemon ? 'running' : 'starting',
      pid: process.pid,
      os: process.platform,
      uptime: `${Math.round(process.uptime())}s`,
      profile: settings.profile.name,
      ...this.identity,
      device_name: settings.deviceName,
      cli_version: VERSION,
      launched_by: settings.launchedBy,
      confinement: daemon?.context.isolation.confinement,
      active_task_count: phases.length,
      running_task_count: phases.filter((phase) => phase === 'running').length,
      resource_wait_task_count: phases.filter((phase) => phase === 'waiting').length,
      agents: daemon?.clis.map(({ provider }) => provider.name) ?? [],
      workspaces: daemon?.runtimes.workspaces ?? [],
    };
  }
}
