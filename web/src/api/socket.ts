import { useEffect, useEffectEvent } from 'react';
import { createStore } from '@/lib/store';
import { matches, refresh, refreshWhere } from './queries';
import type { TaskMessage } from './types';

/** docs/socket.md lists the types and their payloads. */
export interface Frame<Payload = unknown> {
  type: string;
  payload: Payload;
  actor_type?: string;
  actor_id?: string;
  seq?: number;
  part?: number;
}

interface Follower {
  taskId: string;
  after: number;
  receive: (message: TaskMessage) => void;
}

const REFUSED = 1008;
const PING_MS = 20_000;
const LONGEST_RETRY_MS = 10_000;

export const connection = createStore<'connecting' | 'live' | 'lost'>('connecting');

const listeners = new Set<(frame: Frame) => void>();
const followers = new Set<Follower>();
/** For each task, the subscriptions that have no answer yet. Messages that come before an answer may skip some. */
const unanswered = new Map<string, number>();
let send: ((type: string, payload?: object) => void) | undefined;

/** Keeps a socket open on the workspace until the result is called, and resumes it where it left off. */
export function connect(slug: string): () => void {
  let place: Pick<Frame, 'seq' | 'part'> | undefined;
  let failures = 0;
  let retry: number | undefined;
  let hangUp = (): void => {};

  function open(): void {
    const url = new URL('/ws', location.origin.replace('http', 'ws'));
    const query = { workspace_slug: slug, after: place?.seq, part: place?.part, transcripts: 'subscribed' };
    for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, `${value}`);
    const socket = new WebSocket(url);
    let heard = true;
    // A connection that a sleeping laptop or a proxy has dropped can stay open in silence.
    const pings = setInterval(() => {
      if (!heard) return lose();
      heard = false;
      send?.('ping');
    }, PING_MS);

    hangUp = () => {
      clearInterval(pings);
      clearTimeout(retry);
      socket.onmessage = socket.onclose = null;
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
      send = undefined;
    };
    socket.onclose = ({ code }) => {
      // The session or the membership has ended, and reading these again leads to the right page.
      if (code === REFUSED) refresh('/api/workspaces');
      lose();
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      heard = true;
      const frame = JSON.parse(data) as Frame;
      if (frame.type === 'auth_ack') begin(socket, frame);
      else if (frame.seq !== undefined) place = { seq: frame.seq, part: frame.part };
      if (frame.type) deliver(frame);
    };
  }

  function begin(socket: WebSocket, { seq }: Frame): void {
    // What was read before the first connection may miss a change. After a later one, only what failed meanwhile does.
    if (place) refreshWhere(({ state }) => state.status === 'error');
    else refresh('*');
    place ??= { seq };
    failures = 0;
    send = (type, payload) => socket.send(JSON.stringify({ type, payload }));
    unanswered.clear();
    for (const taskId of new Set([...followers].map((follower) => follower.taskId))) subscribe(taskId);
    connection.set('live');
  }

  function lose(): void {
    hangUp();
    connection.set('lost');
    // The spread keeps every browser from coming back to a restarted server at the same moment.
    retry = setTimeout(open, Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2));
  }

  function retryNow(): void {
    if (connection.get() !== 'lost') return;
    hangUp();
    open();
  }

  connection.set('connecting');
  open();
  addEventListener('online', retryNow);
  return () => {
    removeEventListener('online', retryNow);
    hangUp();
  };
}

const followersOf = (taskId: string): Follower[] => [...followers].filter((follower) => follower.taskId === taskId);

function subscribe(id: string): void {
  if (!send) return;
  unanswered.set(id, (unanswered.get(id) ?? 0) + 1);
  send('subscribe', { scope: 'task', id, after: Math.min(...followersOf(id).map(({ after }) => after)) });
}

function deliver(frame: Frame): void {
  if (frame.type === 'subscribe_ack' || frame.type === 'subscribe_error') {
    const { id } = frame.payload as { id: string };
    unanswered.set(id, (unanswered.get(id) ?? 1) - 1);
  } else if (frame.type === 'task:message') {
    const message = frame.payload as TaskMessage;
    for (const follower of unanswered.get(message.task_id) ? [] : followersOf(message.task_id)) {
      if (message.seq <= follower.after) continue;
      follower.after = message.seq;
      follower.receive(message);
    }
  }
  for (const listener of listeners) listener(frame);
}

/** Gives each message of a run after the one numbered `after`, once and in order, across reconnections. */
export function followTask(taskId: string, after: number, receive: (message: TaskMessage) => void): () => void {
  const follower = { taskId, after, receive };
  followers.add(follower);
  subscribe(taskId);
  return () => {
    followers.delete(follower);
    if (followersOf(taskId).length === 0) send?.('unsubscribe', { scope: 'task', id: taskId });
  };
}

/** Calls `handle` with each frame of a type, such as `comment:created` or `task:*`, while the component is shown. */
export function useFrames<Payload>(pattern: string, handle: (frame: Frame<Payload>) => void): void {
  const onFrame = useEffectEvent(handle);
  useEffect(() => {
    const listener = (frame: Frame): void => {
      if (matches(pattern, frame.type)) onFrame(frame as Frame<Payload>);
    };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [pattern]);
}
