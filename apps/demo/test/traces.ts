import {
  complete,
  instant,
  pageStart,
  sampleEvents,
  type TestFrame,
  type TestSample,
  task,
  threadName,
} from '../../../packages/trace/test/build.js';
import {
  navigationStart,
  pageLoad,
  paint,
  request,
  textLcp,
  until,
} from '../../../packages/trace/test/build-page.js';

/**
 * One second of a page. A stylesheet (r1) blocks the paint until 300 ms. A task (e0) from 400 to 700 ms runs
 * `outer` (e1), which calls `inner` (e2) and then `last` (e3). A worker runs one task.
 */
export const smallPage = ({ outer = 'outer' as TestFrame, sheet = '/style.css' } = {}) => [
  ...pageStart(),
  ...pageLoad(),
  ...request(sheet, 70, 300, {
    type: 'Stylesheet',
    mimeType: 'text/css',
    send: { renderBlocking: 'blocking' },
  }),
  paint('firstPaint', 320),
  paint('firstContentfulPaint', 320),
  textLcp(330),
  task(400, 300),
  ...sampleEvents([
    [400, [outer, 'inner']],
    [640, [outer, 'last']],
    [700, []],
  ]),
  threadName('DedicatedWorker thread', 2, 5),
  task(100, 40, { tid: 5 }),
  complete('TimerFire', 100, 40, undefined, { tid: 5 }),
  until(1000),
];

const blocking = { type: 'Stylesheet', mimeType: 'text/css', send: { renderBlocking: 'blocking' } };

/** `smallPage`, then at 1000 ms /checkout. Its stylesheet is r3, and a worker runs `plan` from 1500 to 2700 ms. */
export const twoPages = () => [
  ...smallPage(),
  navigationStart(1000, { url: 'https://app.test/checkout', id: 'N2' }),
  ...request('/checkout', 1002, 1050, { id: 'N2', type: 'Document', send: { initiator: undefined } }),
  ...request('/pay.css', 1060, 1200, { ...blocking, from: '/checkout' }),
  ...['firstPaint', 'firstContentfulPaint'].map((name) => paint(name, 1220, { navigationId: 'N2' })),
  textLcp(1230, { navigationId: 'N2' }),
  task(1500, 1200, { tid: 5 }),
  ...sampleEvents(
    dense([
      [1500, [{ functionName: 'plan', url: 'https://app.test/planner.js' }]],
      [2700, []],
    ]),
    { tid: 5, id: '0x2' },
  ),
  until(3000),
];

/** The same stacks, sampled each millisecond, which is what a finding needs to trust them. */
export const dense = (samples: TestSample[]): TestSample[] =>
  samples.flatMap(([time, ...rest], at) =>
    Array.from(
      { length: (samples[at + 1]?.[0] ?? time + 1) - time },
      (_, step): TestSample => [time + step, ...rest],
    ),
  );

export const measure = (name: string, start: number, end: number, detail?: object) => {
  const span = { cat: 'blink.user_timing', id: `${name}${start}` };
  return [
    instant(name, start, undefined, { ...span, ph: 'b', args: { detail: JSON.stringify(detail) } }),
    instant(name, end, undefined, { ...span, ph: 'e' }),
  ];
};
