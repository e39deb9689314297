import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import { codeOf, EXIT, messageOf, UserError } from '../errors.js';

export interface HttpRequest {
  method: string;
  url: URL;
  headers: OutgoingHttpHeaders;
  body: string | undefined;
  timeoutMs: number;
}

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

/** The server gave no answer. */
export class NetworkError extends UserError {
  readonly code: string | undefined;

  constructor(url: URL, cause: unknown) {
    super(
      `Cannot reach ${url.origin} (${messageOf(cause)}). Check that the server is running and that this is its address.`,
      EXIT.network,
    );
    this.code = codeOf(cause);
  }
}

/** `node:http` rather than `fetch`, which would add a tenth of a second to every command. */
export async function send({ method, url, headers, body, timeoutMs }: HttpRequest): Promise<HttpResponse> {
  const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  return new Promise((resolve, reject) => {
    const fail = (error: unknown): void => reject(new NetworkError(url, error));
    const outgoing = request(url, { method, headers, timeout: timeoutMs }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', fail);
      response.on('end', () =>
        resolve({
          status: response.statusCode ?? 0,
          headers: response.headers,
          text: Buffer.concat(chunks).toString(),
        }),
      );
    });
    outgoing.on('timeout', () => outgoing.destroy(new Error(`no answer in ${timeoutMs / 1000} s`)));
    outgoing.on('error', fail).end(body);
  });
}
