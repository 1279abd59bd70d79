import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findChrome } from '../src/record/find-chrome.js';
import { runCli, startCli, tempFolder } from './run.js';

const SOURCE = `
function countPrimes(deadline) {
  let count = 0;
  for (let n = 2; n % 1000 > 0 || Date.now() < deadline; n++) {
    let divisor = 2;
    while (n % divisor > 0) divisor++;
    if (divisor === n) count++;
  }
  return count;
}
document.querySelector('button').onclick = function showCount({ target }) {
  target.textContent = countPrimes(Date.now() + 600);
};`;
const built = transformSync(SOURCE, {
  minify: true,
  format: 'iife',
  sourcemap: true,
  sourcefile: 'primes.js',
});
const HTML =
  '<!doctype html><link rel=stylesheet href=/app.css><button>Count</button><script src=/app.js></script>';
const PAGES: Record<string, string> = {
  '/': HTML,
  '/app.css': 'button { content: "é 結" }',
  '/app.js': `${built.code}//# sourceMappingURL=app.js.map`,
  '/app.js.map': built.map,
  '/unmapped': '<script src=/unmapped.js></script><script>alert("hello")</script>',
  '/unmapped.js': 'window.ready = true\n//# sourceMappingURL=gone.map',
  '/endless': '<img src=/silent>',
};

const server = createServer(({ url = '', headers }, response) => {
  if (url === '/silent') return;
  // Only the page's own session has the cookie that opens the map.
  const allowed = url !== '/app.js.map' || headers.cookie === 'member=1';
  const type = { css: 'text/css', js: 'text/javascript' }[url.split('.').pop()!] ?? 'text/html';
  response.writeHead(allowed && url in PAGES ? 200 : 404, {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store',
    'set-cookie': 'member=1',
  });
  response.end(allowed ? (PAGES[url] ?? 'Not found') : '');
});
let origin: string;
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(server.address() as any).port}`;
});
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

/** A place to record into, with a temporary folder of its own and, if given, a script that notes the browser's pid. */
function setUp(scriptBody?: string) {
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
    ...[
      '--chrome-arg=--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--chrome-arg=--no-proxy-server',
    ],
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
    record: (url: string, ...more: string[]) => runCli(args(url, ...more), options),
  };
}

const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
const requestedUrls = (trace: any) =>
  trace.traceEvents.filter((e: any) => e.name === 'ResourceSendRequest').map((e: any) => e.args.data.url);

test.for([
  [['--chrome', 'no-such-browser'], 3, 'no-such-browser: no browser there (from --chrome)'],
  [['--script', 'missing.mjs'], 2, 'missing.mjs: no such file'],
  [['--script', 'named.mjs'], 2, 'named.mjs: expected `export default'],
  [['--script', 'broken.mjs'], 2, 'broken.mjs failed: '],
  [['--runs', '0'], 2, 'at least 1'],
  [['--cpu', 'fast'], 2, 'from 1 to 100'],
  [['--network', '5g'], 2, 'fast-4g, slow-4g, 3g'],
  [['-o', 'out'], 2, 'out: the output must be a regular file'],
  [['-o', 'named.mjs/trace.json'], 2, 'cannot write there'],
  [['--chrome', process.execPath], 3, 'did not start'],
] as const)('%j is refused in one line', async ([flags, code, message]) => {
  const { cwd, record, expectLeft } = setUp();
  writeFileSync(join(cwd, 'named.mjs'), 'export const drive = () => {};');
  writeFileSync(join(cwd, 'broken.mjs'), 'export default (');
  const result = await record(origin, '--chrome', process.execPath, ...flags);
  expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr.trimEnd().split('\n')).toHaveLength(1);
  expectLeft([]);
});

test('a URL needs its scheme', async () => {
  expect(await setUp().record('shop.test')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('https://'),
  });
});

function hasBrowser(): boolean {
  try {
    return existsSync(findChrome());
  } catch (error) {
    if (process.env.CI) throw error;
    console.warn('Skipping the recorder tests: install Chrome or Chromium, or set CHROME_PATH.');
    return false;
  }
}

