import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { CliError, causeOf } from '../errors.js';

const LOOPBACK = '127.0.0.1';
/** The same port is the same origin: the browser remembers the model, and its server has one origin to allow. */
const USUAL_PORT = 7413;

const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

export interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly body: string | Buffer | Readable;
  /** Of a stream. */
  readonly size?: number;
}

export type Routes = Map<string, (query: URLSearchParams) => Reply | Promise<Reply>>;

const refusal = (status: number, body: string): Reply => ({ status, type: 'text/plain', body });

/** Another site can give its own name this address, or call it from a script. It may only link to the page. */
function isFromOwnPage({ headers, socket }: IncomingMessage, isPage: boolean): boolean {
  const { host, origin, 'sec-fetch-site': site = 'none' } = headers;
  return (
    [LOOPBACK, 'localhost'].some((name) => host === `${name}:${socket.localPort}`) &&
    (origin === undefined || origin === `http://${host}`) &&
    (isPage || site === 'none' || site === 'same-origin')
  );
}

async function replyTo(request: IncomingMessage, base: string, routes: Routes): Promise<Reply> {
  const { pathname, searchParams } = new URL(request.url ?? '', `http://${LOOPBACK}`);
  if (!isFromOwnPage(request, pathname === base)) return refusal(403, 'Only the viewer may ask for this.');
  if (request.method !== 'GET') return refusal(405, 'Only GET is allowed.');
  const route = pathname.startsWith(base) ? routes.get(pathname.slice(base.length)) : undefined;
  return route?.(searchParams) ?? refusal(404, 'Open the address that tracebrief view printed.');
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new CliError(`cannot listen on port ${port}: ${causeOf(error)}`);
  }
}

/** Serves the routes on loopback, under a path that other users and pages cannot guess. Resolves to its URL. */
export async function serve(routes: Routes, port: number | undefined): Promise<string> {
  const base = `/${randomBytes(16).toString('hex')}/`;
  const server = createServer(async (request, response) => {
    const reply = await replyTo(request, base, routes).catch((error) => refusal(500, causeOf(error)));
    const { status = 200, type, body, size } = reply;
    response.writeHead(status, { ...HEADERS, 'content-type': type, ...(size && { 'content-length': size }) });
    // A tab that is closed ends its download early, which is no fault.
    if (body instanceof Readable) await pipeline(body, response).catch(() => {});
    else response.end(body);
  });
  if (port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
  else await listen(server, port);
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`;
}
