import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Config } from '../../platform/config/config.js';
import { Database } from '../../platform/database/database.js';
import { sql, type Sql } from '../../platform/database/sql.js';
import type { Tx } from '../../platform/database/tx.js';
import { forbidden } from '../../platform/errors.js';
import { Commands } from '../../platform/events/commands.js';
import { EventStore } from '../../platform/events/event-store.js';
import { byMember, draft, INSTANCE, type Author } from '../../platform/events/event.js';
import { newId } from '../../platform/ids.js';
import { Retention } from '../../platform/retention.js';
import { clip, storable } from '../../platform/text.js';
import { plusSeconds, wholeSeconds, type Instant } from '../../platform/time.js';
import type { SignedIn } from '../auth/caller.js';
import { SessionTokens } from './session-tokens.js';
import type { SignInSessionDto, SignInMethod } from './session.dto.js';

const HAND_OVER_SECONDS = 600;

/** Where a request to sign in comes from. */
export interface Visitor {
  ip: string;
  user_agent: string;
}

export const visitorOf = ({ ip, headers }: FastifyRequest): Visitor => ({
  ip,
  user_agent: clip(storable(headers['user-agent'] ?? ''), 300),
});

@Injectable()
export class Sessions {
  readonly lifetimeSeconds: number;

  constructor(
    private readonly db: Database,
    private readonly commands: Commands,
    private readonly events: EventStore,
    private readonly tokens: SessionTokens,
    config: Config,
    retention: Retention,
  ) {
    this.lifetimeSeconds = 3600 * config.variables.whole('MULTICA_SESSION_HOURS', 1, 24 * 365, 24 * 30);
    retention.remove('sessions', sql`r.expires_at <= clock_now()`);
  }

  /** Returns the session's JWT. The lock keeps a deactivation from missing a session that starts beside it. */
  async start(tx: Tx, userId: string, method: SignInMethod, { ip, user_agent }: Visitor): Promise<string> {
    const user = await tx.one<{ deactivated_at: Instant | null; service_of: string | null }>(
      sql`SELECT deactivated_at, service_of FROM users WHERE id = ${userId} FOR SHARE`,
    );
    if (user.deactivated_at)
      throw forbidden('This account is deactivated. Ask your administrator.', { code: 'deactivated' });
    if (user.service_of) throw forbidden('A service account cannot sign in. It has only its tokens.');
    const [id, now] = [newId(), await tx.now()];
    const expiresAt = plusSeconds(now, ['cli', 'device'].includes(method) ? HAND_OVER_SECONDS : this.lifetimeSeconds);
    tx.send(sql`
      INSERT INTO sessions (id, user_id, method, ip, user_agent, created_at, last_used_at, expires_at)
      VALUES (${id}, ${userId}, ${method}, ${ip}, ${user_agent}, ${now}, ${now}, ${expiresAt})`);
    const payload = { session_id: id, user_id: userId, method, ip, user_agent };
    await this.events.append(tx, [draft(byMember(INSTANCE, userId), 'session:started', id, payload)]);
    return this.tokens.sign(id, userId, expiresAt);
  }

  handOver(caller: SignedIn, visitor: Visitor): Promise<string> {
    requireSession(caller);
    return this.commands.run({}, (tx) => this.start(tx, caller.userId, 'cli', visitor));
  }

  async list({ userId, sessionId }: SignedIn): Promise<SignInSessionDto[]> {
    const sessions = await this.db.rows<SignInSessionDto>(sql`
      SELECT id, method, ip, user_agent, created_at, last_used_at, expires_at
      FROM sessions WHERE user_id = ${userId} AND expires_at > clock_now() ORDER BY id DESC`);
    return sessions.map((session) => ({
      ...session,
      current: session.id === sessionId,
      created_at: wholeSeconds(session.created_at),
      last_used_at: wholeSeconds(session.last_used_at),
      expires_at: wholeSeconds(session.expires_at),
    }));
  }

  endOwn(caller: SignedIn, id: string): Promise<void> {
    const [author, reason] = [byMember(INSTANCE, caller.userId), id === caller.sessionId ? 'signed_out' : 'revoked'];
    return this.commands.run({}, (tx) => this.end(tx, author, reason, sql`user_id = ${caller.userId} AND id = ${id}`));
  }

  endOthers({ userId, sessionId }: SignedIn): Promise<void> {
    const others = sql`user_id = ${userId} AND id IS DISTINCT FROM ${sessionId ?? null}::uuid`;
    return this.commands.run({}, (tx) => this.end(tx, byMember(INSTANCE, userId), 'revoked', others));
  }

  /** Signs a person out everywhere, and closes those sessions' sockets. `author` is on the instance's stream. */
  endAll(tx: Tx, author: Author, userId: string, reason = 'revoked'): Promise<void> {
    return this.end(tx, author, reason, sql`user_id = ${userId}`);
  }

  private async end(tx: Tx, author: Author, reason: string, which: Sql): Promise<void> {
    const ended = await tx.rows<{ session_id: string; user_id: string }>(
      sql`DELETE FROM sessions WHERE ${which} RETURNING id AS session_id, user_id`,
    );
    if (ended.length === 0) return;
    await this.events.append(
      tx,
      ended.map((session) => draft(author, 'session:ended', session.session_id, { ...session, reason })),
    );
  }
}

/** A personal token cannot be turned into a session, which would outlast it and escape its limits. */
export function requireSession({ sessionId }: SignedIn): void {
  if (!sessionId) throw forbidden('This needs a session: do it in the browser. A personal token will not do.');
}
