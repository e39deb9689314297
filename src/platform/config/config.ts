import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import ipaddr from 'ipaddr.js';
import { SetupError } from '../errors.js';

type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** The server's settings. A wrong value stops start-up with the variable's name. */
export class Config {
  readonly databaseUrl: string;
  readonly secretKey: Buffer;
  readonly host: string;
  readonly port: number;
  readonly publicUrl: string | undefined;
  readonly dataDir: string;
  readonly logLevel: string;
  /** The private ranges that requests to users' addresses may reach all the same. */
  readonly outboundAllow: string[];
  /** How long a runtime may be silent before its active tasks fail. */
  readonly runtimeGraceSeconds: number;
  readonly sweepIntervalMs: number;

  constructor(environment: Environment) {
    const read = (name: string, expected: string, isValid: (value: string) => boolean, fallback?: string): string => {
      const value = environment[name]?.trim() || fallback;
      if (value === undefined) throw new SetupError(`${name} is not set: set it to ${expected}.`);
      // The value is not repeated, since it may hold a password.
      if (!isValid(value)) throw new SetupError(`${name} is not valid: set it to ${expected}.`);
      return value;
    };
    const readWhole = (name: string, least: number, most: number, fallback: number): number => {
      const inRange = (value: string): boolean => /^\d+$/.test(value) && +value >= least && +value <= most;
      return Number(read(name, `a whole number from ${least} to ${most}`, inRange, String(fallback)));
    };

    this.databaseUrl = read('DATABASE_URL', 'a URL such as postgres://user:password@host:5432/multica', (value) =>
      /^postgres(ql)?:\/\//.test(value),
    );
    this.secretKey = Buffer.from(
      read('MULTICA_SECRET_KEY', '64 hex digits, such as the output of `openssl rand -hex 32`', (value) =>
        /^[0-9a-f]{64}$/i.test(value),
      ),
      'hex',
    );
    this.host = read('HOST', 'an address of this machine', (value) => /^[\w.:%-]+$/.test(value), '127.0.0.1');
    this.port = readWhole('PORT', 0, 65_535, 8080);
    this.publicUrl =
      read('MULTICA_PUBLIC_URL', 'a URL such as https://multica.example.com', isWebUrlOrEmpty, '').replace(
        /\/+$/,
        '',
      ) || undefined;
    this.dataDir = resolve(environment.MULTICA_DATA_DIR || join(homedir(), '.multica', 'server'));
    const rangesIn = (list: string): string[] => list.split(/[\s,]+/).filter(Boolean);
    this.outboundAllow = rangesIn(
      read(
        'MULTICA_OUTBOUND_ALLOW',
        'address ranges such as 10.1.0.0/16,fd00::/8',
        (list) => rangesIn(list).every(ipaddr.isValidCIDR),
        '',
      ),
    );
    this.runtimeGraceSeconds = readWhole('MULTICA_RUNTIME_GRACE_SECONDS', 150, 30 * 86_400, 3 * 3600);
    this.sweepIntervalMs = readWhole('MULTICA_SWEEP_INTERVAL_MS', 10, 3_600_000, 30_000);
    this.logLevel = read(
      'MULTICA_LOG_LEVEL',
      `one of ${LOG_LEVELS.join(', ')}`,
      (value) => LOG_LEVELS.includes(value.toLowerCase()),
      'info',
    ).toLowerCase();
  }
}

const isWebUrlOrEmpty = (value: string): boolean => value === '' || (/^https?:\/\//.test(value) && URL.canParse(value));
