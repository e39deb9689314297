import type { WebSocket } from 'ws';

const PING_MS = 25_000;
const SILENCE_MS = 60_000;
const HIGH_WATER_BYTES = 256 * 1024;
const STALL_MS = 15_000;
const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

/** One client's socket. It holds little for a client that does not read, and drops one that has stopped. */
export class Connection {
  constructor(private readonly socket: WebSocket) {
    const ping = setInterval(() => socket.ping(), PING_MS);
    const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
    const heard = (): void => void silence.refresh();
    socket.on('pong', heard).on('message', heard);
    this.onClose(() => {
      clearInterval(ping);
      clearTimeout(silence);
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  onClose(handler: () => void): void {
    this.socket.once('close', handler);
  }

  /** Resolves when there is room for another frame. */
  async write(text: string): Promise<void> {
    const flushed = new Promise((resolve) => this.socket.send(text, resolve));
    if (this.socket.bufferedAmount <= HIGH_WATER_BYTES) return;
    const stall = setTimeout(() => this.socket.terminate(), STALL_MS);
    await flushed;
    clearTimeout(stall);
  }

  send(frame: object): Promise<void> {
    return this.write(JSON.stringify(frame));
  }

  /** For good: the same request would be refused again. */
  refuse(error: string): void {
    void this.send({ error });
    this.socket.close(POLICY_VIOLATION);
  }

  /** With no `error` frame, which a client would take as final. */
  closeForNow(): void {
    this.socket.close(TRY_AGAIN_LATER);
  }
}
