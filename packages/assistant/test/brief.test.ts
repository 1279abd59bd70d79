import { LookupError, openSession } from '@tracebrief/assistant';
import { treeLegend } from '@tracebrief/serialize';
import { expect, test } from 'vitest';
import { complete, cpuProfile, read, readPage } from '../../trace/test/build.js';
import { navigationStart, textLcp, until } from '../../trace/test/build-page.js';
import { call, openShop } from './shop.js';

test('the summary rates the vitals and names the insights', async () => {
  const brief = (await openShop()).brief();
  expect(brief).toMatch(/^Page: https:\/\/app.test\/\nRecorded 5000 ms, 2 requests \(251 kB\)/);
  expect(brief).toContain(
    'LCP 3000 ms needs improvement (TTFB 40, load delay 960, load duration 1600, render delay 400), image /hero.jpg [r1]',
  );
  expect(brief).toContain('FCP 200 ms good; INP 320 ms needs improvement, click [i0]; CLS 0.3 poor [s0]');
  expect(brief).toMatch(/Failing insights: .*ForcedReflow/);
  expect(brief).not.toContain('Real users');
});

test.each([
  [undefined, 'unknown'],
  [{ cpuThrottling: 4 }, 'CPU 4x, network unknown'],
  [{ cpuThrottling: 1, networkThrottling: 'Slow 4G' }, 'CPU none, network Slow 4G'],
])('throttling %j reads "%s"', async (metadata, text) => {
  expect((await openShop({}, metadata)).brief()).toContain(`Throttling: ${text}\n`);
});

test("field data stands beside the lab's, the page's before its origin's", async () => {
  const record = (key: object, lcp: number) => ({
    record: {
      key,
      metrics: {
        largest_contentful_paint: { percentiles: { p75: lcp } },
        largest_contentful_paint_image_time_to_first_byte: { percentiles: { p75: 700 } },
        cumulative_layout_shift: { percentiles: { p75: '0.05' } },
      },
    },
  });
  const origin = { 'origin-ALL': record({ origin: 'https://app.test' }, 1900), 'url-ALL': null };
  const page = { ...origin, 'url-ALL': record({ url: 'https://app.test/' }, 4100) };
  const briefWith = async (cruxFieldData: unknown) => (await openShop({}, { cruxFieldData })).brief();
  expect(await briefWith([page])).toContain(
    'Real users (CrUX p75, this URL): LCP 4100 ms poor (TTFB 700); CLS 0.05 good',
  );
  expect(await briefWith([null, origin])).toContain('(CrUX p75, the whole origin): LCP 1900 ms good');
  expect(await briefWith('junk')).not.toContain('CrUX');
});

test('where not all navigations fit, the worst stays', async () => {
  const loads = Array.from({ length: 40 }, (_, index) => [
    navigationStart(index * 5000, { id: `N${index}`, url: `https://app.test/${index}` }),
    textLcp(index * 5000 + (index === 31 ? 4500 : 100), { navigationId: `N${index}` }),
  ]);
  const brief = (await openSession(await readPage([...loads.flat(), until(200_000)]))).brief();
  expect(brief).toContain('Navigation 31, 155000-160000 ms: /31\nLCP 4500 ms poor');
  expect(brief).toMatch(/\+\d+ more of navigations 0-39/);
});

test('a CPU profile opens with hot functions and no web sections', async () => {
  const session = await openSession(
    await read(
      cpuProfile([
        [0, ['main']],
        [20, ['main', 'parse']],
        [100, []],
      ]),
    ),
  );
  expect(session.brief()).toContain(
    '- parse (app.test/app.js:11) 80 [e1]\n- main (app.test/app.js:1) 100/20 [e0]',
  );
  expect(session.brief()).not.toMatch(/LCP|CLS|nsight|Throttling|request/);
  expect(session.facts()).toMatchObject({ url: null, requests: 0, navigations: [] });
});

test("a compiler's events are totalled by name", async () => {
  const parse = (file: string, start: number, duration: number) =>
    complete('Parse', start, duration, undefined, { cat: 'cc', args: { detail: file } });
  const session = await openSession(await read([parse('a.c', 0, 10), parse('b.c', 10, 30)]));
  expect(session.brief()).toContain('- Parse ×2 40 self, the most in b.c 30 [e1]');
});

test('an insight or a request adds one line to the summary', async () => {
  const session = await openShop();
  const added = (focus: any) => session.brief(focus).replace(session.brief(), '');
  expect(added({ type: 'insight', name: 'lcpbreakdown' })).toBe(
    '\nThe user selected the insight LCPBreakdown.',
  );
  for (const key of ['r1', 'https://app.test/hero.jpg', 'hero']) {
    expect(added({ type: 'request', key })).toBe(
      '\nThe user selected the request /hero.jpg [r1], sent at 1010 ms.',
    );
  }
});

