import { thirdPartySummary } from '@tracebrief/analysis/internal';
import { fromMs } from '@tracebrief/trace';
import { describe, expect, test } from 'vitest';
import { complete, instant, PAGE_URL, task } from '../../../trace/test/build.js';
import { pageLoad, request } from '../../../trace/test/build-page.js';
import { analyzePage, bundle, check, fontLoad, image, layout, POLYFILLED, script } from './build.js';

describe('ImageDelivery', () => {
  // 60,000 pixels, for which 10,000 bytes are enough.
  const full = { srcWidth: 600, srcHeight: 100, width: 600, height: 100 };
  const quarter = { ...full, width: 300, height: 50 };

  test.each([
    ['a heavy JPEG', 30_000, 'image/jpeg', full, ['format'], 20_000],
    ['a heavy WebP', 30_000, 'image/webp', full, ['compress'], 20_000],
    ['a heavy and oversized JPEG', 30_000, 'image/jpeg', quarter, ['format', 'resize'], 27_500],
    ['an oversized image', 10_000, 'image/avif', quarter, ['resize'], 7500],
    ['a large GIF', 1_000_000, 'image/gif', full, ['video'], 740_000],
    [
      'an oversized image with a srcset',
      10_000,
      'image/avif',
      { ...quarter, srcsetAttribute: 'a 1x' },
      undefined,
      undefined,
    ],
    ['an oversized background', 10_000, 'image/avif', { ...quarter, isCSS: true }, undefined, undefined],
    ['a saving of 4,096 bytes', 14_096, 'image/jpeg', full, undefined, undefined],
  ])('%s', async (_, bytes, mimeType, painted, fixes, saving) => {
    const { data, savings } = await check('ImageDelivery', image('/a', bytes, mimeType, painted));
    expect([data?.images[0]?.fixes.map(({ type }) => type), savings?.bytes]).toEqual([fixes, saving]);
  });

  test("under emulation, a paint is measured in the emulated screen's pixels", async () => {
    const events = [
      instant('PaintTimingVisualizer::Viewport', 1, { dpr: 2 }),
      ...image('/a', 10_000, 'image/avif', quarter),
    ];
    expect((await check('ImageDelivery', events, { hostDPR: 1 })).state).toBe('pass');
  });
});

test('FontDisplay: blocking fonts hide text for their load, in steps of 5 ms and at most 3 s', async () => {
  const fonts = [
    fontLoad(1, 'block', 10, 134),
    fontLoad(2, 'swap', 20, 900),
    fontLoad(3, 'auto', 30, 5000),
    fontLoad(4, 'auto', 40, 44),
  ];
  const { data, savings } = await check('FontDisplay', fonts.flat());
  expect(data?.fonts.map(({ hidden }) => hidden)).toEqual([3_000_000, 120_000]);
  expect(savings).toEqual({ fcp: 3_000_000 });
});

describe('ThirdParties', () => {
  const TAG = 'https://www.google-analytics.com/analytics.js';
  const events = [
    ...pageLoad(),
    ...request('https://static.app.test/app.js', 61, 70, { bytes: 500 }),
    ...request(TAG, 62, 80, { bytes: 2000 }),
    task(100, 100),
    complete('EvaluateScript', 100, 90, { url: TAG }),
    layout(110, 20),
    complete('FunctionCall', 150, 30, { url: `${PAGE_URL}app.js` }),
  ];

  test('a third party answers for the layout that it forces, and not for the callbacks that it runs', async () => {
    const { state, data } = await check('ThirdParties', events);
    expect(state).toBe('informative');
    expect(data?.entities).toMatchObject([
      { entity: { name: 'Google Analytics' }, mainThreadTime: 60_000, transferBytes: 2000 },
    ]);
  });

  test('a window cuts the tasks at its edges', async () => {
    const { analysis } = await analyzePage(events);
    const summary = thirdPartySummary(analysis, { start: fromMs(120), end: fromMs(160) });
    expect(summary.map((each) => [each.entity.name, each.mainThreadTime, each.transferBytes])).toEqual([
      ['Google Analytics', 30_000, 0],
      ['app.test', 10_000, 0],
    ]);
  });
});

test('DuplicatedJavaScript: every copy but the largest is waste, unless it is tiny or from another site', async () => {
  const bundles = [
    bundle('/a.js', 1, { 'node_modules/big/index.js': 9000, 'src/util.js': 500, 'src/index.js': 2000 }),
    bundle('/b.js', 2, { '../node_modules/big/index.js': 3000, 'src/util.js': 500 }),
    bundle('https://ads.test/c.js', 3, { 'node_modules/big/index.js': 800, 'src/index.js': 2000 }),
  ];
  const { data, savings } = await check(
    'DuplicatedJavaScript',
    bundles.flatMap(({ events }) => events),
    { sourceMaps: bundles.map(({ map }) => map) },
  );
  expect(data?.modules).toMatchObject([
    { file: 'node_modules/big/index.js', copies: [{ bytes: 9000 }, { bytes: 3000 }] },
  ]);
  expect(savings).toEqual({ bytes: 3000 });
});

test('LegacyJavaScript: a polyfill is found, and weighed as it is on the wire', async () => {
  const plain = await check('LegacyJavaScript', [
    ...script('/old.js', 1, POLYFILLED),
    ...script('/new.js', 2, 'Object.entries(a);'.repeat(400)),
  ]);
  const halved = await check('LegacyJavaScript', script('/old.js', 1, POLYFILLED, 50_000));
  expect(plain.data?.scripts).toMatchObject([
    { request: { url: `${PAGE_URL}old.js` }, features: ['Object.entries'] },
  ]);
  expect(halved.savings?.bytes).toBe(Math.round(plain.savings!.bytes! / 2));
});

test.each([
  ['no lifetime', {}, 10_000],
  ['an hour', { 'cache-control': 'public, max-age=3600' }, 8000],
  [
    'two hours by Expires',
    { date: 'Mon, 01 Jan 2024 00:00:00 GMT', expires: 'Mon, 01 Jan 2024 02:00:00 GMT' },
    7500,
  ],
  ['30 days', { 'cache-control': 'max-age=2592000' }, undefined],
  ['max-age=0', { 'cache-control': 'max-age=0' }, undefined],
  ['private', { 'cache-control': 'max-age=60, private' }, undefined],
  ['Pragma', { pragma: 'no-cache' }, undefined],
])('Cache: %s', async (_, headers, bytes) => {
  const { state, savings } = await check('Cache', request('/a.js', 10, 20, { bytes: 10_000, headers }));
  expect([state, savings?.bytes]).toEqual([bytes ? 'fail' : 'pass', bytes]);
});

test.each([
  ['six files over HTTP/1.1', 'https://app.test', 6, 'http/1.1', 1000, 'fail'],
  ['five', 'https://app.test', 5, 'http/1.1', 1000, 'pass'],
  ['HTTP/2', 'https://app.test', 6, 'h2', 1000, 'pass'],
  ['a development server', 'http://localhost:3000', 6, 'http/1.1', 1000, 'pass'],
  ['tracking pixels', 'https://www.google-analytics.com', 6, 'http/1.1', 43, 'pass'],
])('ModernHTTP: %s', async (_, origin, length, protocol, bytes, state) => {
  const files = Array.from({ length }, (_, id) =>
    request(`${origin}/${id}`, 10, 20, { type: 'Image', bytes, response: { protocol } }),
  );
  expect((await check('ModernHTTP', files.flat())).state).toBe(state);
});
