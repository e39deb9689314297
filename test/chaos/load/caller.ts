import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { PATIENCE_MS } from '../patience.js';

/** A client that does as the API's docs say: it repeats a request that got no answer, under one `Idempotency-Key`. */
export class Caller {
  constructor(
    private readonly url: string,
    readonly token: string,
    readonly headers = {},
  ) {}

  in(workspace) {
    return new Caller(this.url, this.token, { 'x-workspace-id': workspace.id });
  }

  get = (path: string) => this.#persist('GET', path);
  post = (path: string, body = {}) => this.#persist('POST', path, JSON.stringify(body));
  put = (path: string, body) => this.#persist('PUT', path, JSON.stringify(body));

  /** Any error but a 503 throws. */
  async #persist(method: string, path: string, body?: string) {
    const headers = {
      ...this.headers,
      authorization: `Bearer ${this.token}`,
      ...(body && { 'content-type': 'application/json' }),
      ...(method === 'POST' && { 'idempotency-key': randomUUID() }),
    };
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(300)) {
      const answer = await request(this.url + path, { method, headers, body, headersTimeout: PATIENCE_MS })
        .then(async (response) => ({ status: response.statusCode, text: await response.body.text() }))
        .catch(() => undefined);
      if (!answer || answer.status === 503) continue;
      if (answer.status >= 300) throw new Error(`${method} ${path} answered ${answer.status}: ${answer.text}`);
      return answer.text && JSON.parse(answer.text);
    }
    throw new Error(`${method} ${path} got no answer in ${PATIENCE_MS / 1000} s`);
  }
}
