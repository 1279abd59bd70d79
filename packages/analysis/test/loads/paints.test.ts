import { describe, expect, test } from 'vitest';
import { complete, instant, sampleEvents, task, threadName } from '../../../trace/test/build.js';
import { imageLcp, navigationStart, pageLoad, request, textLcp } from '../../../trace/test/build-page.js';
import {
  animation,
  BLOCKING,
  calling,
  changing,
  doing,
  evaluating,
  fetched,
  findings,
  firstFrame,
  frame,
  HEADING,
  headingAt,
  loadEvent,
  loaded,
  parsing,
  pathOf,
  SHELL,
  STYLESHEET,
  timerFired,
  timerSet,
  urlOf,
  WITH_HEADING,
} from './page.js';

const imageAt = (start: number, data?: object) => [
  ...frame(start),
  ...imageLcp(start + 10, urlOf('/hero.jpg'), data),
];
const WITH_IMAGE = '<body><img src="/hero.jpg"></body>';
/** The app's script has run by 202. */
const app = () => [
  ...loaded(),
  ...firstFrame(),
  ...request('/app.js', 62, 200),
  ...evaluating('/app.js', 200),
];

test('a fast load has no findings, and a path that adds up', async () => {
  const events = [...loaded(), ...request('/a.css', 62, 150, STYLESHEET), ...headingAt(150)];
  expect(await findings(events, WITH_HEADING)).toEqual([]);
  expect(await pathOf(events, WITH_HEADING)).toEqual(['/ 52', '/a.css 92', 'presentation 6']);
});

describe('the document', () => {
  test('a slow server saves all but the 100 ms of a quick one', async () => {
    const events = [...pageLoad({ firstByte: 2900 }, 2912), ...parsing(2912), ...headingAt(2914)];
    expect(await findings(events, WITH_HEADING)).toMatchObject([
      { kind: 'server', severity: 'problem', basis: 'observed', saves: 2800 },
    ]);
  });

  test('the latency of emulation is not held against the server', async () => {
    const events = [...pageLoad({ firstByte: 2000 }, 2012), ...parsing(2012), ...headingAt(2014)];
    const emulated = { networkThrottling: '3G', networkThrottlingConditions: { latency: 2000 } };
    expect(await findings(events, WITH_HEADING, emulated)).toEqual([]);
  });

  test('1 kB that takes 3 s has stalled, and is not slow to download', async () => {
    const rest = instant('ResourceReceivedData', 3050, { requestId: 'N1', encodedDataLength: 1000 });
    const events = [
      ...pageLoad({}, 3050),
      ...parsing(51),
      ...frame(70),
      rest,
      ...parsing(3050),
      ...headingAt(3052),
    ];
    expect(await findings(events, WITH_HEADING)).toMatchObject([{ kind: 'stall', saves: 2900 }]);
  });

  test('redirects', async () => {
    const hop = (url: string, time: number) =>
      instant('ResourceSendRequest', time, { requestId: 'N1', url, frame: 'F1', resourceType: 'Document' });
    const events = [
      navigationStart(10),
      hop('https://short.test/', 12),
      ...request('/', 2812, 2850, { id: 'N1', type: 'Document', send: { initiator: undefined } }),
      ...parsing(2850),
      ...headingAt(2852),
    ];
    expect(await findings(events, WITH_HEADING)).toMatchObject([{ kind: 'redirects', saves: 2800 }]);
  });

  test('a redirect by script counts from the first page, though LCP does not', async () => {
    const events = [
      ...loaded(),
      ...request('/app.js', 62, 2000, BLOCKING),
      ...evaluating('/app.js', 2000, 10),
      ...sampleEvents([
        [2000, ['pickShop']],
        [2010, []],
      ]),
      navigationStart(2005, { id: 'N2', url: urlOf('/en') }),
      ...request('/en', 2011, 2700, {
        id: 'N2',
        type: 'Document',
        firstByte: 90,
        bytes: 90_000,
        send: { initiator: undefined },
      }),
      ...parsing(2700),
      ...headingAt(2702, { navigationId: 'N2' }),
    ];
    const [finding] = await findings(events);
    expect(finding).toMatchObject({
      kind: 'scriptRedirect',
      severity: 'problem',
      at: 'pickShop',
      saving: { metric: 'wait', total: 2_702_000 },
    });
    expect(finding.saves).toBe(1993);
  });
});

