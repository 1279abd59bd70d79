import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { beforeEach, describe, expect, test } from 'vitest';
import { hasBrowser, readJson, requestedUrls, serve, setUp } from './recording.js';
import { runCli, startCli } from './run.js';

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
const CSS = 'button { content: "é 結" }';
const SCRIPT = `${built.code}//# sourceMappingURL=app.js.map`;

let origin: string;
beforeEach(async () => {
  ({ origin } = await serve({
    '/': (_, response) => response.setHeader('set-cookie', 'member=1').end(HTML),
    '/app.css': CSS,
    '/app.js': SCRIPT,
    // Only the page's own session has the cookie that opens the map.
    '/app.js.map': ({ headers }, response) => response.end(headers.cookie === 'member=1' ? built.map : ''),
    '/unmapped': 'Hello<script src=/unmapped.js></script><script>alert("hello")</script>',
    '/unmapped.js': 'window.ready = true\n//# sourceMappingURL=gone.map',
    '/silent': () => {},
  }));
});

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

describe.runIf(hasBrowser())('with a browser', () => {
  test('a recording holds what DevTools saves, and diagnoses to original names', async () => {
    const { cwd, out, options, record, expectLeft } = setUp("await page.click('button')");
    writeFileSync(join(out, 'trace-1.json.gz'), gzipSync('{"metadata":{"run":1}}'));
    const result = await record(`${origin}/`, '-o', 'out/trace.json.gz');
    expect(result).toEqual({ code: 0, stdout: 'out/trace.json.gz\n', stderr: '' });
    expectLeft(['trace.json.gz']);

    const text = gunzipSync(readFileSync(join(out, 'trace.json.gz'))).toString();
    const trace = JSON.parse(text);
    expect(Object.keys(trace)).toEqual(['metadata', 'traceEvents']);
    expect(trace.metadata).toEqual({
      run: 0,
      enhancedTraceVersion: 1,
      emulatedDevice: { width: 1350, height: 940, deviceScaleFactor: 1, mobile: false },
      cpuThrottling: 1,
      networkThrottling: 'No throttling',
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
          content: CSS,
          mimeType: 'text/css',
        },
      ],
    });
    expect(trace.traceEvents.some((e: any) => e.args?.data?.sourceText === SCRIPT)).toBe(true);
    expect(requestedUrls(trace).filter((url: string) => !url.startsWith(origin))).toEqual([]);
    for (const local of [cwd, 'drive.mjs', 'node_modules', '--user-data-dir'])
      expect(text.includes(local)).toBe(false);

    expect(built.code).not.toContain('countPrimes');
    const { stdout } = await runCli(['diagnose', 'out/trace.json.gz'], options);
    expect(stdout).toContain('countPrimes');
    expect(stdout).toContain('primes.js');
  });

  test("each run gets a file, throttled as noted, in place of earlier runs but of nobody else's files", async () => {
    const { out, record, expectLeft } = setUp("console.log(await page.evaluate('screen.width'))");
    for (const run of [1, 2, 3]) writeFileSync(join(out, `trace-${run}.json`), `{"metadata":{"run":${run}}}`);
    for (const name of ['trace-4.json', 'trace-2026.json']) writeFileSync(join(out, name), '{}');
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
    expect(result.stderr).toContain('left in place: out/trace-4.json.');
    expectLeft(['trace-1.json', 'trace-2.json', 'trace-2026.json', 'trace-4.json']);
    expect(readFileSync(join(out, 'trace-2.json'), 'utf8')).toMatch(/^\{"metadata":\{"run":2,/);
    const { metadata, traceEvents } = readJson(join(out, 'trace-2.json'));
    expect(metadata).toMatchObject({
      cpuThrottling: 2,
      networkThrottling: 'Fast 4G',
      networkThrottlingConditions: { download: 1_012_500, latency: 165 },
      emulatedDeviceTitle: 'Moto G4',
      emulatedDevice: { width: 360, height: 640, deviceScaleFactor: 3, mobile: true },
    });
    const { timing } = traceEvents.find((e: any) => e.name === 'ResourceReceiveResponse').args.data;
    expect(timing.receiveHeadersEnd).toBeGreaterThan(160);
  });

  test('--skip-load leaves the load and the start of the profiler out, and keeps the maps of scripts already loaded', async () => {
    const { out, record } = setUp("await page.click('button')");
    await record(`${origin}/`, '--skip-load');
    const trace = readJson(join(out, 'trace.json'));
    expect(requestedUrls(trace)).not.toContain(`${origin}/app.js`);
    expect(trace.metadata.sourceMaps).toHaveLength(1);
    const { pid, tid } = trace.traceEvents.find((e: any) => e.name === 'EventDispatch');
    const names = trace.traceEvents
      .filter((e: any) => e.pid === pid && e.tid === tid)
      .map((e: any) => e.name);
    expect(names).toContain('Profile');
    expect(names).not.toContain('CpuProfiler::StartProfiling');
  });

  test('a page with a dialog and a missing source map is recorded, with a warning', async () => {
    const { record, expectLeft } = setUp();
    expect(await record(`${origin}/unmapped`)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('gone.map'),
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
