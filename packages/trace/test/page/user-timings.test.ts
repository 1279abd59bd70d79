import { expect, test } from 'vitest';
import { instant, read, readPage, ts } from '../build.js';
import { frameMark, navigationStart } from '../build-page.js';

const span = (name: string, cat: string, start: number, end: number, args = {}) => [
  instant(name, start, undefined, { cat, ph: 'b', id2: { local: '0x1' }, args }),
  instant(name, end, undefined, { cat, ph: 'e', id2: { local: '0x1' } }),
];

test("marks, measures and timers are listed, and the browser's own marks are not", async () => {
  const cat = 'blink.user_timing';
  const { page } = await readPage([
    navigationStart(1),
    frameMark('domComplete', 2, undefined, 'F1', { cat }),
    instant('loadEventEnd', 3, undefined, { cat, ph: 'R' }),
    instant('requestStart', 3, undefined, { cat, ph: 'R' }),
    instant('ready', 5, { detail: '{"items":3}' }, { cat }),
    ...span('search', cat, 6, 9),
    ...span('sort', 'blink.console', 7, 8),
  ]);
  expect(page.userTimings).toMatchObject([
    { key: 'u0', kind: 'mark', name: 'ready', start: 5000, end: 5000, detail: '{"items":3}' },
    { key: 'u1', kind: 'measure', name: 'search', start: 6000, end: 9000 },
    { key: 'u2', kind: 'timer', name: 'sort', start: 7000, end: 8000 },
  ]);
});

test("custom tracks come from a measure's detail and from console.timeStamp, as React writes them", async () => {
  const detail = JSON.stringify({ devtools: { track: 'Components ⚛' } });
  const { page } = await readPage([
    ...span('\u200bRow', 'blink.user_timing', 1, 4, { detail }),
    instant('TimeStamp', 9, {
      name: 'Render',
      start: ts(2),
      end: ts(5),
      track: 'Blocking',
      trackGroup: 'Scheduler ⚛',
    }),
    instant('TimeStamp', 10, { message: 'opened' }),
    instant('TimeStamp', 15, { name: 'shown', start: 'opened', track: 'Dialogs' }),
  ]);
  expect(page.userTimings).toMatchObject([
    { name: 'Row', track: 'Components ⚛', start: 1000, end: 4000 },
    { name: 'Render', track: 'Blocking', trackGroup: 'Scheduler ⚛', start: 2000, end: 5000 },
    { name: 'shown', track: 'Dialogs', start: 10_000, end: 15_000 },
    { name: 'opened', track: undefined },
  ]);
});

test("another producer's async spans are a track for each category", async () => {
  const { page } = await read(span('read', 'node.fs.async', 0, 3));
  expect(page.userTimings).toMatchObject([{ name: 'read', track: 'node.fs.async', start: 0, end: 3000 }]);
});
