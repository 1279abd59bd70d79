import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import type { LocalFiles } from '@tracebrief/analysis';
import { type NamedFiles, namedFiles } from './named-files.js';
import type { ServedTrace } from './served-trace.js';
import type { Reply, Routes } from './server.js';

const TEXT = 'text/plain; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** The viewer's page, told which trace to open. */
function page(folder: string, served: { name: string; hasCode: boolean }): Reply {
  const meta = `<meta name="served-trace" content="${encodeURIComponent(JSON.stringify(served))}" />`;
  const html = readFileSync(join(folder, 'index.html'), 'utf8').replace('</head>', `${meta}</head>`);
  return { type: 'text/html; charset=utf-8', body: html };
}

/** All that is served, by path. No path from a request ever reaches the disk. */
export function viewerRoutes(folder: string, trace: ServedTrace, files: LocalFiles | undefined): Routes {
  let named: Promise<NamedFiles | undefined> | undefined;
  const routes: Routes = new Map();

  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const type = TYPES[extname(path)];
    if (type) routes.set(path.replaceAll(sep, '/'), () => ({ type, body: readFileSync(join(folder, path)) }));
  }
  routes.set('', () => page(folder, { name: trace.name, hasCode: files !== undefined }));
  routes.set('trace', () => {
    // The page reads the same bytes, and says what is wrong with them.
    named = files && namedFiles(trace, files).catch(() => undefined);
    const { size, bytes } = trace.read();
    return { type: 'application/octet-stream', body: bytes, size };
  });
  routes.set('code', async ([query = []]) => {
    const text = (await named)?.get(query.join('='))?.();
    return text === undefined ? { status: 204, type: TEXT, body: '' } : { type: TEXT, body: text };
  });
  return routes;
}
