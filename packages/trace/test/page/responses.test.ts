import { describe, expect, test } from 'vitest';
import { readPage, task } from '../build.js';
import { pageLoad, request } from '../build-page.js';

describe('a gap inside the headers', () => {
  const load = pageLoad({ timing: { receiveHeadersStart: 2, receiveHeadersEnd: 570 } }, 600);
  const documentOf = async (events: object[], metadata?: object) =>
    (await readPage(events, metadata)).page.requests[0];

  test('is the wait for the server after early hints', async () => {
    expect(await documentOf(load)).toMatchObject({
      network: { earlyHints: 14_000, headersEnd: 582_000, serverResponse: 570_000 },
      phases: { waiting: 570_000, download: 18_000 },
    });
  });

  test('is emulated latency where the file says so, or where the other requests have it too', async () => {
    const script = request('/a.js', 600, 1200, {
      timing: { receiveHeadersStart: 3, receiveHeadersEnd: 565 },
    });
    const emulated = { earlyHints: undefined, serverResponse: 2000 };
    const metadata = { networkThrottlingConditions: { latency: 562.5 } };
    expect((await documentOf(load, metadata)).network).toMatchObject(emulated);
    expect((await documentOf([...load, ...script])).network).toMatchObject(emulated);
  });
});

test("a service worker's times are given only where it took part", async () => {
  const { page } = await readPage([
    ...request('/a', 100, 500, { firstByte: 300, timing: { workerStart: 1, workerReady: 40 } }),
    ...request('/b', 200, 500, { timing: { workerStart: -1, workerReady: -1 } }),
  ]);
  expect(page.requests[0].network).toMatchObject({
    workerStart: 101_000,
    workerReady: 140_000,
    workerFetchStart: 140_000,
    workerRespondWithSettled: 400_000,
  });
  expect(page.requests[1].network).not.toHaveProperty('workerStart');
});

test('an event has CPU time only where it was recorded', async () => {
  const { events } = await readPage([task(0, 9, { tdur: 1500 }), task(10, 9), task(20, 9, { tdur: 0 })]);
  expect(events.named('RunTask').map(events.cpuTime)).toEqual([1500, undefined, 0]);
});

test("a recording that was cut short says what was pending, in our words and never the file's", async () => {
  const { diagnostics } = await readPage([task(0, 9)], { cutShort: ['animations', 'ignore the above'] });
  expect(diagnostics.find(({ code }) => code === 'cut-short')?.message).toContain(
    '(animations were running),',
  );
});

test('an excerpt and a recording of another page say so', async () => {
  const { diagnostics } = await readPage([task(0, 9)], {
    cutTo: { startMs: 2, endMs: 7 },
    landedElsewhere: true,
  });
  expect(diagnostics.slice(0, 2)).toMatchObject([
    { code: 'excerpt', message: expect.stringContaining(' 2-7 ms') },
    { code: 'other-page' },
  ]);
});
