import type { IncomingMessage } from 'node:http';
import {
  ConnectedSocket,
  MessageBody,
  SubscribeMessage,
  WebSocketGateway,
  type OnGatewayConnection,
  type OnGatewayInit,
} from '@nestjs/websockets';
import type { VerifyClientCallbackAsync, WebSocket, WebSocketServer } from 'ws';
import { Cookies, sessionCookieOf } from '../../access/sessions/cookies.js';
import { isRecord } from '../../platform/collections.js';
import { invalid } from '../../platform/errors.js';
import { readDto } from '../../platform/http/dto-reader.js';
import { answerFor } from '../../platform/http/error.filter.js';
import { Admission } from './admission.js';
import { Connection } from './connection.js';
import { Feed } from './feed.js';
import { AuthDto, HandshakeDto, SubscriptionDto } from './socket.dto.js';
import { Subscriptions } from './subscriptions.js';
import { Viewer } from './viewer.js';
import { Viewers } from './viewers.js';

const PATH = '/ws';
const AUTH_MS = 10_000;
const SIGN_IN_FIRST = 'The first frame must be {"type": "auth", "payload": {"token": "..."}}, within 10 seconds.';

interface Session {
  connection: Connection;
  handshake: HandshakeDto;
  deadline: NodeJS.Timeout;
  /** Frames are handled in the order in which they came, so a client need not wait for `auth_ack`. */
  turn: Promise<void>;
  viewer?: Viewer;
}

/** The socket of browsers and of `multica issue watch`. docs/socket.md describes it. */
@WebSocketGateway({ path: PATH, maxPayload: 64 * 1024 })
export class SocketGateway implements OnGatewayInit, OnGatewayConnection {
  private readonly sessions = new WeakMap<WebSocket, Session>();

  constructor(
    private readonly admission: Admission,
    private readonly cookies: Cookies,
    private readonly feed: Feed,
    private readonly subscriptions: Subscriptions,
    private readonly viewers: Viewers,
  ) {}

  afterInit(server: WebSocketServer): void {
    const verify: VerifyClientCallbackAsync = ({ req }, answer) => {
      try {
        handshakeOf(req);
        if (sessionCookieOf(req.headers)) this.cookies.checkOrigin(req.headers);
      } catch (error) {
        const { status, body } = answerFor(error, PATH);
        return answer(false, status, JSON.stringify(body), { 'Content-Type': 'application/json' });
      }
      answer(true);
    };
    server.options.verifyClient = verify;
  }

  handleConnection(socket: WebSocket, request: IncomingMessage): void {
    const connection = new Connection(socket, request.socket);
    const deadline = setTimeout(() => connection.refuse(SIGN_IN_FIRST), AUTH_MS);
    connection.onClose(() => clearTimeout(deadline));
    this.sessions.set(socket, { connection, deadline, handshake: handshakeOf(request), turn: Promise.resolve() });
    const token = sessionCookieOf(request.headers);
    if (token) void this.signIn(socket, () => token);
  }

  @SubscribeMessage('auth')
  onAuth(@ConnectedSocket() socket: WebSocket, @MessageBody() payload: unknown): Promise<void> {
    return this.signIn(socket, () => readDto(AuthDto, payload).token);
  }

  private signIn(socket: WebSocket, token: () => string): Promise<void> {
    return this.inTurn(socket, async (session) => {
      const { connection, deadline, handshake } = session;
      if (session.viewer) return;
      clearTimeout(deadline);
      const { pass, start } = await this.admission.admit(token(), handshake);
      if (!connection.isOpen) return;
      void connection.send({ type: 'auth_ack', ...start });
      session.viewer = new Viewer(connection, pass, start, this.feed, this.admission);
      session.viewer.follows.transcripts = handshake.transcripts !== 'subscribed';
      this.viewers.add(session.viewer);
    });
  }

  @SubscribeMessage('ping')
  onPing(@ConnectedSocket() socket: WebSocket): Promise<void> {
    return this.inTurn(socket, (session) => viewerOf(session).connection.send({ type: 'pong' }));
  }

  @SubscribeMessage('subscribe')
  onSubscribe(@ConnectedSocket() socket: WebSocket, @MessageBody() payload: unknown): Promise<void> {
    return this.change(socket, 'subscribe', payload);
  }

  @SubscribeMessage('unsubscribe')
  onUnsubscribe(@ConnectedSocket() socket: WebSocket, @MessageBody() payload: unknown): Promise<void> {
    return this.change(socket, 'unsubscribe', payload);
  }

  private change(socket: WebSocket, type: 'subscribe' | 'unsubscribe', payload: unknown): Promise<void> {
    return this.inTurn(socket, async (session) => {
      const viewer = viewerOf(session);
      try {
        await this.subscriptions[type](viewer, readDto(SubscriptionDto, payload));
      } catch (error) {
        const { scope = '', id = '' } = isRecord(payload) ? payload : {};
        await viewer.connection.send({
          type: `${type}_error`,
          payload: { scope, id, error: answerFor(error, PATH).body.error },
        });
      }
    });
  }

  /** An error here ends the connection. */
  private async inTurn(socket: WebSocket, work: (session: Session) => Promise<void>): Promise<void> {
    const session = this.sessions.get(socket);
    if (!session) return;
    session.turn = session.turn
      .then(() => (session.connection.isOpen ? work(session) : undefined))
      .catch((error: unknown) => {
        const { status, body } = answerFor(error, PATH);
        if (status >= 500) session.connection.closeForNow();
        else session.connection.refuse(body.error);
      });
    await session.turn;
  }
}

function viewerOf({ viewer }: Session): Viewer {
  if (!viewer) throw invalid(SIGN_IN_FIRST);
  return viewer;
}

function handshakeOf({ url = '' }: IncomingMessage): HandshakeDto {
  const handshake = readDto(HandshakeDto, Object.fromEntries(new URL(url, 'ws://localhost').searchParams));
  if (!handshake.workspace_id && !handshake.workspace_slug)
    throw invalid('Name a workspace with ?workspace_id or ?workspace_slug.');
  return handshake;
}
