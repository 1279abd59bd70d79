import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { findChrome } from '../src/record/find-chrome.js';
import { runCli, tempFolder } from './run.js';

/** Names that end in `.loopback.test` lead to this machine, and no other name leads anywhere. */
export const LOOPBACK_NAMES =
  '--chrome-arg=--host-resolver-rules=MAP *.loopback.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';
export const OFFLINE_FLAGS = [LOOPBACK_NAMES, '--chrome-arg=--no-proxy-server'];

/** Serves `pages` on loopback for the current test. A page is its text, or a function that answers. */
export async function serve(pages: Record<string, string | RequestListener>) {
  const requested: string[] = [];
  const server = createServer((request, response) => {
    requested.push(request.url!);
    const path = request.url!.split('?')[0];
    const page = pages[path];
    const type = { css: 'text/css', js: 'text/javascript' }[path.split('.').pop()!] ?? 'text/html';
    response.setHeader('content-type', `${type}; charset=utf-8`).setHeader('cache-control', 'no-store');
    if (typeof page === 'function') page(request, response);
    else response.writeHead(page === undefined ? 404 : 200).end(page ?? 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as any;
  return { server, port, origin: `http://127.0.0.1:${port}`, requested };
}

export const redirectTo =
  (location: string): RequestListener =>
  (_, response) =>
    response.writeHead(302, { location }).end();

/** A place to record into, with a temporary folder of its own and, if given, a script that notes the browser's pid. */
export function setUp(scriptBody?: string) {
  const cwd = tempFolder();
  const [out, temp] = ['out', 'temp'].map((name) => join(cwd, name));
  for (const folder of [out, temp]) mkdirSync(folder);
  writeFileSync(
    join(cwd, 'drive.mjs'),
    `import { writeFileSync } from 'node:fs';
    export default async (page) => { writeFileSync('pid', String(page.browser().process().pid)); ${scriptBody} };`,
  );
  const options = { cwd, env: { TMPDIR: temp, TEMP: temp } };
  const args = (url: string, ...more: string[]) => [
    ...[
      'record',
      url,
      '-o',
      'out/trace.json',
      '--wait',
      '50',
      ...(scriptBody ? ['--script', 'drive.mjs'] : []),
    ],
    ...OFFLINE_FLAGS,
    ...more,
  ];
  function expectLeft(files: string[]) {
    expect(readdirSync(out)).toEqual(files);
    expect(readdirSync(temp).filter((name) => name.startsWith('tracebrief'))).toEqual([]);
    if (scriptBody)
      expect(() => process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8')), 0)).toThrow('ESRCH');
  }
  return {
    cwd,
    out,
    options,
    args,
    expectLeft,
    saved: (name = 'trace.json') => readJson(join(out, name)),
    record: (url: string, ...more: string[]) => runCli(args(url, ...more), options),
  };
}

export const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
export const requestedUrls = (trace: any) =>
  trace.traceEvents.filter((e: any) => e.name === 'ResourceSendRequest').map((e: any) => e.args.data.url);

export function hasBrowser(): boolean {
  try {
    return existsSync(findChrome());
  } catch (error) {
    if (process.env.CI) throw error;
    console.warn('Skipping the recorder tests: install Chrome or Chromium, or set CHROME_PATH.');
    return false;
  }
}

/** A page whose button blocks for `ms` in the function `priceCart`. */
export const slowButton = (ms: number) => ({
  '/': '<!doctype html><h1>Cart</h1><button>Add</button><script src=/cart.js></script>',
  '/cart.js': `function priceCart(end) {
    let total = 0;
    while (Date.now() < end) for (let n = 0; n < 1e5; n++) total += n % 7;
    return total;
  }
  document.querySelector('button').onclick = ({ target }) => {
    window.total = priceCart(Date.now() + ${ms});
    target.textContent = 'Added';
  };`,
});
