import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { createSecureServer, type Http2ServerResponse } from 'node:http2';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { generate } from 'selfsigned';
import type { Route } from './case.js';

/** The one host that speaks only HTTP/1.1. */
const HTTP1_HOST = 'archive.larkfield.test';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
  '.mp3': 'audio/mpeg',
  '.woff2': 'font/woff2',
};

/** Serves `routes` on loopback. Returns the Chrome arguments that send every host name there. */
export async function serve(routes: Record<string, Route>) {
  const find = (path: string) =>
    routes[path] ??
    Object.entries(routes).find(([key]) => key.endsWith('*') && path.startsWith(key.slice(0, -1)))?.[1];

  function answer({ url = '' }, response: ServerResponse | Http2ServerResponse) {
    const [path] = url.split('?');
    const route = find(path);
    const { status, headers, bytes } = route ? reply(path, route) : { status: 404, headers: {}, bytes: '' };
    setTimeout(() => (response as ServerResponse).writeHead(status, headers).end(bytes), route?.delay ?? 15);
  }

  const { private: key, cert } = await generate();
  const servers = [createServer({ key, cert }, answer), createSecureServer({ key, cert }, answer)];
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const [http1, http2] = servers.map((server) => `127.0.0.1:${(server.address() as AddressInfo).port}`);
  return {
    chromeArgs: [
      `--host-resolver-rules=MAP ${HTTP1_HOST} ${http1},MAP * ${http2}`,
      '--no-proxy-server',
      '--ignore-certificate-errors',
    ],
    close() {
      for (const server of servers) server.close();
    },
  };
}

function reply(path: string, { body = '{}', redirect }: Route) {
  const cors = { 'access-control-allow-origin': '*', 'timing-allow-origin': '*' };
  if (redirect) return { status: 302, headers: { ...cors, location: redirect }, bytes: '' };
  const assetType = TYPES[extname(path)];
  const isText = typeof body === 'string';
  const bytes = isText ? gzipSync(body) : body;
  const headers = {
    ...cors,
    'content-length': bytes.length,
    'content-type':
      assetType ?? (isText && body.startsWith('<') ? 'text/html; charset=utf-8' : 'application/json'),
    'cache-control': assetType ? 'max-age=31536000' : 'no-cache',
    ...(isText && { 'content-encoding': 'gzip' }),
  };
  return { status: 200, headers, bytes };
}
