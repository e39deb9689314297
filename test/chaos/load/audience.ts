import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { comes } from '../patience.js';
import type { Caller } from './caller.js';

const TYPE = 'comment:created';

/** An integrator who hears of comments as they are written: by following the feed, and perhaps by a webhook. */
export class Audience {
  readonly fromFeed: string[] = [];
  fromWebhook?: Set<string>;
  #after = 0;
  #endpointId: string;
  #reading = Promise.resolve();

  constructor(private readonly admin: Caller) {}

  /** A read that fails is left to the last one, in `catchUp`, to report. */
  async follow() {
    for (;;)
      await this.#read().then(
        () => sleep(200),
        () => sleep(1000),
      );
  }

  async subscribe() {
    if (this.fromWebhook) return;
    this.fromWebhook = new Set();
    const receiver = createServer(
      (request, response) =>
        void json(request).then(
          ({ payload }) => this.fromWebhook.add(payload.comment_id) && response.end(),
          () => response.destroy(),
        ),
    );
    await once(receiver.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://127.0.0.1:${receiver.address().port}`;
    this.#endpointId = (await this.admin.post('/api/webhook-endpoints', { url, event_types: [TYPE] })).id;
  }

  async catchUp() {
    await this.#read();
    const pending = `/api/webhook-endpoints/${this.#endpointId}/deliveries?status=pending`;
    if (this.fromWebhook) await comes(async () => (await this.admin.get(pending)).deliveries.length === 0);
  }

  #read() {
    const readToEnd = async () => {
      for (let before; before !== this.#after;) {
        const { events, next_after } = await this.admin.get(
          `/api/events?types=${TYPE}&after=${(before = this.#after)}`,
        );
        this.fromFeed.push(...events.map(({ payload }) => payload.comment_id));
        this.#after = next_after;
      }
    };
    return (this.#reading = this.#reading.then(readToEnd, readToEnd));
  }
}
