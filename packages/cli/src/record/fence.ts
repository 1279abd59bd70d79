import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { CDPSession } from 'puppeteer-core';
import { CliError } from '../errors.js';
import type { Fence } from './job.js';

const LOOPBACK_HOST = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;
/** The same hosts for Chrome. The first rule drops its own list, which has link-local addresses too. */
const LOOPBACK_RULES = ['<-loopback>', 'localhost', '*.localhost', '127.0.0.0/8', '[::1]'];

/** Throws unless `url` is a web page on loopback or on one of `origins`. */
export function checkAllowed(url: string, origins: readonly string[]): void {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new CliError('url must start with http:// or https://.');
  }
  if (!isAllowed(new URL(url), origins)) throw refusal(new URL(url).origin);
}

const isAllowed = ({ hostname, origin }: URL, origins: readonly string[]) =>
  LOOPBACK_HOST.test(hostname) || origins.includes(origin);

const refusal = (origin: string, how = '') =>
  new CliError(
    `${how}${origin} is not on loopback. To allow it, the user must start this server with --allow-origin ${origin}`,
  );

/** Chrome's rules for an origin, and for its WebSockets. */
function rulesOf(origin: string): string[] {
  const { protocol, hostname, port } = new URL(origin);
  const address = `//${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
  return [protocol + address, protocol.replace('http', 'ws') + address];
}

/**
 * Runs `work` with the flags that keep a browser inside the fence. Whatever is not allowed goes to a proxy that
 * hangs up. That holds for redirects, new windows, workers and WebSockets alike, and delays no allowed request.
 */
export async function withFence<T>(
  fence: Fence | undefined,
  work: (flags: string[]) => Promise<T>,
): Promise<T> {
  if (!fence) return work([]);
  const proxy = createServer((socket) => socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return work([
    `--proxy-server=127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    `--proxy-bypass-list=${[...LOOPBACK_RULES, ...fence.origins.flatMap(rulesOf)].join(';')}`,
    '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  ]).finally(() => proxy.close());
}

/** Reports what one target is refused. If that is the page itself, in frame `mainFrame`, it calls `stop`. */
export function watchFence(
  session: CDPSession,
  fence: Fence,
  mainFrame: string,
  stop: (error: Error) => void,
): void {
  session.on('Network.requestWillBeSent', ({ request, type, frameId }) => {
    if (!/^https?:/.test(request.url) || !URL.canParse(request.url)) return;
    const url = new URL(request.url);
    if (isAllowed(url, fence.origins)) return;
    if (type === 'Document' && frameId === mainFrame) stop(refusal(url.origin, 'The page led elsewhere: '));
    else fence.onRefused(url.origin);
  });
}
