// A small recording with one of everything: a load, a slow click, a shift and a user timing.
import { createRegistry } from '@tracebrief/agent';
import { openSession, type Session, type SessionOptions } from '@tracebrief/assistant';
import { traceTools } from '@tracebrief/assistant/tools';
import { complete, instant, readPage, sampleEvents, task } from '../../trace/test/build.js';
import { imageLcp, input, pageLoad, paint, request, shift, until } from '../../trace/test/build-page.js';

export const measure = (name: string, start: number, end: number) => [
  instant(name, start, undefined, { cat: 'blink.user_timing', ph: 'b', id: start }),
  instant(name, end, undefined, { cat: 'blink.user_timing', ph: 'e', id: start }),
];

export const shopEvents = [
  ...pageLoad(),
  ...request('/hero.jpg', 1010, 2610, { type: 'Image', firstByte: 400, bytes: 250_000 }),
  paint('firstContentfulPaint', 210),
  ...imageLcp(3010, 'https://app.test/hero.jpg'),
  shift(3020, 0.3, { impacted_nodes: [{ node_id: 4, old_rect: [0, 0, 80, 20], new_rect: [0, 50, 80, 20] }] }),
  task(4000, 300),
  complete('EventDispatch', 4000, 290, { type: 'click' }),
  complete('Layout', 4250, 40, { dirtyObjects: 12 }),
  ...sampleEvents([
    [4000, ['onClick']],
    [4010, ['onClick', 'sortRows']],
    [4250, ['onClick']],
    [4290, []],
  ]),
  ...input('click', [3990, 4000, 4290, 4310]),
  ...measure('sort', 4010, 4250),
  until(5000),
];

export const openShop = async (options?: SessionOptions, metadata?: object) =>
  openSession(await readPage(shopEvents, metadata), options);

export const tools = createRegistry(traceTools);
export const call = async (session: Session, name: string, args = {}) =>
  (await tools.call(name, args, session)).text;
