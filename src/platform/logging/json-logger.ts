import type { LoggerService } from '@nestjs/common';
import type { Level, Logger } from 'pino';
import { isRecord } from '../collections.js';

const NEST_BOOT_CONTEXTS = /^(NestFactory|NestApplication|InstanceLoader|Route\w+|WebSocketsController)$/;

/** Sends Nest's logger to pino. Log fields as `logger.warn({ msg, err, ... })`. */
export class JsonLogger implements LoggerService {
  constructor(private readonly pino: Logger) {}

  debug = this.at('debug');
  log = this.at('info');
  warn = this.at('warn');
  error = this.at('error');

  private at(level: Level) {
    return (entry: unknown, ...rest: unknown[]): void => {
      const context = String(rest.at(-1));
      const fields = entry instanceof Error ? { err: entry } : isRecord(entry) ? entry : { msg: entry };
      this.pino[level === 'info' && NEST_BOOT_CONTEXTS.test(context) ? 'debug' : level]({ context, ...fields });
    };
  }
}
