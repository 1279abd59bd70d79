import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createSecureServer, type Http2ServerResponse } from 'node:http2';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { generate } from 'selfsigned';
import type { Route, Routes } from './case.js';
import { photo } from './photo.js';

export interface Site {
  routes?: Routes;
  /** Folders of files, tried in order. A path with no extension and no route gets `index.html`. */
  folders?: string[];
  /** `node_modules` folders, served under `/npm/` as a CDN would. */
  packages?: string[];
  maps?: boolean;
  http1?: boolean;
}

const DEFAULT_DELAY = 15;
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.json': 'application/json',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
const CORS = { 'access-control-allow-origin': '*', 'timing-allow-origin': '*' };

function fileAt(path: string, { folders = [], packages = [], maps = true }: Site): Buffer | undefined {
  if (!maps && path.endsWith('.map')) return undefined;
  const candidates = path.startsWith('/npm/')
    ? packages.map((folder) => join(folder, path.slice('/npm/'.length)))
    : folders.map((folder) => join(folder, extname(path) ? path : 'index.html'));
  const file = candidates.find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
  return file ? readFileSync(file) : undefined;
}

function bodyOf(path: string, route: Route | undefined, site: Site): Buffer | undefined {
  if (route?.photo) return Buffer.from(photo(route.photo));
  if (route?.json) return Buffer.from(JSON.stringify(route.json));
  if (route?.body !== undefined) return Buffer.from(route.body);
  return fileAt(path, site) ?? (route && Buffer.from('{}'));
}

async function answer(path: string, site: Site, response: Http2ServerResponse): Promise<void> {
  const { routes = {} } = site;
  const route =
    routes[path] ??
    Object.entries(routes).find(([key]) => key.endsWith('*') && path.startsWith(key.slice(0, -1)))?.[1];
  await sleep(route?.delay ?? DEFAULT_DELAY);
  if (route?.redirect) return void response.writeHead(302, { ...CORS, location: route.redirect }).end();
  const body = bodyOf(path, route, site);
  if (!body) return void response.writeHead(404, CORS).end();

  const type = TYPES[extname(path)] ?? TYPES[body.toString('utf8', 0, 1) === '<' ? '.html' : '.json'];
  const isAsset = !/html|json/.test(type);
  const headers = {
    ...CORS,
    'content-type': type,
    'cache-control': isAsset ? 'max-age=31536000' : 'no-cache',
  };
  if (route?.stall) {
    const cut = body.indexOf(route.stall.before);
    response.writeHead(200, headers).write(body.subarray(0, cut));
    await sleep(route.stall.ms);
    return void response.end(body.subarray(cut));
  }
  const isText = !/jpeg|font/.test(type);
  const bytes = isText ? gzipSync(body) : body;
  response
    .writeHead(200, {
      ...headers,
      'content-length': bytes.length,
      ...(isText && { 'content-encoding': 'gzip' }),
    })
    .end(bytes);
}

/** Serves a site on loopback. Returns the Chrome arguments that send every host name but localhost there. */
export async function serve(site: Site) {
  const { private: key, cert } = await generate();
  const server = createSecureServer({ key, cert, allowHTTP1: true }, ({ url }, response) =>
    answer(new URL(url, 'https://site.test').pathname, site, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    chromeArgs: [
      `--host-resolver-rules=MAP * 127.0.0.1:${port},EXCLUDE localhost`,
      '--no-proxy-server',
      '--ignore-certificate-errors',
      ...(site.http1 ? ['--disable-http2'] : []),
    ],
    close: () => void server.close(),
  };
}
