import type { IncomingMessage } from 'node:http';
import { Injectable, Logger } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { WebSocket } from 'ws';
import { Authenticator } from '../../access/auth/authenticator.js';
import type { SignedIn } from '../../access/auth/caller.js';
import { requireScope } from '../../access/auth/scopes.js';
import { capabilitiesIn } from '../../agents/runtimes/capabilities.js';
import { isRunBy } from '../../agents/runtimes/runtime-health.js';
import { inBatches, unique } from '../../platform/collections.js';
import { Database } from '../../platform/database/database.js';
import { sql } from '../../platform/database/sql.js';
import { forbidden, found, notFound, Refusal } from '../../platform/errors.js';
import { LiveHints } from '../../platform/events/live-hints.js';
import { isId } from '../../platform/ids.js';

const RECHECK_MS = 5000;
const PING_MS = 25_000;
const SILENCE_MS = 60_000;
const MAX_BUFFERED_BYTES = 32 * 1024 * 1024;
const POLICY_VIOLATION = 1008;

export interface Handshake {
  authorization: string | undefined;
  caller: SignedIn;
  runtimeIds: string[];
  capabilities: string[];
}

/** The daemons connected to this node, found by the id of their user or of one of their runtimes. */
@Injectable()
export class DaemonConnections {
  private readonly logger = new Logger(DaemonConnections.name);
  private readonly connections = new Map<WebSocket, Handshake & { heardAt: number }>();
  private readonly socketsById = new Map<string, Set<WebSocket>>();

  constructor(
    private readonly db: Database,
    private readonly authenticator: Authenticator,
    hints: LiveHints,
  ) {
    hints.on('access', (userId) => void this.recheck([...(this.socketsById.get(userId) ?? [])]));
  }

  async admit({ url = '', headers }: IncomingMessage): Promise<Handshake> {
    const listed = new URL(url, 'ws://localhost').searchParams.getAll('runtime_ids').flatMap((ids) => ids.split(','));
    const runtimeIds = unique(listed.map((id) => id.trim().toLowerCase()).filter(Boolean));
    const { authorization } = headers;
    return {
      authorization,
      runtimeIds,
      caller: await this.check(authorization, runtimeIds),
      capabilities: capabilitiesIn(headers),
    };
  }

  add(socket: WebSocket, handshake: Handshake): void {
    const connection = { ...handshake, heardAt: Date.now() };
    const ids = [handshake.caller.userId, ...handshake.runtimeIds];
    const heard = (): void => void (connection.heardAt = Date.now());
    this.connections.set(socket, connection);
    for (const id of ids) this.socketsById.set(id, (this.socketsById.get(id) ?? new Set<WebSocket>()).add(socket));
    socket.on('pong', heard).on('message', heard);
    socket.once('close', () => {
      this.connections.delete(socket);
      for (const id of ids) {
        const sockets = this.socketsById.get(id);
        if (sockets?.delete(socket) && sockets.size === 0) this.socketsById.delete(id);
      }
    });
  }

  handshakeOf(socket: WebSocket): Handshake | undefined {
    return this.connections.get(socket);
  }

  /** For a request over the socket, which is checked afresh like any other. */
  async reauthenticate(socket: WebSocket): Promise<Handshake> {
    const handshake = found(this.handshakeOf(socket), 'connection');
    return { ...handshake, caller: await this.check(handshake.authorization, []) };
  }

  runtimeIds(): string[] {
    return [...this.connections.values()].flatMap((connection) => connection.runtimeIds);
  }

  /** With `capability`, only to the daemons that listed it. */
  send(userOrRuntimeId: string, type: string, payload: Record<string, unknown>, capability?: string): void {
    for (const socket of this.socketsById.get(userOrRuntimeId) ?? []) {
      const onlyIn = this.handshakeOf(socket)?.caller.workspaceId;
      if (onlyIn && payload.workspace_id && payload.workspace_id !== onlyIn) continue;
      if (capability && !this.handshakeOf(socket)?.capabilities.includes(capability)) continue;
      if (socket.bufferedAmount > MAX_BUFFERED_BYTES) socket.terminate();
      else socket.send(JSON.stringify({ type, payload }));
    }
  }

  @Interval(PING_MS)
  ping(): void {
    for (const [socket, { heardAt }] of this.connections) {
      if (Date.now() - heardAt > SILENCE_MS) socket.terminate();
      else socket.ping();
    }
  }

  /** Closes the sockets whose token has been revoked, or whose user has lost a runtime. */
  @Interval(RECHECK_MS)
  async recheck(sockets = [...this.connections.keys()]): Promise<void> {
    await inBatches(sockets, async (socket) => {
      const handshake = this.handshakeOf(socket);
      try {
        if (handshake) await this.check(handshake.authorization, handshake.runtimeIds);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        socket.close(POLICY_VIOLATION, error.problem);
      }
    }).catch((err: unknown) => this.logger.warn({ msg: 'Could not check the connected daemons', err }));
  }

  private async check(authorization: string | undefined, runtimeIds: string[]): Promise<SignedIn> {
    const credential = await this.authenticator.authenticate(authorization);
    if (credential.kind === 'run') throw forbidden('A run may not act as a daemon.');
    requireScope(credential.person, 'daemon');
    const { count } = await this.db.lookups.one<{ count: number }>(sql`
      SELECT count(*) FROM runtimes r
      WHERE r.id = ANY(${runtimeIds.filter(isId)}::uuid[]) AND ${isRunBy(credential.person)}`);
    if (count < runtimeIds.length) throw notFound('runtime');
    return credential.person;
  }
}
