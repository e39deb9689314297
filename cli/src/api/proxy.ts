import type { Agent } from 'node:http';
import { getProxyForUrl } from 'proxy-from-env';

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** Follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY. The agents are loaded only when one of them applies. */
export async function proxyAgentFor(url: URL, { tunnel = url.protocol === 'https:' } = {}): Promise<Agent | undefined> {
  const proxy = !LOOPBACK.test(url.hostname) && getProxyForUrl(url.href);
  if (!proxy) return undefined;
  return tunnel
    ? new (await import('https-proxy-agent')).HttpsProxyAgent(proxy)
    : new (await import('http-proxy-agent')).HttpProxyAgent(proxy);
}
