import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { jsonb, sql, type Queryable } from '../../platform/database/sql.js';
import { Retention } from '../../platform/retention.js';
import { SessionTokens } from '../sessions/session-tokens.js';

/** Kind of challenge to what is kept with it. Each way of signing in adds its own. */
export interface ChallengeData {}

type Kind = keyof ChallengeData;

export const newSecret = (): string => randomBytes(24).toString('base64url');

/** Sign-ins that have begun and not ended, shared by all nodes. Each is found by a secret, of which only a digest is kept. */
@Injectable()
export class Challenges {
  constructor(
    private readonly db: Database,
    private readonly tokens: SessionTokens,
    retention: Retention,
  ) {
    retention.remove('sign_in_challenges', sql`r.expires_at <= clock_now()`);
  }

  /** Replaces any with the same secret. */
  async put<K extends Kind>(kind: K, secret: string, data: ChallengeData[K], seconds: number): Promise<void> {
    await this.db.rows(sql`
      INSERT INTO sign_in_challenges (digest, data, expires_at)
      VALUES (${this.tokens.digest(kind, secret)}, ${jsonb(data)}, clock_now() + ${seconds}::int * interval '1 second')
      ON CONFLICT (digest) DO UPDATE SET data = excluded.data, expires_at = excluded.expires_at, attempts = 0`);
  }

  /** Leaves it in place, but gives it to no more than `times` callers. */
  async look<K extends Kind>(kind: K, secret: string, times: number): Promise<ChallengeData[K] | undefined> {
    const row = await this.db.row<{ data: ChallengeData[K] }>(sql`
      UPDATE sign_in_challenges SET attempts = attempts + 1
      WHERE digest = ${this.tokens.digest(kind, secret)} AND expires_at > clock_now() AND attempts < ${times}
      RETURNING data`);
    return row?.data;
  }

  /** Of any number of callers, on any nodes, one gets it. */
  async take<K extends Kind>(kind: K, secret: string, db: Queryable = this.db): Promise<ChallengeData[K] | undefined> {
    const row = await db.row<{ data: ChallengeData[K] }>(sql`
      DELETE FROM sign_in_challenges WHERE digest = ${this.tokens.digest(kind, secret)} AND expires_at > clock_now()
      RETURNING data`);
    return row?.data;
  }
}
