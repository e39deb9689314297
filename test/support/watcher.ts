import { once } from 'node:events';
import WebSocket from 'ws';
import { eventually } from './scratch.js';

/** A client of `/ws`. */
export class Watcher {
  readonly frames: { type?; payload?; seq?; part?; error? }[] = [];
  readonly closed: Promise<number>;
  readonly socket: WebSocket;

  private constructor(serverUrl: string, query: string) {
    this.socket = new WebSocket(`${serverUrl.replace('http', 'ws')}/ws?${query}`);
    this.socket.on('message', (data: Buffer) => this.frames.push(JSON.parse(data.toString())));
    this.closed = new Promise((resolve) => this.socket.once('close', resolve));
  }

  static async open(serverUrl: string, query: string) {
    const watcher = new Watcher(serverUrl, query);
    await once(watcher.socket, 'open');
    return watcher;
  }

  /** Signed in as `person`, on their workspace. */
  static async of(person, query = '', serverUrl = person.url) {
    const watcher = await Watcher.open(serverUrl, `workspace_id=${person.headers['x-workspace-id']}${query}`);
    watcher.send('auth', { token: person.token });
    await watcher.first('auth_ack');
    return watcher;
  }

  send(type: string, payload?) {
    this.socket.send(JSON.stringify({ type, payload }));
  }

  get events() {
    return this.frames.filter((frame) => frame.seq && frame.type !== 'auth_ack');
  }

  payloads(type: string) {
    return this.frames.filter((frame) => frame.type === type).map((frame) => frame.payload);
  }

  /** Waits for a frame of this type, and gives its payload. */
  first(type: string, matches = (_payload) => true) {
    return eventually(() => {
      const frame = this.frames.find((one) => one.type === type && matches(one.payload));
      if (!frame)
        throw new Error(`No ${type} frame came, only: ${this.frames.map((one) => one.type ?? one.error).join(' ')}`);
      return frame.payload;
    }, 10_000);
  }
}

/** Writes one more event and waits until each watcher has it, and so has all that came before. */
export async function caughtUp(team, ...watchers: Watcher[]) {
  await team.world.settled();
  const { id } = await team.owner.post('/api/skills', { name: `marker ${crypto.randomUUID()}` });
  for (const watcher of watchers) await watcher.first('skill:created', ({ skill }) => skill.id === id);
}
