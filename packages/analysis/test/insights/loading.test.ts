import { describe, expect, test } from 'vitest';
import { FRAME, instant, PAGE_URL } from '../../../trace/test/build.js';
import { imageLcp, pageLoad, paint, request, textLcp } from '../../../trace/test/build-page.js';
import { BLOCKING, check } from './build.js';

const HERO = `${PAGE_URL}hero.jpg`;

test.each([
  [2510, 'informative'],
  [2511, 'fail'],
])('LCPBreakdown: a paint at %d ms is %s', async (time, state) => {
  const insight = await check('LCPBreakdown', [...pageLoad(), textLcp(time)]);
  expect(insight).toMatchObject({ state, evidence: ['r0'], window: { start: 10_000, end: time * 1000 } });
});

describe('LCPDiscovery', () => {
  const discover = (send: object, lcp?: object) =>
    check('LCPDiscovery', [
      ...pageLoad(),
      ...request(HERO, 350, 400, { type: 'Image', send }),
      ...imageLcp(500, HERO, lcp),
    ]);
  const high = { fetchPriorityHint: 'high' };
  const byScript = { initiator: { type: 'script' } };

  test.each([
    ['in the HTML at high priority', high, {}, 'pass', undefined],
    ['with no priority hint', {}, {}, 'fail', undefined],
    ['added by a script', { ...high, ...byScript }, {}, 'fail', { lcp: 300_000 }],
    ['that is lazy', high, { loadingAttr: 'lazy' }, 'fail', { lcp: 300_000 }],
    [
      'that is lazy but preloaded',
      { ...high, ...byScript, isLinkPreload: true },
      { loadingAttr: 'lazy' },
      'pass',
      undefined,
    ],
  ])('an image %s', async (_, send, lcp, state, savings) => {
    expect(await discover(send, lcp)).toMatchObject({ state, savings });
  });

  test("a fragment in the document's URL does not hide that the parser found the image", async () => {
    const hero = request(HERO, 70, 90, { type: 'Image', send: high });
    const insight = await check('LCPDiscovery', [
      ...pageLoad({ send: { url: `${PAGE_URL}#a` } }),
      ...hero,
      ...imageLcp(99, HERO),
    ]);
    expect(insight.state).toBe('pass');
  });
});

describe('RenderBlocking', () => {
  const inBody = (priority: string) => ({ send: { renderBlocking: 'in_body_parser_blocking', priority } });
  const requests = [
    ...request('/a.css', 70, 200, BLOCKING),
    ...request('/b.js', 71, 360, inBody('High')),
    ...request('/footer.js', 72, 100, inBody('Medium')),
    ...request('/after.css', 73, 900, BLOCKING),
    ...request('/frame.css', 74, 100, { send: { ...BLOCKING.send, frame: 'iframe' } }),
  ];

  test('lists what the first paint waited for, and saves the time that they held it', async () => {
    const insight = await check('RenderBlocking', [
      ...pageLoad(),
      ...requests,
      paint('firstPaint', 400),
      textLcp(400),
    ]);
    expect(insight).toMatchObject({
      state: 'fail',
      evidence: ['r2', 'r1'],
      savings: { fcp: 290_000, lcp: 290_000 },
    });
  });

  test('claims no LCP saving for an image, and none at all under 50 ms', async () => {
    const withImage = await check('RenderBlocking', [
      ...pageLoad(),
      ...requests,
      paint('firstPaint', 400),
      ...imageLcp(500, HERO),
    ]);
    const quick = await check('RenderBlocking', [
      ...pageLoad(),
      ...request('/a.css', 70, 119, BLOCKING),
      paint('firstPaint', 130),
    ]);
    expect([withImage.savings, quick.state, quick.savings]).toEqual([{ fcp: 290_000 }, 'fail', undefined]);
  });
});

test.each([
  ['a quick small document', {}, 'pass', undefined],
  ['a server at 600 ms', { firstByte: 600 }, 'pass', undefined],
  ['a slower server', { firstByte: 700 }, 'fail', { fcp: 600_000, lcp: 600_000 }],
  ['plain HTML', { bytes: 10_000 }, 'fail', { bytes: 6700 }],
  ['Brotli', { bytes: 10_000, headers: { 'Content-Encoding': 'br' } }, 'pass', undefined],
  [
    'no headers but a small transfer',
    { bytes: 10_000, transferBytes: 3000, response: { headers: undefined } },
    'pass',
    undefined,
  ],
])('DocumentLatency: %s', async (_, document, state, savings) => {
  expect(await check('DocumentLatency', pageLoad(document, 800))).toMatchObject({ state, savings });
});

test('DocumentLatency: a redirect saves its time', async () => {
  const hops = [11, 11.9].map((time) => instant('ResourceWillSendRequest', time, { requestId: 'N1' }));
  expect(await check('DocumentLatency', [...pageLoad(), ...hops])).toMatchObject({
    state: 'fail',
    savings: { fcp: 900 },
  });
});

describe('NetworkDependencyTree', () => {
  test('follows critical requests only, the chain that ends last first', async () => {
    const high = { priority: 'High' };
    const { state, data } = await check('NetworkDependencyTree', [
      ...pageLoad(),
      ...request('/a.js', 61, 300, { send: high }),
      ...request('/a.css', 62, 100, BLOCKING),
      ...request('/a.woff2', 101, 500, { type: 'Font', from: '/a.css', send: high }),
      ...request('/hero.jpg', 102, 900, { type: 'Image', send: high }),
      ...request('/preloaded.js', 103, 200, { send: { ...high, isLinkPreload: true } }),
      ...request('/its-import.js', 201, 900, { from: '/preloaded.js', send: high }),
    ]);
    expect(state).toBe('fail');
    expect(data?.links.map(({ request, depth }) => `${depth} ${request.key}`)).toEqual([
      '0 r0',
      '1 r2',
      '2 r3',
      '1 r1',
    ]);
    expect(data?.links[0].chainEnd).toBe(500_000);
  });

  test('names unused preconnects, and late origins whose connection took 50 ms', async () => {
    const connect = (ms: number) => ({
      from: '/a.css',
      timing: { connectStart: 0, connectEnd: ms, sendStart: ms, sendEnd: ms },
    });
    const { state, data } = await check('NetworkDependencyTree', [
      ...pageLoad({ headers: { link: '<https://quick.test>; rel=preconnect, </a.js>; rel=preload' } }),
      instant('LinkPreconnect', 61, { url: 'https://idle.test/' }),
      ...request('https://slow.test/a', 300, 600, connect(80)),
      ...request('https://quick.test/a', 300, 600, connect(49)),
      textLcp(700),
    ]);
    expect(state).toBe('pass');
    expect(data?.candidates).toMatchObject([{ origin: 'https://slow.test', saving: 80_000 }]);
    expect(data?.preconnected).toEqual([
      { origin: 'https://idle.test', used: false },
      { origin: 'https://quick.test', used: true },
    ]);
  });
});

test.each([
  ['text/html; charset=utf-8', 'not-found', 'pass', undefined],
  ['text/html', 'found-in-first-1024-bytes', 'pass', undefined],
  ['text/html', 'found-after-first-1024-bytes', 'fail', undefined],
  ['text/html', undefined, 'fail', 'charsetCheck'],
])('CharacterSet: %s with a meta tag %s', async (type, disposition, state, lacks) => {
  const events = [
    ...pageLoad({ headers: { 'content-type': type } }),
    instant('MetaCharsetCheck', 61, { frame: FRAME, disposition }),
  ];
  expect(await check('CharacterSet', events)).toMatchObject({ state, lacks });
});
