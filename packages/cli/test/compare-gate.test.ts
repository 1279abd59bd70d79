import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cpuProfile, PAGE_URL, task } from '../../trace/test/build.js';
import { request } from '../../trace/test/build-page.js';
import { compared, five, recorded, type Shop, SIDES } from './gate-runs.js';
import { connectMcp } from './mcp-client.js';

const failing = (url: string, type: string, statusCode = 404) => ({
  events: request(url, 70, 90, { type, response: { statusCode } }),
});

describe('a broken head is a regression, and no improvement', () => {
  test.each<[string, Shop, object]>([
    [
      'a bundle that is a 404',
      { bundle: 404 },
      { type: 'failedRequest', url: '/app.js', status: 404, head: 5 },
    ],
    ['a blank page', { paints: false, sortMs: 5 }, { type: 'lostPaint', metric: 'fcp' }],
    ['an image that is gone', failing('/hero.jpg', 'Image'), { type: 'failedRequest', url: '/hero.jpg' }],
  ])('%s', async (_, head, fault) => {
    expect(await compared(five(), five(head))).toMatchObject({
      verdict: 'regression',
      regressions: [fault],
      improvements: [],
    });
  });

  test('also when a few of its runs are sound', async () => {
    const head = [...five({ bundle: 404 }).slice(2), {}, {}];
    expect(await compared(five(), head)).toMatchObject({
      verdict: 'regression',
      regressions: [{ base: 0, head: 3 }],
    });
  });

  test('but not for a request that failed before, or that the head mends', async () => {
    const signedOut = five(failing('/api/me', 'Fetch', 401));
    expect(await compared(signedOut, signedOut)).toMatchObject({ verdict: 'pass', setAside: [] });
    expect(await compared(signedOut, five())).toMatchObject({ verdict: 'pass', setAside: [] });
  });
});

describe('cannot compare', () => {
  const screen = (width: number) => ({ metadata: { emulatedDevice: { width, height: 900 } } });
  const login = { resources: [{ url: PAGE_URL, mimeType: 'text/html', content: '<input type="password">' }] };
  test.each<[string, Shop, Shop, string]>([
    ['a cut-off trace', {}, { cutOff: true }, 'failed-runs'],
    ['a recording that stopped early', {}, { metadata: { cutShort: ['load'] } }, 'failed-runs'],
    ['a login page at its own address', {}, { url: `${PAGE_URL}login`, bundle: 0 }, 'path'],
    ["a login page at the app's address", {}, { bundle: 0, paintSize: 900 }, 'other-content'],
    ["a login page with the app's bundle", {}, { metadata: login, paintSize: 900 }, 'other-content'],
    [
      'a login page on both sides',
      { metadata: { landedElsewhere: true } },
      { metadata: { landedElsewhere: true } },
      'failed-runs',
    ],
    ['two blank pages', { paints: false }, { paints: false }, 'failed-runs'],
    ['a broken base', { bundle: 404 }, {}, 'failed-runs'],
    ['a click that is missing', { clickMs: 80 }, {}, 'steps'],
    ['another device', {}, { metadata: { emulatedDeviceTitle: 'Moto G4' } }, 'device'],
    ['another screen', screen(1350), screen(800), 'screen'],
    ['a slower CPU', {}, { metadata: { cpuThrottling: 4 } }, 'cpu-throttling'],
    ['a slower network', { metadata: { networkThrottling: 'Slow 4G' } }, {}, 'network-throttling'],
  ])('%s', async (_, base, head, code) => {
    const result = await compared([base], [head]);
    expect(result).toMatchObject({ verdict: 'cannot-compare', improvements: [], metrics: [] });
    expect(result.obstacles[0].code).toBe(code);
  });

  test('another kind of file, which the report and the MCP tool say too', async () => {
    const { cwd, cli } = recorded({ base: [{}], head: [] });
    const profile = cpuProfile([[0, ['sortRows']]], 100);
    writeFileSync(join(cwd, 'head/a.cpuprofile'), JSON.stringify(profile));
    const reason = expect.stringContaining('Cannot compare: the kind of trace differs');
    expect(await cli(...SIDES)).toMatchObject({ code: 2, stdout: reason, stderr: reason });
    const { call } = await connectMcp(cwd);
    expect(await call('compareTraces', { base: ['base'], head: ['head'] })).toEqual({
      isError: true,
      text: reason,
    });
  });

  test('--force compares all the same, with a warning', async () => {
    const result = await recorded({ base: [{}], head: [{ url: `${PAGE_URL}v2`, sortMs: 900 }] }).json(
      ...SIDES,
      '--force',
    );
    expect(result).toMatchObject({ code: 1, obstacles: [], warnings: [{ code: 'path' }] });
  });

  test('another port, no throttling in other words, and a script less are the same page', async () => {
    const metadata = { cpuThrottling: 1, networkThrottling: 'No throttling' };
    const head = { url: 'http://localhost:4301/shop/', metadata, bundle: 0 };
    expect(await compared([{ url: 'http://localhost:4300/shop' }], [head])).toMatchObject({
      verdict: 'pass',
    });
  });
});

