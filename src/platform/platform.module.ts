import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { ConfigController, SignInOffer } from './config/config.controller.js';
import { Config } from './config/config.js';
import { Secrets } from './config/secrets.js';
import { Database, RelayDatabase } from './database/database.js';
import { Signals } from './database/signals.js';
import { Commands } from './events/commands.js';
import { EventStore } from './events/event-store.js';
import { StoredAnswers } from './events/idempotency.js';
import { Listeners } from './events/listeners.js';
import { LiveHints } from './events/live-hints.js';
import { Projectors } from './events/projectors.js';
import { Relay } from './events/relay.js';
import { Replay } from './events/replay.js';
import { HealthController } from './health/health.controller.js';
import { DtoPipe } from './http/dto-reader.js';
import { ErrorFilter } from './http/error.filter.js';
import { Jobs } from './jobs.js';
import { Outbound } from './outbound/outbound.js';
import { Retention } from './retention.js';

/** What is opened before the application is built, and closed after it. */
export interface Resources {
  config: Config;
  db: Database;
  relayDb: RelayDatabase;
}

@Module({})
export class PlatformModule {
  static on({ config, db, relayDb }: Resources): DynamicModule {
    const shared = [
      { provide: Config, useValue: config },
      { provide: Database, useValue: db },
      { provide: RelayDatabase, useValue: relayDb },
      Jobs,
      Retention,
      Outbound,
      Secrets,
      SignInOffer,
      Signals,
      LiveHints,
      Projectors,
      Listeners,
      Relay,
      EventStore,
      StoredAnswers,
      Commands,
      Replay,
    ];
    return {
      module: PlatformModule,
      global: true,
      controllers: [HealthController, ConfigController],
      providers: [...shared, { provide: APP_PIPE, useClass: DtoPipe }, { provide: APP_FILTER, useClass: ErrorFilter }],
      exports: shared,
    };
  }
}
