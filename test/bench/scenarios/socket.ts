import { strictEqual } from 'node:assert';
import { once } from 'node:events';
import WebSocket from 'ws';
import { prose } from '../lib/content.js';
import { closedLoop, Errors, eventually, Latencies, round, times } from '../lib/measure.js';

/** A client of `/ws` that counts comments, and gives each to `onComment`. */
async function watch(workspace, options, query = '', onComment = (_comment) => {}) {
  const socket = new WebSocket(`${options.url.replace('http', 'ws')}/ws?workspace_id=${workspace.id}${query}`);
  const watcher = { socket, comments: 0, lastAt: 0 };
  socket.on('message', (data: Buffer) => {
    if (!data.includes('{"type":"comment:created"')) return;
    watcher.comments++;
    watcher.lastAt = performance.now();
    onComment(data);
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'auth', payload: { token: options.token } }));
  await once(socket, 'message');
  return watcher;
}

/** Comments written at full speed under more and more watchers, and then one client that catches up on all of them. */
export async function* socket(workspace, options) {
  const issues = await times(options.connections, () => workspace.addIssue());
  const text = prose(1, 30);
  let total = 0;

  for (const count of [0, 1, options.watchers]) {
    const [errors, delays, before] = [new Errors(), new Latencies(), total];
    // A comment starts with the time at which it was sent.
    const time = (data) => delays.add(performance.now() - Number.parseFloat(JSON.parse(data).payload.comment.content));
    const watchers = await times(count, (i) => watch(workspace, options, '', i === count - 1 ? time : undefined));
    const figures = await closedLoop(options, issues.length, errors, async (worker) => {
      await workspace.addComment(issues[worker], `${performance.now()} ${text}`);
      total++;
    });
    await errors.attempt(() =>
      eventually(() => watchers.forEach(({ comments }) => strictEqual(comments, total - before))),
    );
    for (const watcher of watchers) watcher.socket.close();
    yield { watchers: count, ...figures, until_frame: delays.summary(), ...errors.summary() };
  }

  const [errors, start] = [new Errors(), performance.now()];
  const late = await watch(workspace, options, '&after=0');
  await errors.attempt(() => eventually(() => strictEqual(late.comments, total)));
  late.socket.close();
  yield { caught_up: total, ops_per_s: round((total * 1000) / (late.lastAt - start)), ...errors.summary() };
}