test.each<[Shop, string]>([
  [{ bundle: 404, paints: false }, 'request /app.js fails with 404'],
  [{ cutOff: true }, 'the recording is cut off'],
  [{ url: `${PAGE_URL}login`, bundle: 0 }, 'it ended on another page'],
])('a failed run is set aside and named, and hides no regression: %j', async (failed, reason) => {
  const result = await recorded({ base: five(), head: [...five({ sortMs: 404 }).slice(1), failed] }).json(
    ...SIDES,
  );
  expect(result).toMatchObject({
    code: 1,
    runs: { base: 5, head: 4 },
    setAside: [{ side: 'head', name: join('head', '4.json'), reason }],
  });
  expect(result.regressions[0]).toMatchObject({ name: 'sortRows', base: 152, head: 405.5 });
});

test.each([1, 5])(
  'a user timing that grows from 4.4 s to 6.8 s is a regression in %i runs',
  async (count) => {
    const [base, head] = [4400, 6800].map((timingMs) => five({ timingMs }).slice(0, count));
    expect(await compared(base, head)).toMatchObject({
      verdict: 'regression',
      regressions: [{ type: 'timing', name: 'checkout', change: 2400 }],
    });
  },
);

test('a change of 56% that the runs cannot confirm is inconclusive, with the runs that it takes', async () => {
  const { cli } = recorded({ base: [{ clickMs: 100 }], head: [{ clickMs: 156 }] });
  const { code, stdout } = await cli(...SIDES);
  expect(code).toBe(2);
  expect(stdout).toContain('### Inconclusive: INP +56 ms; about 5 runs a side would tell');

  const clicks = (...times: number[]) => times.map((clickMs) => ({ clickMs }));
  expect(await compared(clicks(100, 100, 100, 100, 300), clicks(156, 156, 156, 156, 156))).toMatchObject({
    verdict: 'inconclusive',
    inconclusive: [{ metric: 'inp', effect: 0.6, runsNeeded: 22 }],
  });
});

test('a run counts once, whatever it is called', async () => {
  const { cwd, json } = recorded({ base: five(), head: [{ sortMs: 180 }] });
  for (const copy of ['a', 'b', 'c']) copyFileSync(join(cwd, 'head/0.json'), join(cwd, `head/${copy}.json`));
  const result = await json(...SIDES, './head/0.json');
  expect(result).toMatchObject({ runs: { base: 5, head: 1 }, method: 'thresholds', regressions: [] });
  expect(result.setAside).toHaveLength(4);
});

describe('CPU time', () => {
  /** Short tasks that get this share of a CPU, from which the machine's load is known. */
  const load = (share: number) =>
    Array.from({ length: 20 }, (_, at) => task(3000 + at * 100, 8 / share, { tdur: 8000 }));
  const at = (share: number, cpuMs: number) => five({ cpuMs, sortMs: cpuMs / share, events: load(share) });

  test('a machine that got busy is no regression', async () => {
    expect(await compared(at(1, 200), at(0.25, 200))).toMatchObject({ verdict: 'pass', regressions: [] });
  });

  test('more work is found on a machine that got quiet', async () => {
    const { verdict, regressions } = await compared(at(0.25, 200), at(1, 240));
    expect(verdict).toBe('regression');
    expect(regressions[0]).toMatchObject({ name: 'sortRows', change: -560, cpu: { base: 202, head: 242 } });
  });

  test('a task that blocks without using the CPU still counts', async () => {
    const { regressions } = await compared(at(1, 20), five({ cpuMs: 20, sortMs: 520, events: load(1) }));
    expect(regressions[0]).toMatchObject({ name: 'sortRows', change: 500 });
  });
});

describe('causes', () => {
  test('a request that joined the path explains LCP', async () => {
    const { verdict, causes } = await compared(five({ sortMs: 5 }), five({ sortMs: 5, styleMs: 2465 }));
    expect(verdict).toBe('regression');
    const ofLcp = { of: { metric: 'lcp' }, text: expect.stringContaining('/theme.css'), base: 0 };
    expect(causes).toMatchObject([
      { ...ofLcp, type: 'finding', fix: expect.any(String) },
      { ...ofLcp, type: 'path' },
    ]);
  });

  test('a package that was added is named', async () => {
    const url = `${PAGE_URL}node_modules/moment/moment.js`;
    const callee = { functionName: 'format', url, scriptId: 2, lineNumber: 3, columnNumber: 0 };
    const { stdout } = await recorded({ base: five(), head: five({ sortMs: 400, callee }) }).cli(...SIDES);
    expect(stdout).toContain('Regression: `sortRows`');
    expect(stdout).toContain('new package `moment`, +402 ms');
  });

  test("the profiler's start is neither a regression nor a cause", async () => {
    expect(await compared(five(), five({ profilerMs: 600 }))).toMatchObject({
      verdict: 'pass',
      regressions: [],
    });
    const result = await compared(five(), five({ profilerMs: 600, sortMs: 400 }));
    expect(JSON.stringify([result.regressions, result.causes])).not.toMatch(/profil/i);
  });
});
