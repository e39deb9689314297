import type { ClientRequest, IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { codeOf, EXIT, messageOf, UserError } from '../errors.js';
import { proxyAgentFor } from './proxy.js';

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
    const advice = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(codeOf(cause) ?? '')
      ? "If a private authority signed its certificate, set NODE_EXTRA_CA_CERTS to that authority's PEM file."
      : 'Check that the server is running and that this is its address.';
    super(`Cannot reach ${url.origin} (${messageOf(cause)}). ${advice}`, EXIT.network);
    this.code = codeOf(cause);
  }
}

/** Every request starts here. It uses `node:http` rather than `fetch`, which would add a tenth of a second to every command. */
export async function open(
  { method, url, headers, timeoutMs }: Omit<HttpRequest, 'body'>,
  write: (outgoing: ClientRequest) => void,
): Promise<IncomingMessage> {
  const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  const agent = await proxyAgentFor(url);
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { method, headers, agent, timeout: timeoutMs }, resolve);
    outgoing.on('timeout', () => outgoing.destroy(new Error(`no answer in ${timeoutMs / 1000} s`)));
    write(outgoing.on('error', (error) => reject(new NetworkError(url, error))));
  });
}

export function readResponse(url: URL, response: IncomingMessage): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    response
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('error', (error) => reject(new NetworkError(url, error)));
    response.on('end', () =>
      resolve({ status: response.statusCode ?? 0, headers: response.headers, text: Buffer.concat(chunks).toString() }),
    );
  });
}

export const send = async (request: HttpRequest): Promise<HttpResponse> =>
  readResponse(request.url, await open(request, (outgoing) => outgoing.end(request.body)));
