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
import { HeartbeatDto, type HeartbeatAckDto } from '../../agents/runtimes/registration.dto.js';
import { Registration } from '../../agents/runtimes/registration.js';
import { Signals } from '../../platform/database/signals.js';
import { notFound } from '../../platform/errors.js';
import { readDto } from '../../platform/http/dto-reader.js';
import { answerFor } from '../../platform/http/error.filter.js';
import type { Frame } from '../../platform/http/frames.js';
import { claimantOf, ClaimTasks } from './claim-tasks.js';
import { ClaimRequestDto, RpcRequestDto } from './claim.dto.js';
import { DaemonConnections, type Handshake } from './daemon-connections.js';

const PATH = '/api/daemon/ws';

/** The daemon's socket. Its frames are hints that carry no work, so losing one costs only time. */
@WebSocketGateway({ path: PATH, maxPayload: 64 * 1024 })
export class DispatchGateway implements OnGatewayInit, OnGatewayConnection {
  private readonly admitted = new WeakMap<IncomingMessage, Handshake>();

  constructor(
    private readonly connections: DaemonConnections,
    private readonly registration: Registration,
    private readonly claims: ClaimTasks,
    signals: Signals,
  ) {
    const hint = (runtimeId: string): void =>
      connections.send(runtimeId, 'daemon:task_available', { runtime_id: runtimeId });
    signals.on('task_available', hint);
    signals.onReconnect(() => connections.runtimeIds().forEach(hint));
    signals.on('profiles_changed', (ids) => {
      const [userId = '', workspace_id] = ids.split('/');
      connections.send(userId, 'daemon:runtime_profiles_changed', { workspace_id });
    });
    signals.on('workspaces_changed', (userId) => connections.send(userId, 'daemon:workspaces_changed', {}));
    signals.on('models_wanted', (id) =>
      connections.send(id, 'daemon:pending_work', { runtime_id: id, kind: 'model_list' }),
    );
    signals.on('task_steerable', (ids) => {
      const [runtime_id = '', task_id] = ids.split('/');
      connections.send(runtime_id, 'daemon:task_steerable', { runtime_id, task_id }, 'steering-v1');
    });
    signals.on('task_cancelled', (ids) => {
      const [runtime_id = '', task_id] = ids.split('/');
      connections.send(runtime_id, 'daemon:task_cancelled', { runtime_id, task_id });
    });
  }

  afterInit(server: WebSocketServer): void {
    const verify: VerifyClientCallbackAsync = ({ req }, answer) => {
      this.connections.admit(req).then(
        (handshake) => {
          this.admitted.set(req, handshake);
          answer(true);
        },
        (error: unknown) => {
          const { status, body } = answerFor(error, PATH);
          answer(false, status, JSON.stringify(body), { 'Content-Type': 'application/json' });
        },
      );
    };
    server.options.verifyClient = verify;
  }

  handleConnection(socket: WebSocket, request: IncomingMessage): void {
    const handshake = this.admitted.get(request);
    if (handshake) this.connections.add(socket, handshake);
    else socket.terminate();
  }

  @SubscribeMessage('daemon:heartbeat')
  async onHeartbeat(
    @ConnectedSocket() socket: WebSocket,
    @MessageBody() { runtime_id }: HeartbeatDto,
  ): Promise<Frame<HeartbeatAckDto> | undefined> {
    const handshake = this.connections.handshakeOf(socket);
    const ack = handshake && (await this.registration.heartbeat(handshake.caller, runtime_id));
    return ack && { type: 'daemon:heartbeat_ack', payload: { ...ack, server_capabilities: ['rpc-v1'] } };
  }

  /** A claim over the socket, answered with the status and body that the route would give. */
  @SubscribeMessage('daemon:rpc_request')
  async onRequest(
    @ConnectedSocket() socket: WebSocket,
    @MessageBody() { request_id, method, body }: RpcRequestDto,
  ): Promise<Frame> {
    const respond = (answer: object): Frame => ({ type: 'daemon:rpc_response', payload: { request_id, ...answer } });
    try {
      if (method !== 'tasks.claim') throw notFound('method');
      const { caller, capabilities } = await this.connections.reauthenticate(socket);
      const tasks = await this.claims.execute(claimantOf(caller, readDto(ClaimRequestDto, body), capabilities));
      return respond({ status: 200, body: { tasks } });
    } catch (error) {
      const answer = answerFor(error, PATH);
      return respond({ status: answer.status, error: answer.body.error });
    }
  }
}