describe('a service worker', () => {
  const worker = { tid: 7 };
  const served = (end: number) => [
    threadName('ServiceWorker thread', 2, 7),
    ...pageLoad(
      {
        firstByte: end - 12,
        response: { fromServiceWorker: true },
        timing: { workerStart: 0.5, workerReady: 1 },
      },
      end,
    ),
    ...parsing(end),
    ...headingAt(end + 2),
  ];

  test('that computes is not taken for the server', async () => {
    const events = [
      ...served(3013),
      task(13, 3000, worker),
      ...sampleEvents(
        [
          [13, ['hashAll']],
          [3013, []],
        ],
        worker,
      ),
    ];
    const [finding] = await findings(events, WITH_HEADING);
    expect(finding).toMatchObject({ severity: 'problem', at: 'hashAll' });
    expect(await pathOf(events, WITH_HEADING)).toEqual(['/ 2', 'thread 3013?']);
  });

  test('whose thread is not in the trace is named all the same', async () => {
    expect(await findings(served(3013), WITH_HEADING)).toMatchObject([
      { kind: 'serviceWorker', saves: 3001 },
    ]);
  });
});

describe('blocking', () => {
  test('a chain of imports saves all but its slowest link', async () => {
    const sheet = (name: string, start: number, from?: string) =>
      request(`/${name}.css`, start, start + 1000, { ...STYLESHEET, from });
    const events = [
      ...loaded(),
      ...sheet('a', 62),
      ...sheet('b', 1062, '/a.css'),
      ...sheet('c', 2062, '/b.css'),
      ...headingAt(3062),
    ];
    const emulated = {
      networkThrottling: 'Slow',
      networkThrottlingConditions: { latency: 500, download: 2000 },
    };
    const [finding, ...others] = await findings(events, WITH_HEADING, emulated);
    expect([finding.kind, finding.cause.requests.map(({ key }) => key), others]).toEqual([
      'renderBlocking',
      ['r1', 'r2', 'r3'],
      [],
    ]);
    // Side by side they wait 500 ms, and then share the line for the 500 ms that each took.
    expect(finding.saves).toBe(1000);
  });

  test('a script blocks only the elements that stand after it', async () => {
    const script = '<script src="https://tags.example/t.js"></script>';
    const inBody = { firstByte: 2938, send: { renderBlocking: 'in_body_parser_blocking' } };
    const events = [
      ...loaded(),
      ...request('https://tags.example/t.js', 62, 3000, inBody),
      ...evaluating('https://tags.example/t.js', 3000),
      ...headingAt(3002),
    ];
    const [above] = await findings(events, `<body>${script}<h1 class="title">Lamps</h1>`);
    expect(above).toMatchObject({
      kind: 'renderBlocking',
      saves: 2937,
      related: [{ cause: { kind: 'server' } }],
    });
    const [below] = await findings(events, `<body><h1 class="title">Lamps</h1>${script}`);
    expect(below.kind).toBe('unexplained');
  });

  test('a deferred script waits for the stylesheet before it', async () => {
    const deferred = request('/app.js', 62, 200, { send: { renderBlocking: 'non_blocking' } });
    const events = [
      ...loaded(),
      ...deferred,
      ...request('/a.css', 62, 1000, STYLESHEET),
      ...evaluating('/app.js', 1000),
      ...fetched('/api', 1001, 2900),
      ...doing('RunMicrotasks', 2900),
      changing(2901, 'show'),
      ...headingAt(2902),
    ];
    expect((await pathOf(events, SHELL)).map((step) => step.split(' ')[0])).toEqual(['/', '/a.css', '/api']);
  });
});

