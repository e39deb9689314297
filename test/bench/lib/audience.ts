// Browser sockets, held by a process of their own so that reading their frames does not delay the driver's clock.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import WebSocket from 'ws';
import { forEach, Latencies } from './measure.js';

const PING_MS = 20_000;
const THIS_FILE = fileURLToPath(import.meta.url);

export class Audience {
  private constructor(private readonly child: ChildProcess) {}

  /** One socket for each person, on their workspace, opened as the web app does. */
  static async gather(url: string, people) {
    const child = fork(THIS_FILE);
    child.send({ url, people: people.map(({ token, workspaceId }) => ({ token, workspaceId })) });
    await once(child, 'message');
    return new Audience(child);
  }

  /** All the frames so far, the comments that start with the time of their sending, and how late those came. */
  async heard() {
    this.child.send('heard');
    return (await once(this.child, 'message'))[0];
  }

  leave() {
    this.child.kill();
  }
}

async function listen({ url, people }) {
  const delays = new Latencies();
  let frames = 0;
  await forEach(people, 16, async ({ token, workspaceId }) => {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/ws?workspace_id=${workspaceId}&transcripts=subscribed`, {
      skipUTF8Validation: true,
    });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'auth', payload: { token } }));
    await once(socket, 'message');
    setInterval(() => socket.send('{"type":"ping"}'), PING_MS);
    socket.on('message', (data: Buffer) => {
      frames++;
      if (data.toString('latin1', 0, 25) !== '{"type":"comment:created"') return;
      const sentAt = /"content":"(\d{13})/.exec(data.toString('latin1'))?.[1];
      if (sentAt) delays.add(Date.now() - Number(sentAt));
    });
  });
  process.on('message', () => process.send({ frames, mentions: delays.count, delays: delays.summary() }));
  process.on('disconnect', () => process.exit());
  process.send('ready');
}

if (process.argv[1] === THIS_FILE) await listen((await once(process, 'message'))[0]);
