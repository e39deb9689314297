import type { Agent } from 'node:http';
import WebSocket from 'ws';
import type { Api } from '../api/api.js';
import { backoffMs } from './persist.js';

const PING_MS = 20_000;

export interface Frame {
  type?: string;
  payload?: { task_id?: string };
}

/** Hears the server's hints, and reconnects for ever. The daemon also polls, so it works without this. */
export class HintSocket {
  private socket?: WebSocket;
  private retry?: NodeJS.Timeout;
  private failures = 0;

  constructor(
    private readonly api: Api,
    private readonly agent: Agent | undefined,
    private readonly listener: { onOpen(): void; onFrame(frame: Frame): void },
  ) {}

  connect(runtimeIds: string[]): void {
    this.close();
    const url = `${this.api.connection.serverUrl.replace(/^http/i, 'ws')}/api/daemon/ws?runtime_ids=${runtimeIds.join(',')}`;
    const socket = (this.socket = new WebSocket(url, {
      headers: this.api.headers,
      agent: this.agent,
      handshakeTimeout: PING_MS / 2,
    }));
    let answered = true;
    const pings = setInterval(() => {
      if (!answered) return socket.terminate();
      answered = false;
      socket.ping();
    }, PING_MS);

    socket.on('pong', () => (answered = true));
    socket.on('message', (data: Buffer) => this.listener.onFrame(parse(data)));
    socket.on('open', () => {
      this.failures = 0;
      this.listener.onOpen();
    });
    // Every error is followed by `close`.
    socket.on('error', () => {});
    socket.on('close', () => {
      clearInterval(pings);
      if (this.socket === socket) this.retry = setTimeout(() => this.connect(runtimeIds), backoffMs(this.failures++));
    });
  }

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    clearTimeout(this.retry);
    socket?.terminate();
  }
}

function parse(data: Buffer): Frame {
  try {
    return { ...(JSON.parse(data.toString()) as Frame) };
  } catch {
    return {};
  }
}