describe('the largest image', () => {
  const image = (start: number, end: number, options?: object) =>
    request('/hero.jpg', start, end, { type: 'Image', firstByte: 50, ...options });

  test('that is heavy is brought down to its displayed size', async () => {
    const events = [...loaded(), ...image(62, 3112, { bytes: 600_000 }), ...imageAt(3112, { size: 360_000 })];
    expect(await findings(events, WITH_IMAGE)).toMatchObject([
      { kind: 'download', cause: { targetBytes: 60_000 }, saves: 2700 },
    ]);
  });

  test('that shares the line is not called heavy', async () => {
    const others = [1, 2, 3].flatMap((at) =>
      request(`/${at}.jpg`, 62, 3112, { type: 'Image', firstByte: 50, bytes: 150_000 }),
    );
    const [finding] = await findings(
      [...loaded(), ...image(62, 3112, { bytes: 150_000 }), ...others, ...imageAt(3112)],
      WITH_IMAGE,
    );
    expect([finding.kind, finding.cause.rivals.length, finding.saves]).toEqual(['crowded', 3, 2250]);
  });

  test('that waits for a connection', async () => {
    const timing = {
      dnsStart: 0,
      dnsEnd: 1000,
      connectStart: 1000,
      connectEnd: 2800,
      sendStart: 2800,
      sendEnd: 2800,
    };
    const events = [...loaded(), ...image(62, 2912, { firstByte: 2850, timing }), ...imageAt(2912)];
    expect(await findings(events, WITH_IMAGE)).toMatchObject([{ kind: 'connection', saves: 2800 }]);
  });

  test('that a script adds is traced back through its data', async () => {
    const events = [
      ...app(),
      ...fetched('/api/a', 201, 1499),
      ...doing('RunMicrotasks', 1500),
      ...fetched('/api/b', 1501, 2799),
      ...doing('RunMicrotasks', 2800),
      changing(2800.5, 'mountHero'),
      ...image(2801, 2900, { send: { initiator: { type: 'other' } } }),
      ...imageAt(2900),
    ];
    const [finding] = await findings(events, SHELL);
    expect(finding).toMatchObject({
      kind: 'lateDiscovery',
      cause: { hiddenBy: 'script' },
      basis: 'inferred',
      at: 'mountHero',
    });
    expect(finding.related.map(({ cause }) => cause.kind)).toEqual(['waterfall']);
    expect(await pathOf(events, SHELL)).toEqual([
      '/ 52',
      '/app.js 139',
      '/api/a 1300?',
      '/api/b 1300?',
      '/hero.jpg 109',
    ]);
  });

  test('that is lazy waits for the first layout', async () => {
    const events = [
      ...loaded(),
      ...request('/a.css', 62, 1300, { ...STYLESHEET, firstByte: 100, bytes: 24_000 }),
      ...frame(1300),
      ...image(1302, 2602, { firstByte: 100, bytes: 60_000 }),
      ...imageAt(2602, { loadingAttr: 'lazy' }),
    ];
    const emulated = { networkThrottling: 'Slow', networkThrottlingConditions: { download: 40_000 } };
    const analysed = await findings(events, WITH_IMAGE, emulated);
    expect(await pathOf(events, WITH_IMAGE)).toEqual(['/ 52', '/a.css 1240', '/hero.jpg 1310']);
    // On one narrow line the image could not have come sooner beside the stylesheet than after it.
    expect(analysed.filter(({ kind }) => kind === 'lateDiscovery')).toEqual([]);
  });
});

