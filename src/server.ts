import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { SchedulerRegistry } from '@nestjs/schedule';
import type { OpenAPIObject } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { pino, type DestinationStream, type Logger } from 'pino';
import { Admin } from './admin.js';
import { AppModule } from './app.module.js';
import { serveMetrics, type MetricsServer } from './integrations/metrics/serve-metrics.js';
import type { Config } from './platform/config/config.js';
import { unreachable } from './platform/database/connection.js';
import { Signals } from './platform/database/signals.js';
import { isOutage } from './platform/database/sql.js';
import { messageOf, SetupError } from './platform/errors.js';
import { Relay } from './platform/events/relay.js';
import { acceptJsonBodies, MAX_BODY_BYTES } from './platform/http/json-body.js';
import { describeApi } from './platform/http/openapi/document.js';
import { serveReference } from './platform/http/openapi/reference.js';
import { acceptRawBodies } from './platform/http/raw-body.js';
import { SocketAdapter } from './platform/http/socket-adapter.js';
import { acceptUploads } from './platform/http/uploads.js';
import { serveWebApp } from './platform/http/web-app.js';
import { Jobs } from './platform/jobs.js';
import { JsonLogger } from './platform/logging/json-logger.js';
import type { Resources } from './platform/platform.module.js';
import { closeResources, openResources } from './resources.js';
import { FileStorage } from './tracker/attachments/file-storage.js';

export interface RunningServer {
  /** Where this machine reaches it. */
  url: string;
  admin: Admin;
  /** Stops taking requests, finishes those in hand, and closes the database. */
  stop(): Promise<void>;
}

/** Logs go to standard output, one JSON object a line, unless `logFile` is given. */
export const startServer = (config: Config, logFile?: string): Promise<RunningServer> =>
  start(config, logFile).catch((error: unknown) => {
    throw isOutage(error) && !(error instanceof SetupError) ? unreachable(error) : error;
  });

async function start(config: Config, logFile?: string): Promise<RunningServer> {
  // With memory to spare, V8 lets garbage grow to four times the live heap. This halves the peak at little cost.
  setFlagsFromString('--heap-growing-percent=50');
  const destination: DestinationStream = pino.destination({ dest: logFile ?? 1, sync: true, mode: 0o600 });
  const log = pino({ level: config.logLevel }, destination);
  const resources = await openResources(config, config.directDatabaseUrl ? 'pooled' : 'direct');
  const app = await createApp(resources, log);
  const [relay, signals, jobs] = [app.get(Relay), app.get(Signals), app.get(Jobs)];
  let metrics: MetricsServer | undefined;
  const stop = async (): Promise<void> => {
    await app.close();
    await jobs.finish();
    await metrics?.close();
    await relay.stop();
    await signals.close();
    await closeResources(resources);
  };

  try {
    await app.get(FileStorage).check();
    metrics = await serveMetrics(app);
    await app.init();
    await signals.listen();
    relay.start();
    jobs.start(app.get(SchedulerRegistry));
    await app.listen(config.port, config.host).catch((error: unknown) => {
      throw listenError(error, config);
    });
  } catch (error) {
    await stop();
    throw error;
  }
  const { address, port } = app.getHttpServer().address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address.includes(':') ? `[${address}]` : address;
  const url = `http://${host}:${port}`;
  log.info({ url }, 'Multica is ready');
  return { url, admin: new Admin(app), stop };
}

/** Reads the routes without starting anything, so it needs no database. */
export async function openApiDocument(): Promise<OpenAPIObject> {
  const module = AppModule.on({ config: {}, db: {}, relayDb: {} } as Resources, { timers: false });
  return describeApi(await NestFactory.create(module, new FastifyAdapter(), { preview: true, logger: false }));
}

async function createApp(resources: Resources, log: Logger): Promise<NestFastifyApplication> {
  const { trustedProxies } = resources.config;
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    forceCloseConnections: 'idle',
    trustProxy: trustedProxies.length > 0 && trustedProxies,
  });
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.on(resources, { timers: true }), adapter, {
    logger: new JsonLogger(log),
    bodyParser: false,
    abortOnError: false,
  });
  app.useWebSocketAdapter(new SocketAdapter(app));

  const fastify = adapter.getInstance<FastifyInstance>();
  acceptJsonBodies(fastify);
  acceptRawBodies(fastify);
  await acceptUploads(fastify);
  await serveWebApp(fastify);
  await serveReference(fastify, () => describeApi(app));
  if (log.isLevelEnabled('debug')) {
    // The route is logged and not the URL, which can hold a token.
    fastify.addHook('onResponse', async ({ method, routeOptions, ip }, { statusCode, elapsedTime }) =>
      log.debug({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime), ip }, 'Request'),
    );
  }
  return app;
}

function listenError(error: unknown, { host, port }: Config): SetupError {
  const advice = 'choose another with PORT, or with --port for `multica up`.';
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') return new SetupError(`Port ${port} is in use: stop what is using it, or ${advice}`);
  if (code === 'EACCES') return new SetupError(`This user may not listen on port ${port}: ${advice}`);
  return new SetupError(`Cannot listen on ${host} (${messageOf(error)}): set HOST to an address of this machine.`);
}
