import { expect, test } from 'vitest';
import { complete, FRAME, instant, task } from '../../../trace/test/build.js';
import { frameMark, request, shift } from '../../../trace/test/build-page.js';
import {
  animation,
  calling,
  changing,
  doing,
  fetched,
  findings,
  frame,
  loaded,
  parsing,
  urlOf,
} from './page.js';

/** After a frame at 900, the main content moves down in the frame at 1000. */
const moved = (pixels: number) => [
  ...frame(900),
  ...frame(1000),
  shift(1000.5, 0.3, {
    impacted_nodes: [
      { node_id: 1, debug_name: 'MAIN', old_rect: [0, 100, 800, 400], new_rect: [0, 100 + pixels, 800, 400] },
    ],
  }),
];
const unsizedImage = (y: number, height: number) => [
  instant('LayoutImageUnsized', 500, { nodeId: 4 }),
  complete('PaintImage', 1001.5, 0.1, { nodeId: 4, url: urlOf('/promo.jpg'), y, width: 800, height }),
];
const banner = [...calling(990), changing(991, 'addBanner')];
const moverOf = async (events: object[]) => (await findings(events))[0].cause.mover;

test('a script that changed the page since the frame before', async () => {
  expect(await findings([...banner, ...moved(200)])).toMatchObject([
    {
      severity: 'problem',
      basis: 'observed',
      at: 'addBanner',
      cause: { movement: { name: 'MAIN', pixels: 200, direction: 'down' } },
    },
  ]);
});

test('a change that an earlier frame had drawn is no suspect', async () => {
  expect(await moverOf([...calling(800), changing(801, 'addBadge'), ...moved(200)])).toEqual({
    type: 'unknown',
  });
});

test.each([
  ['as tall as the move', 100, 200, 'image'],
  ['far too small for it', 100, 24, 'script'],
  ['below what moved', 700, 200, 'script'],
])('an image with no size, %s, beside a script', async (_, y, height, type) => {
  expect((await moverOf([...banner, ...unsizedImage(y, height), ...moved(200)])).type).toBe(type);
});

test.each([
  [30, 'font'],
  [300, 'script'],
])('a font beside a script, and a move of %i px', async (pixels, type) => {
  const events = [...banner, ...request('/a.woff2', 100, 995, { type: 'Font' }), ...moved(pixels)];
  expect((await findings(events))[0]).toMatchObject({ basis: 'inferred', cause: { mover: { type } } });
});

test('a late stylesheet, streamed markup and an animation', async () => {
  expect((await moverOf([...request('/a.css', 100, 995, { type: 'Stylesheet' }), ...moved(200)])).type).toBe(
    'stylesheet',
  );
  expect((await moverOf([...loaded(), ...parsing(990), ...moved(200)])).type).toBe('markup');
  const growing = animation('grow', 800, 1200, 'DIV', {
    compositeFailed: 8192,
    unsupportedProperties: ['height'],
  });
  expect((await moverOf([...growing, ...moved(10)])).animation.name).toBe('grow');
});

test('a component that no sample caught is traced to the request that it waited for', async () => {
  const byReact = [
    {
      functionName: 'commit',
      url: urlOf('/node_modules/react-dom/index.js'),
      scriptId: '9',
      lineNumber: 2,
      columnNumber: 1,
    },
  ];
  const events = [
    task(699, 2),
    ...fetched('/api/offer', 700, 985),
    ...doing('RunMicrotasks', 986),
    instant('InvalidateLayout', 987, { stackTrace: byReact }),
    ...moved(200),
  ];
  expect((await findings(events))[0]).toMatchObject({ basis: 'inferred', at: 'load' });
});

test('a script that only switches a stylesheet on leaves the blame with that', async () => {
  const events = [
    task(99, 2),
    ...request('/layout.css', 100, 990, { type: 'Stylesheet' }),
    ...frame(992),
    ...calling(990),
    ...calling(997),
    changing(998, 'onload'),
    ...moved(200),
  ];
  expect(await moverOf(events)).toMatchObject({ type: 'stylesheet', url: urlOf('/layout.css') });
});

test('a new iframe, with the script that added it', async () => {
  const iframe = [
    complete('RenderFrameImpl::createChildFrame', 990.5, 1),
    frameMark('domLoading', 991, undefined, 'ad'),
    complete('CommitLoad', 1200, 1, { frame: 'ad', parent: FRAME, url: 'https://ads.test/' }),
  ];
  expect(await findings([...banner, ...iframe, ...moved(250)])).toMatchObject([
    { at: 'addBanner', cause: { mover: { type: 'iframe', url: 'https://ads.test/' } } },
  ]);
});