describe('content that a script shows', () => {
  const shown = (time: number) => [changing(time + 1, 'show'), ...headingAt(time + 2)];

  test('is rendered by the client where the HTML lacks it', async () => {
    const events = [
      ...loaded(),
      ...firstFrame(),
      ...request('/app.js', 62, 1000),
      ...evaluating('/app.js', 1000),
      timerSet(1, 1001, 900),
      ...timerFired(1, 1901),
      ...fetched('/api', 1902, 2800),
      ...doing('RunMicrotasks', 2800),
      ...shown(2800),
    ];
    expect((await findings(events, SHELL))[0]).toMatchObject({
      kind: 'clientRendered',
      at: 'show',
      saves: 2739,
    });
  });

  test('leads with one slow response where that is most of the wait', async () => {
    const events = [...app(), ...fetched('/api', 201, 3001), ...doing('RunMicrotasks', 3001), ...shown(3001)];
    expect(await findings(events, SHELL)).toMatchObject([
      { kind: 'server', saves: 2700, at: 'load', related: [{ cause: { kind: 'clientRendered' } }] },
    ]);
  });

  test('saves only as far as the next bottleneck', async () => {
    const events = [
      ...app(),
      ...fetched('/api/a', 201, 3001),
      ...fetched('/api/b', 201.5, 2001),
      ...doing('RunMicrotasks', 3001),
      ...shown(3001),
    ];
    const [finding] = await findings(events, SHELL);
    expect([finding.kind, finding.related[0]]).toMatchObject([
      'clientRendered',
      { cause: { kind: 'server' } },
    ]);
  });

  test('waits for a waterfall of imports', async () => {
    const module = (name: string, start: number, from?: string) =>
      request(`/${name}.js`, start, start + 700, { firstByte: 700, from });
    const events = [
      ...loaded(),
      ...firstFrame(),
      ...module('a', 62),
      ...module('b', 762, '/a.js'),
      ...module('c', 1462, '/b.js'),
      ...module('d', 2162, '/c.js'),
      ...doing('v8.evaluateModule', 2862),
      ...shown(2862),
    ];
    expect((await findings(events, SHELL))[0]).toMatchObject({
      kind: 'waterfall',
      cause: { modules: 4 },
      saves: 2100,
    });
  });

  test('is traced through the load event to the iframe that held it up', async () => {
    const iframe = request('https://badge.example/', 62, 3000, {
      type: 'Document',
      send: { frame: 'F1', initiator: undefined },
    });
    const events = [
      ...app(),
      ...iframe,
      ...doing('EventDispatch', 3000, { type: 'load' }),
      complete('FunctionCall', 3000.1, 1.5),
      loadEvent(3000),
      ...shown(3000),
    ];
    const [finding, ...others] = await findings(events, WITH_HEADING);
    expect([finding.cause.by.type, finding.cause.by.onLoad.url, finding.at, others]).toEqual([
      'script',
      'https://badge.example/',
      'show',
      [],
    ]);
    expect(finding.saves).toBe(2928);
  });

  test('waits for a request that fails and is retried', async () => {
    const attempt = (id: string, start: number) => [
      ...fetched('/api/me', start, start + 100, { id, response: { statusCode: 404 } }),
      ...doing('RunMicrotasks', start + 100),
    ];
    const events = [
      ...app(),
      ...attempt('a', 201),
      timerSet(1, 302, 3000),
      ...timerFired(1, 3302),
      ...attempt('b', 3303),
      ...shown(3403),
    ];
    const [{ kind, cause, saves }] = await findings(events, SHELL);
    // The last attempt starts 3,102 ms earlier, and its callback queues behind that of the first for 2 ms.
    expect([kind, cause.hasFailed, saves]).toEqual(['retries', true, 3100]);
  });

  test("waits behind a third party's deferred script", async () => {
    const deferred = { send: { renderBlocking: 'non_blocking' } };
    const chat = 'https://chat.example/w.js';
    const events = [
      ...loaded(),
      ...firstFrame(),
      ...request(chat, 62, 3000, { ...deferred, firstByte: 2938 }),
      ...request('/app.js', 62, 200, deferred),
      ...evaluating(chat, 3000),
      ...evaluating('/app.js', 3002),
      ...shown(3002),
    ];
    expect((await findings(events, WITH_HEADING))[0]).toMatchObject({
      kind: 'renderBlocking',
      cause: { requests: [{ url: chat }] },
      saves: 2802,
    });
  });

  test('is traced to its timer', async () => {
    const events = [...app(), timerSet(1, 201, 3000), ...timerFired(1, 3201), ...shown(3201)];
    expect(await findings(events, WITH_HEADING)).toMatchObject([
      { cause: { by: { type: 'timer' } }, at: 'start', saves: 2999 },
    ]);
  });

  test('gives the short turns of a polling timer a step of their own', async () => {
    // 50 timers of 59 ms, each set 1 ms into the callback of the one before.
    const turns = Array.from({ length: 50 }, (_, turn) => [
      timerSet(turn + 1, 201 + turn * 60, 59),
      ...timerFired(turn + 1, 260 + turn * 60),
    ]);
    const [, script, ...rest] = await pathOf([...app(), ...turns.flat(), ...shown(3200)], WITH_HEADING);
    expect(script).toBe('/app.js 138');
    expect(rest).toEqual([expect.stringMatching(/^timer 30\d\d$/)]);
  });

  test('is traced past a polling timer to the script that it looked out for', async () => {
    const events = [
      ...app(),
      timerSet(1, 201, 100, false),
      ...request('/tag.js', 62, 2950),
      ...timerFired(1, 3001),
      ...shown(3001),
    ];
    expect((await pathOf(events, WITH_HEADING)).slice(0, 2)).toEqual(['/ 52', '/tag.js 2951?']);
  });

  test('is traced through a callback that the browser queued', async () => {
    const flow = (ph: string, time: number) =>
      instant('v8::Debugger::AsyncTaskScheduled', time, undefined, { ph, id: 5 });
    const events = [
      ...loaded(),
      ...firstFrame(),
      ...request('/app.js', 62, 2900),
      ...evaluating('/app.js', 2900),
      flow('s', 2901),
      ...calling(2925, '/inline.js'),
      flow('f', 2925),
      ...shown(2925),
    ];
    expect(await pathOf(events, WITH_HEADING)).toEqual(['/ 52', '/app.js 2875']);
  });

  test('is traced through a scheduler that leaves no record, past a third party', async () => {
    const events = [
      ...app(),
      ...fetched('/api', 201, 2899),
      ...doing('RunMicrotasks', 2900),
      ...calling(2903, 'https://tags.example/t.js'),
      ...calling(2906),
      ...shown(2906),
    ];
    expect(await pathOf(events, SHELL)).toEqual(['/ 52', '/app.js 139', '/api 2717?']);
  });

  test('needs at least its code where nothing else is known', async () => {
    expect(await pathOf([...app(), ...calling(3000), ...shown(3000)], SHELL)).toEqual([
      '/ 52',
      '/app.js 140',
      'unexplained 2810?',
    ]);
  });

  test('names the busy thread, and no fade-in', async () => {
    const events = [
      ...app(),
      ...calling(203, '/app.js', 3000),
      ...sampleEvents([
        [203, ['buildIndex']],
        [3203, []],
      ]),
      changing(3202, 'show'),
      ...headingAt(3203),
    ];
    const [finding, ...others] = await findings(events, SHELL);
    expect([finding.at, finding.effects.map(({ type }) => type), others]).toEqual([
      'buildIndex',
      ['lcp', 'longTasks'],
      [],
    ]);
  });

  test('replaces an earlier paint of the same size', async () => {
    const events = [
      ...loaded(),
      ...headingAt(70, { size: 48_000, nodeId: 6 }),
      ...request('/app.js', 62, 3000),
      ...evaluating('/app.js', 3000),
      changing(3001, 'mount'),
      ...headingAt(3002, { candidateIndex: 2 }),
    ];
    expect(await findings(events, WITH_HEADING)).toMatchObject([
      { kind: 'replacedPaint', at: 'mount', saves: 2928 },
    ]);
  });
});

