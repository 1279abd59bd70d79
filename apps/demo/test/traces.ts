import {
  complete,
  pageStart,
  sampleEvents,
  type TestFrame,
  task,
  threadName,
} from '../../../packages/trace/test/build.js';
import { pageLoad, paint, request, textLcp, until } from '../../../packages/trace/test/build-page.js';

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
