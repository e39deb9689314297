import { Pool } from 'undici';

const TIMEOUT_MS = 30_000;

export const openPool = (origin) => new Pool(origin, { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS });

/** One caller's JSON client. Any answer outside 2xx throws; nothing is retried. */
export class Api {
  constructor(
    private readonly pool: Pool,
    readonly origin: string,
    private readonly token: string,
    private readonly headers = {},
  ) {}

  as(token) {
    return new Api(this.pool, this.origin, token, this.headers);
  }

  withHeaders(headers) {
    return new Api(this.pool, this.origin, this.token, { ...this.headers, ...headers });
  }

  get allHeaders() {
    return this.token ? { ...this.headers, authorization: `Bearer ${this.token}` } : this.headers;
  }

  get(path, query?) {
    return this.#send('GET', query ? `${path}?${new URLSearchParams(query)}` : path);
  }

  post(path, body = {}) {
    return this.#send('POST', path, JSON.stringify(body));
  }

  async #send(method, path, body?) {
    const headers = body ? { ...this.allHeaders, 'content-type': 'application/json' } : this.allHeaders;
    const response = await this.pool.request({ method, path, headers, body });
    const text = await response.body.text();
    if (response.statusCode >= 300) {
      throw new Error(`${method} ${path} answered ${response.statusCode}: ${text.trim().slice(0, 200)}`);
    }
    return text ? JSON.parse(text) : undefined;
  }
}
