import { readTrace, rootsIn } from '@tracebrief/trace';
import { describe, expect, test } from 'vitest';
import { bytesOf, pageStart, readPage, task } from './build.js';

describe('an input', () => {
  const events = [...pageStart(), task(0, 10)];

  test('may be an ArrayBuffer', async () => {
    expect((await readTrace(bytesOf(events).buffer)).events.count).toBe(events.length);
  });

  test.each([
    ['a path', 'trace.json'],
    ['parsed JSON', { traceEvents: events }],
    ['parsed events', events],
    ['a stream of text', [JSON.stringify(events)]],
    ['a Response', new Response('[]')],
    ['nothing', undefined],
  ])('that is %s is told what to be', async (_, input: any) => {
    await expect(readTrace(input)).rejects.toThrow(/read from bytes.*createReadStream/);
  });
});

describe('a window', async () => {
  const [main] = (await readPage([task(0, 10), task(20, 30)])).threads;

  test('is the whole trace by default, and may be open at one end', () => {
    expect([rootsIn(main.slices), rootsIn(main.slices, { start: 15_000 })]).toEqual([[0, 1], [1]]);
    expect([main.taskTime()?.total, main.taskTime({ end: 25_000 })?.total]).toEqual([40_000, 15_000]);
  });

  test.each([[{ start: Number.NaN }], [{ end: '5' }], [{ startMs: 1, endMs: 2 }], [[0, 5]], [5]])(
    '%j is refused',
    (window: any) => expect(() => main.taskTime(window)).toThrow(RangeError),
  );
});

test('numeric ids of neighbouring events stay apart', async () => {
  const { events } = await readPage([12, 34].map((id) => task(id, 1, { id })));
  expect(events.named('RunTask').map(events.joinId)).toEqual(['12', '34']);
});
