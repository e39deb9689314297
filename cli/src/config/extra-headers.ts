import { UserError } from '../errors.js';
import type { Settings } from './profile.js';

const OURS = /^(authorization|host|content-.*|idempotency-key|x-(workspace|agent|task)-id|x-client-.*)$/;

/** What an authenticating proxy in front of this server wants. Headers that were saved for another are never sent. */
export const extraHeadersFor = (serverUrl: string, saved: Settings): Record<string, string> => ({
  ...saved.http_headers?.[new URL(serverUrl).origin],
  ...parseHeaders('MULTICA_HTTP_HEADERS', (process.env.MULTICA_HTTP_HEADERS ?? '').split(/\r?\n/)),
});

/** Errors never quote a line, which holds a secret. */
export function parseHeaders(setting: string, lines: string[]): Record<string, string> {
  const headers = lines
    .filter((line) => line.trim())
    .map((line): [string, string] => {
      const [, name, value] = /^([\w-]+)\s*:\s*([ -~]+)$/.exec(line.trim()) ?? [];
      if (!name || !value) throw new UserError(`${setting} takes headers in ASCII, each written as "Name: value".`);
      if (OURS.test(name.toLowerCase()))
        throw new UserError(`${setting} cannot set ${name}, which multica itself uses.`);
      return [name.toLowerCase(), value];
    });
  return Object.fromEntries(headers);
}

export const formatHeaders = (headers: Record<string, string | undefined> = {}): string =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');