describe('a script that happens to run just before the paint', () => {
  const analytics = [
    ...calling(2995, 'https://tags.example/t.js'),
    changing(2996, 'addPixel', 'https://tags.example/t.js'),
  ];

  test('is not blamed for text that waited for its font', async () => {
    const events = [
      ...loaded(),
      ...firstFrame(),
      ...request('/a.woff2', 72, 2990, { type: 'Font' }),
      ...analytics,
      ...headingAt(3000),
    ];
    expect(await findings(events, WITH_HEADING)).toMatchObject([
      { cause: { by: { type: 'font' } }, severity: 'problem', saves: 2918 },
    ]);
  });

  test('is not blamed for an ancestor that fades in', async () => {
    const html =
      '<style>@keyframes rise{from{opacity:0}}</style><main class="page"><h1 class="title">Lamps</h1></main>';
    const events = [
      ...loaded(),
      ...firstFrame(),
      ...animation('rise', 71, 3600, "MAIN class='page'"),
      ...analytics,
      ...headingAt(3000),
    ];
    expect(await findings(events, html)).toMatchObject([
      { cause: { by: { animation: { name: 'rise' } } }, basis: 'observed', saves: 2926 },
    ]);
  });
});

test('an animation elsewhere is not blamed, and the wait is called unexplained', async () => {
  const html = `<aside class="spinner"></aside>${WITH_HEADING}`;
  const events = [
    ...loaded(),
    ...firstFrame(),
    ...animation('turn', 71, 3600, "ASIDE class='spinner'"),
    ...headingAt(3000),
  ];
  expect(await findings(events, html)).toMatchObject([
    { kind: 'unexplained', basis: 'inferred', saving: undefined },
  ]);
});

test('content that fades in while LCP falls on a scrap is a problem', async () => {
  const html = `<style>@keyframes rise{0%{opacity:0}}</style>${WITH_HEADING}`;
  const events = (size: number) => [
    ...loaded(),
    ...frame(70),
    textLcp(80, { nodeId: 9, nodeName: 'SMALL', size }),
    ...animation('rise', 71, 4071, HEADING.nodeName),
  ];
  expect(await findings(events(400), html)).toMatchObject([
    { severity: 'problem', effects: [{ type: 'hiddenContent' }], saves: 4000 },
  ]);
  expect(await findings(events(200_000), html)).toEqual([]);
});

test('two causes of one paint share no time', async () => {
  const events = [
    ...pageLoad({ firstByte: 1500 }, 1512),
    ...parsing(1512),
    ...request('/hero.jpg', 1513, 3563, { type: 'Image', firstByte: 50, bytes: 600_000 }),
    ...imageAt(3563),
  ];
  const found = await findings([...events, complete('Layout', 3564, 1)], WITH_IMAGE);
  expect(found.map(({ kind, effects }) => [kind, effects[0].time / 1000])).toEqual([
    ['download', 2000],
    ['server', 1500],
  ]);
});
