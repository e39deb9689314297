import { once } from 'node:events';
import { connect, createServer, type NetConnectOpts, type Socket } from 'node:net';

/** One connection through a proxy. */
export class Link {
  /** How the client began, and how its latest HTTP request began. */
  greeting = '';
  request = '';
  isSilent = false;

  constructor(
    readonly client: Socket,
    readonly server: Socket,
  ) {}

  /** Nothing passes any more, not even the news that one end has closed. */
  silence() {
    this.isSilent = true;
    for (const socket of [this.client, this.server]) socket.pause();
  }

  resume() {
    this.isSilent = false;
    for (const socket of [this.client, this.server]) socket.resume();
  }

  cut() {
    this.client.destroy();
    this.server.destroy();
  }
}

type Match = (link: Link, answer: Buffer) => boolean;

/** A TCP proxy on loopback that can lose what passes through it. */
export class Proxy {
  readonly links = new Set<Link>();
  port: number;
  readonly #traps = new Set<(link: Link, answer: Buffer) => void>();
  readonly #listener = createServer({ noDelay: true }, (client) => this.#accept(client));

  constructor(
    private readonly destination: () => NetConnectOpts | undefined,
    private readonly onLink?: (link: Link) => void,
  ) {}

  async listen() {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.port = this.#listener.address().port;
    return this;
  }

  /** Resolves once an answer matches, with whether one did in time. `act` comes before that answer is passed on. */
  onAnswer(matches: Match, patienceMs: number, act: (link: Link) => void) {
    return new Promise<boolean>((resolve) => {
      const end = (hasCome: boolean) => {
        clearTimeout(timer);
        this.#traps.delete(trap);
        resolve(hasCome);
      };
      const trap = (link: Link, answer: Buffer) => {
        if (link.client.destroyed || !matches(link, answer)) return;
        act(link);
        end(true);
      };
      const timer = setTimeout(end, patienceMs, false);
      this.#traps.add(trap);
    });
  }

  /** Cuts the connection in place of the next answer that matches. */
  loseAnswer(matches: Match, patienceMs: number) {
    return this.onAnswer(matches, patienceMs, (link) => link.cut());
  }

  close() {
    this.#listener.close();
    for (const link of this.links) link.cut();
  }

  #accept(client: Socket) {
    const destination = this.destination();
    if (!destination) return void client.resetAndDestroy();
    const server = connect({ ...destination, noDelay: true });
    const link = new Link(client, server);
    this.links.add(link);
    this.onLink?.(link);
    client.on('data', (data) => {
      const text = data.toString('latin1', 0, 200);
      link.greeting ||= text;
      if (/^[A-Z]{3,6} \//.test(text)) link.request = text;
      server.write(data);
    });
    server.on('data', (data) => {
      for (const trap of this.#traps) trap(link, data);
      client.write(data);
    });
    for (const [socket, other] of [
      [client, server],
      [server, client],
    ]) {
      socket.on('error', () => {});
      socket.on('close', () => {
        if (link.isSilent) return;
        other.end();
        this.links.delete(link);
      });
    }
  }
}
