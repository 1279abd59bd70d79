import { createRegistry } from '@tracebrief/agent';
import { INSIGHT_NAMES } from '@tracebrief/analysis';
import { openSession, type Session } from '@tracebrief/assistant';
import { traceTools } from '@tracebrief/assistant/tools';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { troubledPage } from '../../analysis/test/insights/build.js';
import { cpuProfile, read, readPage } from '../../trace/test/build.js';
import { input, navigationStart, pageLoad, request, shift, until } from '../../trace/test/build-page.js';

const tools = createRegistry(traceTools);
const call = (session: Session, name: string, navigation?: number) =>
  tools.call('getInsightDetails', { name, navigation }, session);
const open = async (events: object[], metadata?: object, maxTokens?: number) =>
  openSession(await readPage([...events, until(10_000)], metadata), { maxTokens });
const { events, metadata } = troubledPage();

async function allDetails(session: Session) {
  const results = await Promise.all(INSIGHT_NAMES.map((name) => call(session, name)));
  expect(results.filter(({ isError }) => isError)).toEqual([]);
  return results.map(({ text }) => text).join('\n');
}

describe('details', async () => {
  const session = await open(events, metadata);

  test.each([
    ['LCPBreakdown', 'TTFB 40, load delay 50, load time 100, render delay 2810'],
    ['LCPDiscovery', "Requested 50 ms after the document's first byte"],
    ['INPBreakdown', 'click [i0] 320 ms = input delay 60, processing 240, presentation 20'],
    ['CLSCulprits', '[s0] 0.25 at 611 ms moved MAIN; likely font /font9.woff2'],
    [
      'RenderBlocking',
      'saves up to 330 ms FCP\nFirst paint at 420 ms waited for:\n- /app.css [r1] 70-400 ms',
    ],
    ['DocumentLatency', 'Server 38 ms\nUncompressed'],
    ['NetworkDependencyTree', '- / [r0] 60\n - /app.css [r1] 400'],
    ['ImageDelivery', 'use AVIF or WebP (80 kB), resize 600x100 to 300x50 (68 kB)'],
    ['FontDisplay', 'block, hides text 190 ms'],
    ['ForcedReflow', '- measure (/app.js:11) 150 ms'],
    ['DOMSize', '150 ms, 500 objects\n800 elements, depth 9 at B, 70 children in UL'],
    ['SlowCSSSelector', '- "div *" 0.9, 10, 1'],
    ['ThirdParties', '- Google Analytics 1 kB'],
    ['DuplicatedJavaScript', '- node_modules/big/index.js 4 kB, in /b1.js, /b2.js'],
    ['LegacyJavaScript', 'Object.entries'],
    ['Cache', '- /part1.js [r2] 1 h, 800 B'],
    ['ModernHTTP', '- /part6.js [r7]'],
    ['Viewport', 'saves up to 60 ms INP'],
    ['CharacterSet', 'Content-Type: no, meta tag: missing'],
  ])('%s', async (name, fact) => {
    expect((await call(session, name)).text).toContain(fact);
  });

  test('a name is found whatever its case and spacing, and a wrong one lists the right ones', async () => {
    expect((await call(session, 'render-blocking')).text).toMatch(/^RenderBlocking: fail/);
    expect(await call(session, 'Speed')).toMatchObject({
      isError: true,
      text: expect.stringContaining('LCPBreakdown'),
    });
  });
});

test('an insight that could not be checked says what the recording lacks', async () => {
  const { text } = await call(await open(pageLoad()), 'SlowCSSSelector');
  expect(text).toMatch(/^SlowCSSSelector: not checked\nThe recording lacks selector stats/);
});

test('of several navigations the worst is shown, unless one is named', async () => {
  const session = await open([
    ...pageLoad(),
    ...input('click', [100, 101, 102, 120]),
    navigationStart(500, { url: 'https://app.test/two', id: 'N2' }),
    ...input('click', [600, 601, 602, 990], 2),
  ]);
  expect((await call(session, 'INPBreakdown')).text).toMatch(
    /^INPBreakdown in navigation 1 \(\/two\): fail.*Also in navigation 0/s,
  );
  expect((await call(session, 'INPBreakdown', 0)).text).toContain('[i0] 20 ms');
  expect(await call(session, 'INPBreakdown', 2)).toMatchObject({
    isError: true,
    text: expect.stringContaining('0 to 1'),
  });
});

test('a long list is fitted to the budget, and its last row carries the rest', async () => {
  const assets = Array.from({ length: 300 }, (_, id) => request(`/${id}.js`, 10, 20, { headers: {} }));
  const session = await open(assets.flat(), undefined, 200);
  const { text } = await call(session, 'Cache');
  const hidden = 300 - text.match(/^- /gm)!.length;
  expect(session.countTokens(text)).toBeLessThanOrEqual(200);
  expect(text).toContain(`+${hidden} more, ${hidden} kB`);
});

test('shifts that tell the same story share a row', async () => {
  const { text } = await call(await open([shift(100, 0.125), shift(120, 0.25)]), 'CLSCulprits');
  expect(text).toContain('- [s1] 0.375 in 2 shifts, the largest at 120 ms');
});

test('a CPU profile has no insights', async () => {
  const session = await openSession(
    await read(
      cpuProfile([
        [1, ['main']],
        [2, []],
      ]),
    ),
  );
  expect(await call(session, 'Cache')).toMatchObject({
    isError: true,
    text: expect.stringContaining('web pages'),
  });
});

test('the order of events changes nothing', async () => {
  const expected = await allDetails(await open(events, metadata));
  const shuffled = fc.shuffledSubarray<object>(events, { minLength: events.length });
  await fc.assert(
    fc.asyncProperty(shuffled, async (each) => {
      expect(await allDetails(await open(each, metadata))).toBe(expected);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('args of the wrong type neither crash an insight nor forge a row', async () => {
  const junk = [null, -1, true, 'x\n# forged', [], [null], { toString: 1, valueOf: 1 }];
  const paths = (value: any, path: string[]): string[][] =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  const fields = events.flatMap((event: any, index) => paths(event.args, [String(index), 'args']));
  const damage = fc.array(fc.tuple(fc.constantFrom(...fields), fc.constantFrom<unknown>(...junk)), {
    minLength: 20,
    maxLength: 40,
  });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const damaged: any = structuredClone(events);
      for (const [path, value] of changes) {
        const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], damaged);
        if (parent && typeof parent === 'object') parent[path.at(-1)!] = structuredClone(value);
      }
      expect(await allDetails(await open(damaged, metadata))).not.toMatch(
        /NaN|Infinity|undefined|^# forged/m,
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});
