import { shiftCulprits } from '@tracebrief/analysis/internal';
import { frameOf } from '@tracebrief/trace';
import { describe, expect, test } from 'vitest';
import { complete, FRAME, instant, PAGE_URL, sampleEvents, task } from '../../../trace/test/build.js';
import { frameMark, input, request, shift } from '../../../trace/test/build-page.js';
import { analyzePage, check, layout, renderedFrame, selectorStats } from './build.js';

test.each([
  [300, 'informative'],
  [301, 'fail'],
])('INPBreakdown: a frame at %d ms is %s', async (end, state) => {
  const data = { inputDelay: 20_000, processing: 130_000, presentationDelay: (end - 250) * 1000 };
  expect(await check('INPBreakdown', input('click', [100, 120, 250, end]))).toMatchObject({
    state,
    data,
    evidence: ['i0'],
  });
});

describe('CLSCulprits', () => {
  test.each([
    [0.099, 'informative'],
    [0.1, 'informative'],
    [0.101, 'fail'],
  ])('%d is %s', async (score, state) => {
    expect(await check('CLSCulprits', [shift(100, score)])).toMatchObject({ state, evidence: ['s0'] });
  });

  const frames = [700, 1000, 1020].map((time) => complete('PrePaint', time, 2));
  const unsized = (nodeId: number, path: string, arrives: number, painted: number) => [
    instant('LayoutImageUnsized', 50, { nodeId }),
    ...request(path, 60, arrives + 1, { type: 'Image', firstByte: arrives - 60 }),
    complete('PaintImage', painted, 1, { nodeId, url: new URL(path, PAGE_URL).href }),
  ];
  const animation = (property: string) => [
    instant('Animation', 900, { displayName: 'grow' }, { ph: 'b', id: property }),
    instant(
      'Animation',
      901,
      { compositeFailed: 8192, unsupportedProperties: [property] },
      { ph: 'n', id: property },
    ),
  ];

  test.each([
    [
      'an unsized image that first shows in its frame, not one painted before',
      [
        ...unsized(1, '/logo.png', 100, 703),
        complete('PaintImage', 1003, 1, { nodeId: 1, url: `${PAGE_URL}logo.png` }),
        ...unsized(2, '/promo.png', 600, 1005),
      ],
      [{ type: 'image', url: `${PAGE_URL}promo.png` }],
    ],
    [
      'an unsized image that takes its room before it is painted',
      unsized(2, '/slow.png', 990, 1500),
      [{ type: 'image', request: { key: 'r0' } }],
    ],
    [
      'a font that arrived since the frame before',
      [
        ...request('/early.woff2', 10, 690, { type: 'Font' }),
        ...request('/late.woff2', 20, 990, { type: 'Font' }),
      ],
      [{ type: 'font', request: { key: 'r1' } }],
    ],
    [
      'a new iframe',
      [
        complete('RenderFrameImpl::createChildFrame', 900, 5),
        frameMark('domLoading', 902, undefined, 'ad'),
        complete('CommitLoad', 1200, 1, { frame: 'ad', parent: FRAME, url: 'https://ads.test/' }),
      ],
      [{ type: 'iframe', url: 'https://ads.test/' }],
    ],
    [
      'an animation of layout, not of colour',
      [...animation('height'), ...animation('background-color')],
      [{ type: 'animation', properties: ['height'] }],
    ],
  ])('blames %s', async (_, events, culprits) => {
    const { analysis } = await analyzePage([...frames, shift(1001, 0.2), ...events]);
    expect(shiftCulprits(analysis, analysis.trace.page.layoutShifts[0])).toMatchObject(culprits);
  });
});

describe('ForcedReflow', () => {
  const scripted = (start: number, ...events: object[]) => [
    task(start, 100),
    complete('FunctionCall', start + 1, 80, { url: `${PAGE_URL}app.js` }),
    ...events,
  ];

  test('sums a task and names the function that asked, not the built-in', async () => {
    const samples = sampleEvents([
      [102, ['onClick', 'measure', { functionName: 'getBoundingClientRect' }]],
      [180, []],
    ]);
    const { state, data } = await check('ForcedReflow', [
      ...scripted(100, layout(110, 10), layout(130, 20), layout(185, 10)),
      ...samples,
    ]);
    expect([state, data?.time]).toEqual(['fail', 30_000]);
    expect(data?.callers).toMatchObject([{ caller: { name: 'measure' }, count: 2, time: 30_000 }]);
    expect(frameOf(data!.tasks[0].entry).name).toBe('FunctionCall');
  });

  test("without samples, takes the caller from the event's stack", async () => {
    const stackTrace = [{ functionName: 'fit', url: `${PAGE_URL}app.js`, lineNumber: 5, columnNumber: 3 }];
    const { data } = await check('ForcedReflow', scripted(100, layout(110, 40, { stackTrace })));
    expect(data?.callers[0].caller).toMatchObject({ name: 'fit', line: 4, column: 2 });
  });

  test('passes when no one task reaches 30 ms', async () => {
    const insight = await check('ForcedReflow', [
      ...scripted(100, layout(110, 29)),
      ...scripted(300, layout(310, 29)),
    ]);
    expect(insight).toMatchObject({ state: 'pass', lacks: undefined });
  });
});

test('DOMSize: an update must be both slow and large', async () => {
  const style = (start: number, elementCount: number) =>
    complete('UpdateLayoutTree', start, 50, undefined, { args: { elementCount } });
  const stats = (time: number, totalElements: number) =>
    instant('DOMStats', time, { frame: FRAME, totalElements });
  const { state, data } = await check('DOMSize', [
    ...[
      layout(100, 40, { dirtyObjects: 101 }),
      layout(200, 39, { dirtyObjects: 999 }),
      layout(300, 90, { dirtyObjects: 100 }),
    ],
    ...[style(400, 301), style(500, 300), stats(600, 900), stats(700, 20)],
  ]);
  expect(state).toBe('informative');
  expect(data).toMatchObject({
    updates: [
      { type: 'style', size: 301 },
      { type: 'layout', size: 101 },
    ],
    stats: { elements: 900 },
  });
});

test.each([
  [249, 'pass'],
  [250, 'informative'],
])('SlowCSSSelector: two recalculations of %d us are %s', async (time, state) => {
  const insight = await check(
    'SlowCSSSelector',
    [100, 200].flatMap((start) =>
      selectorStats(start, [
        ['p', 1],
        ['div *', time],
      ]),
    ),
  );
  expect(insight.state).toBe(state);
  expect(insight.data?.selectors[0]).toEqual({ selector: 'div *', time: time * 2, attempts: 20, matches: 2 });
});

describe('Viewport', () => {
  test('ignores frames from before the tag was parsed', async () => {
    const tag = instant('ParseMetaViewport', 50, { frame: FRAME, content: 'width=device-width' });
    expect((await check('Viewport', [renderedFrame(40, false), tag, renderedFrame(60, true)])).state).toBe(
      'pass',
    );
  });

  test('saves the wait of a slow tap, up to 300 ms', async () => {
    const inputs = [...input('click', [100, 500, 510, 520]), ...input('keydown', [600, 1200, 1210, 1220], 2)];
    const insight = await check('Viewport', [renderedFrame(40, false), ...inputs]);
    expect(insight).toMatchObject({ state: 'fail', evidence: ['i0'], savings: { inp: 300_000 } });
  });
});
