import { Injectable } from '@nestjs/common';
import ipaddr from 'ipaddr.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import { Refusal } from '../../platform/errors.js';
import { Retention } from '../../platform/retention.js';
import { SessionTokens } from '../sessions/session-tokens.js';

export interface Limit {
  /** Completes the sentence "Too many ...". */
  what: string;
  most: number;
  seconds: number;
}

/** One customer of an IPv6 network has a whole /64. */
export function networkOf(ip: string): string {
  const address = ipaddr.isValid(ip) ? ipaddr.process(ip) : undefined;
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : String(address);
}

/** Counts in Postgres, so that all nodes share them. A window opens with its first use. */
@Injectable()
export class RateLimits {
  constructor(
    private readonly db: Database,
    private readonly tokens: SessionTokens,
    retention: Retention,
  ) {
    retention.remove('rate_limits', sql`r.ends_at <= clock_now()`);
  }

  /** Counts one use. Returns the seconds to wait, or 0 if the use is within the limit. */
  async count({ what, most, seconds }: Limit, subject: string): Promise<number> {
    const { uses, wait } = await this.db.one<{ uses: number; wait: number }>(sql`
      INSERT INTO rate_limits AS r (digest, uses, ends_at)
      VALUES (${this.tokens.digest(`${what} in ${seconds}`, subject)}, 1, clock_now() + ${seconds}::int * interval '1 second')
      ON CONFLICT (digest) DO UPDATE SET
        uses = CASE WHEN r.ends_at > clock_now() THEN r.uses + 1 ELSE 1 END,
        ends_at = CASE WHEN r.ends_at > clock_now() THEN r.ends_at ELSE excluded.ends_at END
      RETURNING uses, ceil(extract(epoch FROM ends_at - clock_now()))::int AS wait`);
    return uses > most ? wait : 0;
  }

  async enforce(limit: Limit, subject: string): Promise<void> {
    const wait = await this.count(limit, subject);
    if (wait === 0) return;
    const when = wait > 120 ? `${Math.ceil(wait / 60)} minutes` : `${wait} seconds`;
    throw new Refusal('too_many', `Too many ${limit.what}. Try again in ${when}.`, {
      code: 'too_many',
      retry_after: wait,
    });
  }
}
