import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { EXIT, UserError } from '../errors.js';
import { oneLine } from '../views/table.js';
import { httpTimeoutMs, type Api } from './api.js';
import { workspaceIdOf } from './directory.js';
import { NetworkError } from './http.js';
import { proxyAgentFor } from './proxy.js';
import type { Comment, Issue, Schemas } from './types.js';

/** The server pings more often than this. */
const SILENCE_MS = 60_000;
const MAX_RETRY_MS = 10_000;
const TRY_AGAIN_LATER = 1013;

export interface Frame {
  type?: string;
  error?: string;
  seq?: number;
  part?: number;
  actor_type?: string;
  actor_id?: string;
  payload?: {
    issue_id?: string;
    issue?: Issue;
    comment?: Comment;
    entry?: Schemas['EntryDto'];
    agent_id?: string;
    task_id?: string;
    status?: string;
  };
}

/**
 * The workspace's events, each once and in order, for as long as they are read. A lost connection is made again
 * from the last frame; only the first must succeed.
 */
export async function* liveEvents(
  api: Api,
  after: number | undefined,
  onLink: (isUp: boolean) => void,
): AsyncGenerator<Frame> {
  const url = new URL(`${api.connection.serverUrl}/ws`);
  url.searchParams.set('workspace_id', workspaceIdOf(api));
  if (after !== undefined) url.searchParams.set('after', String(after));
  let failures: number | undefined;

  for (;;) {
    try {
      for await (const frame of framesAt(api, url)) {
        if (frame.type === 'auth_ack') {
          if (!url.searchParams.has('after')) url.searchParams.set('after', String(frame.seq));
          failures = 0;
          onLink(true);
        } else if (frame.seq !== undefined) {
          url.searchParams.set('after', String(frame.seq));
          url.searchParams.set('part', String(frame.part));
          yield frame;
        }
      }
      throw new Error('the connection was closed');
    } catch (error) {
      if (error instanceof UserError) throw error;
      if (failures === undefined) throw new NetworkError(url, error);
      if (failures === 0) onLink(false);
      await sleep(Math.min(MAX_RETRY_MS, 250 * 2 ** failures++));
    }
  }
}

async function* framesAt(api: Api, url: URL): AsyncGenerator<Frame> {
  const agent = await proxyAgentFor(url, { tunnel: true });
  const socket = new WebSocket(url, { headers: api.headers, agent, handshakeTimeout: httpTimeoutMs() });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
  socket.on('error', () => {});
  socket.on('ping', () => silence.refresh());
  socket.on('open', () => socket.send(JSON.stringify({ type: 'auth', payload: { token: api.connection.token } })));
  try {
    for await (const [data] of on(socket, 'message', { close: ['close'] })) {
      silence.refresh();
      const frame = JSON.parse(String(data)) as Frame;
      if (!frame.error) yield frame;
      else if ((await closed) === TRY_AGAIN_LATER) throw new Error(frame.error);
      else throw new UserError(`Not allowed: ${oneLine(frame.error)}`, EXIT.refused);
    }
  } finally {
    clearTimeout(silence);
    socket.terminate();
  }
}
