// Builds the page, serves it on this machine under its made-up host name, and records it with the CLI.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import { basename, extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { generate } from 'selfsigned';
import { photo, product, reviews } from './content.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

const { outputFiles } = await build({
  entryPoints: [
    { in: here('src/main.jsx'), out: 'shop' },
    { in: here('src/shop.css'), out: 'shop' },
  ],
  outdir: here('assets'),
  jsx: 'automatic',
  bundle: true,
  minify: true,
  sourcemap: true,
  write: false,
});
const asset = (name) => outputFiles.find((file) => basename(file.path) === name).text;

// The recording is published, so it gets the page's own source, and the libraries only as they were served.
const map = JSON.parse(asset('shop.js.map'));
map.sourcesContent = map.sourcesContent.map((text, index) =>
  map.sources[index].includes('node_modules') ? null : text,
);

const licence = (name) => `${name}\n\n${readFileSync(here(`node_modules/${name}/LICENSE`), 'utf8')}`;
writeFileSync(
  here('../slow-page.licences.txt'),
  ['react', 'react-dom', 'scheduler', 'fuse.js'].map(licence).join('\n\n'),
);

/** Path: [milliseconds that the server takes, body]. */
const routes = {
  '/tents/kestrel-2.html': [120, readFileSync(here('index.html'), 'utf8')],
  '/assets/shop.css': [10, asset('shop.css').replace(/\/\*#.*/, '')],
  '/assets/shop.js': [10, asset('shop.js')],
  '/assets/shop.js.map': [0, map],
  '/api/products/kestrel-2': [750, product],
  '/api/galleries/kestrel-2': [850, [{ url: '/photos/kestrel-at-dusk.svg', alt: 'The tent at dusk' }]],
  '/photos/kestrel-at-dusk.svg': [400, photo],
  '/api/reviews/kestrel-2': [150, reviews],
  '/api/delivery': [30, { days: 2 }],
};

const { private: key, cert } = await generate();
const server = createSecureServer({ key, cert }, ({ url }, response) => {
  if (!Object.hasOwn(routes, url)) return response.writeHead(404).end();
  const [delay, body] = routes[url];
  const headers = {
    'content-type': `${TYPES[extname(url)] ?? 'application/json'}; charset=utf-8`,
    'content-encoding': 'gzip',
    'cache-control': /\.(js|css|svg)$/.test(url) ? 'max-age=31536000' : 'no-cache',
  };
  const bytes = gzipSync(typeof body === 'string' ? body : JSON.stringify(body));
  setTimeout(() => response.writeHead(200, headers).end(bytes), delay);
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const recorder = spawn(
  process.execPath,
  [
    here('../../packages/cli/dist/bin.cjs'),
    'record',
    'https://northlight.example/tents/kestrel-2.html',
    `--output=${here('../slow-page.json.gz')}`,
    `--script=${here('interactions.js')}`,
    '--network=fast-4g',
    '--wait=500',
    `--chrome-arg=--host-resolver-rules=MAP * 127.0.0.1:${server.address().port}`,
    '--chrome-arg=--no-proxy-server',
    '--chrome-arg=--ignore-certificate-errors',
  ],
  { stdio: 'inherit' },
);
[process.exitCode] = await once(recorder, 'exit');
server.close();
