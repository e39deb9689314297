import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

const PING_MS = 25_000;
const SILENCE_MS = 60_000;
const HIGH_WATER_BYTES = 256 * 1024;
const STALL_MS = 15_000;
const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;
const AS_TEXT = { binary: false };

/** Done once for all who get the frame. */
export const encode = (frame: object): Buffer => Buffer.from(JSON.stringify(frame));

/** One client's socket. It holds little for a client that does not read, and drops one that has stopped. */
export class Connection {
  constructor(
    private readonly socket: WebSocket,
    private readonly wire: Socket,
  ) {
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

  /** Resolves when there is room for another frame. Frames that are written one after another leave in one packet. */
  async write(text: Buffer): Promise<void> {
    if (!this.wire.writableCorked) {
      this.wire.cork();
      process.nextTick(() => this.wire.uncork());
    }
    if (this.socket.bufferedAmount + text.length <= HIGH_WATER_BYTES) return this.socket.send(text, AS_TEXT);
    const stall = setTimeout(() => this.socket.terminate(), STALL_MS);
    await new Promise((resolve) => this.socket.send(text, AS_TEXT, resolve));
    clearTimeout(stall);
  }

  send(frame: object): Promise<void> {
    return this.write(encode(frame));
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
