import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';
import type { Api } from './api.js';

const HEARTBEAT_MS = 15_000;
const WAKE_TIMEOUT_MS = 10_000;

/** A simulated daemon with one runtime. It speaks the protocol and runs nothing. */
export class Daemon {
  #frames = new EventEmitter();
  #woken = false;
  #heartbeat;
  #socket;

  /** When the frame that caused the latest wake arrived, on the `performance.now()` clock. */
  wokenAt;

  static async register(userApi, workspaceId) {
    const api = userApi.withHeaders({ 'x-client-capabilities': 'coalesced-comments-v1' });
    const id = randomUUID();
    const { runtimes } = await api.post('/api/daemon/register', {
      workspace_id: workspaceId,
      daemon_id: id,
      device_name: `bench-${id.slice(0, 8)}`,
      runtimes: [{ name: 'Bench', type: 'claude', version: '2.1.0', status: 'online' }],
    });
    return new Daemon(api, id, runtimes[0].id);
  }

  constructor(
    private readonly api: Api,
    readonly id: string,
    readonly runtimeId: string,
  ) {
    // A runtime that misses heartbeats stops getting tasks, which the scenario reports.
    const beat = () => void api.post('/api/daemon/heartbeat', { runtime_id: runtimeId }).catch(() => {});
    this.#heartbeat = setInterval(beat, HEARTBEAT_MS);
  }

  async listen() {
    const url = `${this.api.origin.replace(/^http/, 'ws')}/api/daemon/ws?runtime_ids=${this.runtimeId}`;
    this.#socket = new WebSocket(url, { headers: this.api.allHeaders, handshakeTimeout: WAKE_TIMEOUT_MS });
    this.#socket.on('message', (data) => this.#receive(JSON.parse(data)));
    this.#socket.on('error', () => {}); // A dead socket shows up as a timeout in nextTask.
    await once(this.#socket, 'open');
  }

  #receive({ type, payload }) {
    if (type !== 'daemon:task_available' || payload.runtime_id !== this.runtimeId || this.#woken) return;
    this.#woken = true;
    this.wokenAt = performance.now();
    this.#frames.emit('wake');
  }

  forgetWakes() {
    this.#woken = false;
  }

  /** Claims only when woken and never polls, so a missing frame is an error and not a slow sample. */
  async nextTask() {
    const signal = AbortSignal.timeout(WAKE_TIMEOUT_MS);
    for (;;) {
      if (!this.#woken) {
        await once(this.#frames, 'wake', { signal }).catch(() => {
          throw new Error(`no task_available frame led to a task within ${WAKE_TIMEOUT_MS} ms`);
        });
      }
      this.forgetWakes();
      const task = await this.claim();
      if (task) return task;
    }
  }

  async claim() {
    const body = { daemon_id: this.id, runtime_ids: [this.runtimeId], max_tasks: 1 };
    const { tasks } = await this.api.post('/api/daemon/tasks/claim', body);
    return tasks[0];
  }

  start(task) {
    return this.api.post(`/api/daemon/tasks/${task.id}/start`);
  }

  report(task, messages) {
    return this.api.post(`/api/daemon/tasks/${task.id}/messages`, { messages });
  }

  complete(task) {
    return this.api.post(`/api/daemon/tasks/${task.id}/complete`, {
      output: 'The work is finished and the tests pass.',
    });
  }

  fail(task) {
    return this.api.post(`/api/daemon/tasks/${task.id}/fail`, {
      error: 'The run timed out.',
      failure_reason: 'timeout',
    });
  }

  async finish(task) {
    await this.start(task);
    await this.complete(task);
  }

  stopHeartbeat() {
    clearInterval(this.#heartbeat);
  }

  close() {
    this.stopHeartbeat();
    this.#socket?.terminate();
  }
}
