import type { INestApplicationContext } from '@nestjs/common';
import { WsAdapter } from '@nestjs/platform-ws';
import type { WebSocketServer } from 'ws';
import { parseFrame } from './frames.js';

export class SocketAdapter extends WsAdapter {
  constructor(app: INestApplicationContext) {
    super(app, { messageParser: parseFrame });
  }

  /** A frame that is too large or malformed closes its socket with the reason. That is no error of the server's, to be logged. */
  override bindErrorHandler(server: WebSocketServer): WebSocketServer {
    return server
      .on('connection', (socket) => socket.on('error', () => {}))
      .on('error', (error) => this.logger.error(error));
  }
}
