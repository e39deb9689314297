import { Injectable, Logger } from '@nestjs/common';
import { hashToken } from '../../platform/config/secrets.js';
import { Database } from '../../platform/database/database.js';
import { gather } from '../../platform/database/gather.js';
import { sql, type Sql } from '../../platform/database/sql.js';
import { unauthenticated } from '../../platform/errors.js';
import { Hook } from '../../platform/hook.js';
import type { Role } from '../members/membership.entity.js';
import { isSessionToken, SessionTokens } from '../sessions/session-tokens.js';
import type { Actor, SignedIn } from './caller.js';
import type { Scope } from './scopes.js';

export interface WorkspaceSelector {
  id?: string | undefined;
  slug?: string | undefined;
}

export interface RunCredential {
  actor: Actor;
  /** Set if the agent's owner lets it change agents and squads, and its one originator is still a member. */
  configuresAs: { userId: string; role: Role } | null;
}

@Injectable()
export class TaskTokenLookup extends Hook<[tokenHash: Buffer], Promise<RunCredential | undefined>> {}

export type Credential =
  { kind: 'person'; person: SignedIn; actor: Actor | undefined } | ({ kind: 'run' } & RunCredential);

interface TokenRow {
  id: string;
  user_id: string;
  needs_touch: boolean;
  workspace_id: string | null;
  issue_prefix: string;
  role: Role;
  scopes: Scope[] | null;
  only_in: string | null;
}

export const tokenIn = (authorization = ''): string | undefined => /^Bearer +(\S+)$/i.exec(authorization)?.[1];

/** Checks a token or session, and its membership of a workspace, in one statement. Nothing is cached, so revoking is immediate. */
@Injectable()
export class Authenticator {
  private readonly logger = new Logger(Authenticator.name);

  constructor(
    private readonly db: Database,
    private readonly sessionTokens: SessionTokens,
    private readonly taskTokens: TaskTokenLookup,
  ) {}

  async authenticate(authorization: string | undefined, workspace: WorkspaceSelector = {}): Promise<Credential> {
    const token = tokenIn(authorization);
    if (!token) throw unauthenticated('Send a token in the header "Authorization: Bearer <token>".');
    if (!token.startsWith('mat_')) return this.authenticatePerson(token, workspace);

    const run = await this.taskTokens.call(hashToken(token));
    if (!run) throw unauthenticated('This task token is not valid. A task token works only while its run lasts.');
    return { kind: 'run', ...run };
  }

  private async authenticatePerson(token: string, { id, slug }: WorkspaceSelector): Promise<Credential> {
    const isSession = isSessionToken(token);
    const [table, isNamed, scopes, onlyIn] = isSession
      ? [
          sql`sessions`,
          sql`t.id = ${(await this.sessionTokens.sessionIdOf(token)) ?? null}::uuid`,
          sql`NULL`,
          sql`NULL::uuid`,
        ]
      : [sql`personal_tokens`, sql`t.token_hash = ${hashToken(token)}::bytea`, sql`t.scopes`, sql`t.workspace_id`];
    const workspaceId =
      slug === undefined
        ? sql`coalesce(${id ?? null}::uuid, ${onlyIn})`
        : sql`(SELECT id FROM workspaces WHERE slug = ${slug})`;
    const [row] = await gather<TokenRow>(
      this.db.lookups,
      sql`
      SELECT t.id, t.user_id, coalesce(t.last_used_at < clock_now() - interval '1 minute', true) AS needs_touch,
             ${scopes} AS scopes, ${onlyIn} AS only_in,
             m.workspace_id, m.role, (SELECT issue_prefix FROM workspaces WHERE id = m.workspace_id)
      FROM ${table} t
      LEFT JOIN members m ON m.user_id = t.user_id AND m.workspace_id = ${workspaceId}
                         AND (${onlyIn} <> m.workspace_id) IS NOT TRUE
      WHERE ${isNamed} AND (t.expires_at IS NULL OR t.expires_at > clock_now())
        AND (SELECT deactivated_at FROM users WHERE id = t.user_id) IS NULL`,
    );
    if (!row && isSession) throw unauthenticated('This session has ended. Sign in again.');
    if (!row) throw unauthenticated('This token is not valid. It may have expired or been revoked.');
    if (row.needs_touch) this.touch(table, row.id);

    const person = {
      userId: row.user_id,
      scopes: row.scopes ?? undefined,
      workspaceId: row.only_in ?? undefined,
      ...(isSession ? { sessionId: row.id } : { tokenId: row.id }),
    };
    const actor = row.workspace_id
      ? { ...person, workspaceId: row.workspace_id, issuePrefix: row.issue_prefix, role: row.role }
      : undefined;
    return { kind: 'person', person, actor };
  }

  private touch(table: Sql, id: string): void {
    this.db
      .rows(
        sql`UPDATE ${table} SET last_used_at = clock_now()
            WHERE id = ${id} AND coalesce(last_used_at < clock_now() - interval '1 minute', true)`,
      )
      .catch((err: unknown) => this.logger.warn({ msg: 'Could not record the use of a token', err }));
  }
}