describe.runIf(hasBrowser())('with a browser', () => {
  test('a recording holds what DevTools saves, and diagnoses to original names', async () => {
    const { cwd, out, options, record, expectLeft } = setUp("await page.click('button')");
    const result = await record(`${origin}/`, '-o', 'out/trace.json.gz');
    expect(result).toEqual({ code: 0, stdout: 'out/trace.json.gz\n', stderr: '' });
    expectLeft(['trace.json.gz']);

    const text = gunzipSync(readFileSync(join(out, 'trace.json.gz'))).toString();
    const trace = JSON.parse(text);
    expect(Object.keys(trace)).toEqual(['metadata', 'traceEvents']);
    expect(trace.metadata).toEqual({
      enhancedTraceVersion: 1,
      source: 'DevTools',
      dataOrigin: 'TraceEvents',
      startTime: expect.any(String),
      sourceMaps: [
        { url: `${origin}/app.js`, sourceMapUrl: `${origin}/app.js.map`, sourceMap: JSON.parse(built.map) },
      ],
      resources: [
        { url: `${origin}/`, frame: expect.any(String), content: HTML, mimeType: 'text/html' },
        {
          url: `${origin}/app.css`,
          frame: expect.any(String),
          content: PAGES['/app.css'],
          mimeType: 'text/css',
        },
      ],
    });
    expect(trace.traceEvents.some((e: any) => e.args?.data?.sourceText === PAGES['/app.js'])).toBe(true);
    expect(requestedUrls(trace).filter((url: string) => !url.startsWith(origin))).toEqual([]);
    for (const local of [cwd, 'drive.mjs', 'node_modules', '--user-data-dir'])
      expect(text.includes(local)).toBe(false);

    expect(built.code).not.toContain('countPrimes');
    const { stdout } = await runCli(['diagnose', 'out/trace.json.gz'], options);
    expect(stdout).toContain('countPrimes');
    expect(stdout).toContain('primes.js');
  });

  test('each run gets a file, with the throttling applied and noted', async () => {
    const { out, record, expectLeft } = setUp("console.log(await page.evaluate('screen.width'))");
    const result = await record(
      `${origin}/`,
      '--runs',
      '2',
      '--cpu',
      '2',
      '--network',
      'fast-4g',
      '--mobile',
    );
    expect(result.stdout).toBe('360\nout/trace-1.json\n360\nout/trace-2.json\n');
    expectLeft(['trace-1.json', 'trace-2.json']);
    const { metadata, traceEvents } = readJson(join(out, 'trace-2.json'));
    expect(metadata).toMatchObject({
      cpuThrottling: 2,
      networkThrottling: 'Fast 4G',
      networkThrottlingConditions: { download: 1_012_500, latency: 165 },
      emulatedDeviceTitle: 'Moto G4',
    });
    const { timing } = traceEvents.find((e: any) => e.name === 'ResourceReceiveResponse').args.data;
    expect(timing.receiveHeadersEnd).toBeGreaterThan(160);
  });

  test('--skip-load leaves the load out, and keeps the maps of scripts already loaded', async () => {
    const { out, record } = setUp("await page.click('button')");
    await record(`${origin}/`, '--skip-load');
    const trace = readJson(join(out, 'trace.json'));
    expect(requestedUrls(trace)).not.toContain(`${origin}/app.js`);
    expect(trace.metadata.sourceMaps).toHaveLength(1);
  });

  test.for([
    ['/unmapped', [], 'gone.map'],
    ['/endless', ['--timeout', '3000'], 'still loading after 3000 ms'],
  ] as const)('%s is recorded, with a warning', async ([path, flags, warning]) => {
    const { record, expectLeft } = setUp();
    expect(await record(origin + path, ...flags)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(warning),
    });
    expectLeft(['trace.json']);
  });

  test.for([
    [() => 'http://unknown.test/', [], 'net::ERR_NAME_NOT_RESOLVED'],
    [() => `${origin}/nothing`, [], 'the server answered 404'],
    [() => `${origin}/silent`, ['--timeout', '500'], 'no answer in 500 ms'],
  ] as const)('an unreachable page gets one line and leaves nothing (%#)', async ([url, flags, reason]) => {
    const { record, expectLeft } = setUp();
    const stderr = `tracebrief: Cannot load ${url()}: ${reason}.\n`;
    expect(await record(url(), ...flags)).toEqual({ code: 3, stdout: '', stderr });
    expectLeft([]);
  });

  const FOREVER = 'await new Promise(() => setInterval(() => {}, 1000))';

  test.for([
    ["throw new Error('no basket\\nat all')", 2, 'drive.mjs failed: no basket'],
    [`Promise.reject(new Error('not awaited')); ${FOREVER}`, 2, 'drive.mjs failed: not awaited'],
    [`page.browser().process().kill('SIGKILL'); ${FOREVER}`, 3, 'The browser closed during the recording.'],
  ] as const)('after `%s` an earlier file is untouched', async ([script, code, message]) => {
    const { out, record, expectLeft } = setUp(script);
    writeFileSync(join(out, 'trace.json'), '"earlier"');
    expect(await record(`${origin}/`)).toEqual({ code, stdout: '', stderr: `tracebrief: ${message}\n` });
    expectLeft(['trace.json']);
    expect(readJson(join(out, 'trace.json'))).toBe('earlier');
  });

  test.skipIf(process.platform === 'win32')(
    'Ctrl-C leaves nothing, even with the page stuck in a loop',
    async () => {
      const { args, options, expectLeft } = setUp("console.log('stuck'); await page.evaluate('for (;;);')");
      const child = startCli(args(`${origin}/`), options);
      await once(child.stdout, 'data');
      child.kill('SIGINT');
      expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
      expectLeft([]);
    },
  );
});