test('a focus names its navigation where there are several', async () => {
  const second = navigationStart(500, { url: 'https://app.test/checkout', id: 'N2' });
  const session = await openSession(await readPage([navigationStart(0), second, until(1000)]));
  const lastLine = (focus: any) => session.brief(focus).split('\n').at(-1);
  expect(lastLine({ type: 'insight', name: 'RenderBlocking', navigation: 1 })).toBe(
    'The user selected the insight RenderBlocking in navigation 1 (/checkout).',
  );
  expect(lastLine({ type: 'trace', navigation: 0 })).toBe('The user has navigation 0 (/) on screen.');
  expect(() => lastLine({ type: 'trace', navigation: 2 })).toThrow('There is no navigation 2. Use 0 to 1.');
  const shop = await openShop();
  expect(shop.brief({ type: 'trace', navigation: 0 })).toBe(shop.brief());
});

test('a task adds the tree that holds it, with it marked', async () => {
  const brief = (await openShop({ format: 'compact' })).brief({ type: 'task', key: 'e3' });
  expect(brief).toContain('LCP 3000 ms');
  expect(brief).toContain('1;RunTask;300;10;;2\n');
  expect(brief).toContain('4;sortRows:11 [e3];240;240;0;;S\n');
});

test('an annotation is the tree alone, with no keys', async () => {
  const [legend, ...tree] = (await openShop()).brief({ type: 'annotation', key: 'e0' }).split('\n');
  expect(legend).toContain(treeLegend());
  expect(tree).toEqual([
    '@0 /app.js',
    '0 RunTask 300 *',
    '1 EventDispatch click 290',
    '2 onClick:1 = @0',
    '3 sortRows:11 240',
    '3 Layout 40 @',
  ]);
});

test.each([
  { type: 'task', key: 'e9zz' },
  { type: 'task', key: 'r1' },
  { type: 'request', key: 'r7' },
  { type: 'request', key: 'app.test' },
  { type: 'insight', name: 'Nonsense' },
] as const)('the focus %j is refused', async (focus) => {
  const session = await openShop();
  expect(() => session.brief(focus)).toThrow(LookupError);
});

test('a legend is sent once a conversation, when it is first needed', async () => {
  const session = await openShop();
  expect(session.brief()).not.toContain(treeLegend());
  expect(await call(session, 'getDetailedCallTree', { key: 'e0' })).toContain(treeLegend());
  expect(await call(session, 'getMainThreadTrackSummary')).not.toContain(treeLegend());
  expect(await call(session.fork(), 'getMainThreadTrackSummary')).toContain(treeLegend());
});

test('facts are milliseconds, and null where the trace cannot say', async () => {
  expect((await openShop()).facts()).toMatchObject({
    url: 'https://app.test/',
    requests: 2,
    diagnostics: [],
    navigations: [
      {
        startMs: 10,
        endMs: 5000,
        lcpMs: 3000,
        lcpSubpartsMs: { ttfb: 40, loadDelay: 960, loadDuration: 1600, renderDelay: 400 },
        fcpMs: 200,
        cls: 0.3,
        inpMs: 320,
        longTasks: [{ key: 'e0', startMs: 4000, durationMs: 300 }],
        insights: { LCPBreakdown: 'fail', Viewport: 'pass' },
      },
    ],
  });
  const idle = await openSession(await readPage([until(100)]));
  expect(idle.facts().navigations).toMatchObject([{ lcpMs: null, fcpMs: null, inpMs: null, longTasks: [] }]);
  expect(idle.brief()).toContain('Limits: No JavaScript samples');
});

test.each([80, 100, 120])('in %i tokens, the summary gives way to the focus', async (maxTokens) => {
  const session = await openShop({ maxTokens });
  const brief = session.brief({ type: 'request', key: 'r1' });
  expect(brief).toMatch(/The user selected the request \/hero\.jpg \[r1\], sent at 1010 ms\.$/);
  expect(session.countTokens(brief)).toBeLessThanOrEqual(maxTokens);
});

test("an event's details do not follow the order of its keys in the file", async () => {
  const session = await openSession(
    await readPage([complete('Layout', 0, 9, { totalObjects: 5, dirtyObjects: 2 })]),
  );
  expect(await call(session, 'getEventByKey', { key: 'e0' })).toContain(
    'Details: dirtyObjects 2, totalObjects 5',
  );
});
