import { childrenOf, findByKey, rootOf, rootsIn, sliceAt, sliceKey, sliceOfEvent } from '@tracebrief/trace';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { complete, instant, read, readPage, sampleEvents, sketch, task } from './build.js';

const mark = (ph: string, name: string | undefined, ms: number, rest?: object) => ({
  ph,
  name,
  ts: ms * 1000,
  pid: 1,
  tid: 1,
  ...rest,
});
const span = (name: string, start: number, end: number) =>
  mark('X', name, start, { dur: (end - start) * 1000 });
const treeOf = async (events: object[]) => sketch((await read(events)).threads[0]);
const pageTreeOf = async (events: object[]) => sketch((await readPage(events)).threads[0]);

describe('events', () => {
  test('begins and ends pair up in any order', async () => {
    const events = [
      mark('B', 'a', 0),
      mark('B', 'b', 1),
      mark('E', 'b', 2),
      mark('B', 'b', 2),
      mark('E', 'b', 4),
      mark('E', 'a', 4),
    ];
    expect(await treeOf(events)).toEqual(['a 0-4', ' b 1-2', ' b 2-4']);
    expect(await treeOf(events.toReversed())).toEqual(['a 0-4', ' b 1-2', ' b 2-4']);
  });

  test('an end needs no name, a stray one is ignored, and a begin with none runs to the end', async () => {
    expect(
      await treeOf([
        mark('E', 'x', 0),
        mark('B', 'a', 1),
        mark('B', 'b', 2),
        mark('E', undefined, 3),
        span('c', 4, 6),
      ]),
    ).toEqual(['a 1-6', ' b 2-3', ' c 4-6']);
  });

  test('a begin has the args of its end too', async () => {
    const { events } = await read([
      mark('B', 'a', 0, { args: { first: 1 } }),
      mark('E', 'a', 1, { args: { last: 2 } }),
    ]);
    expect(events.args(events.named('a')[0])).toEqual({ first: 1, last: 2 });
  });

  test('events that overlap without nesting both keep their time', async () => {
    expect(await treeOf([span('a', 0, 10), span('b', 5, 15)])).toEqual(['a 0-10', ' b 5-10', 'b 10-15']);
  });

  test('async spans that all have id 0, as clang writes them, nest with the rest', async () => {
    const source = (ph: string, ms: number, detail?: string) =>
      mark(ph, 'Source', ms, { id: 0, args: { detail } });
    const trace = await read([
      source('b', 2, 'b.h'),
      source('e', 5),
      source('b', 1, 'a.h'),
      source('e', 8),
      span('Parse', 3, 4),
      span('Frontend', 0, 9),
    ]);
    expect(sketch(trace.threads[0])).toEqual(['Frontend 0-9', ' Source 1-8', '  Source 2-5', '   Parse 3-4']);
    expect(trace.threads[0].slices.frames.map(({ detail }) => detail)).toEqual(['', 'a.h', 'b.h', '']);
  });

  test('the TracingStartedInBrowser of tsc does not make a page', async () => {
    const started = mark('M', 'TracingStartedInBrowser', 0, { cat: 'disabled-by-default-devtools.timeline' });
    expect((await read([started, span('check', 0, 1)])).kind).toBe('generic');
  });

  test('threads are told apart by process, and their ids may be words', async () => {
    const { threads } = await read([
      span('a', 0, 1),
      { ...span('b', 0, 1), pid: 2 },
      { ...span('c', 0, 1), pid: 'gpu', tid: 'stream 7' },
    ]);
    expect(threads.map((thread) => [thread.name, ...sketch(thread)])).toEqual([
      ['', 'a 0-1'],
      ['', 'b 0-1'],
      ['stream 7', 'c 0-1'],
    ]);
  });

  test("a page's thread leaves out Chrome's bookkeeping", async () => {
    const events = [
      task(0, 9),
      complete('v8.callFunction', 1, 7, undefined, { cat: 'v8' }),
      complete('MinorGC', 2, 3),
      complete('V8.GC_SCAVENGER', 3, 1),
    ];
    expect(await pageTreeOf(events)).toEqual(['RunTask 0-9', ' MinorGC 2-5']);
  });
});

describe('samples among events', () => {
  test('an event ends the functions inside it', async () => {
    const samples = sampleEvents([
      [2, ['a']],
      [4, ['a', 'b']],
      [12, ['a']],
      [20, []],
    ]);
    expect(await pageTreeOf([task(0, 9), complete('FunctionCall', 1, 6), task(11, 3), ...samples])).toEqual([
      'RunTask 0-9',
      ' FunctionCall 1-7',
      '  a 2-7',
      '   b 4-7',
      'RunTask 11-14',
      ' a 12-14',
    ]);
  });

  test('a task that never ends lasts while its script is sampled, and no longer', async () => {
    const hang = [
      task(1, 0, { ph: 'B' }),
      ...sampleEvents([
        [2, ['spin']],
        [30, []],
      ]),
      instant('Later', 90, undefined, { tid: 5 }),
    ];
    expect(await pageTreeOf(hang)).toEqual(['RunTask 1-30', ' spin 2-30']);
  });

  test('a forced layout goes under the function that the sample inside it shows', async () => {
    const samples = sampleEvents([
      [1, ['a', 'write']],
      [4, ['a', 'read']],
      [8, ['a']],
      [9, []],
    ]);
    expect(await pageTreeOf([task(0, 10), complete('Layout', 3, 4), ...samples])).toEqual([
      'RunTask 0-10',
      ' a 1-9',
      '  write 1-3',
      '  read 3-8',
      '   Layout 3-7',
    ]);
  });

  test('a collection goes under the function that allocated', async () => {
    const samples = sampleEvents([
      [1, ['a']],
      [4, ['(garbage collector)']],
      [6, ['a']],
      [8, []],
    ]);
    expect(await pageTreeOf([task(0, 10), complete('MinorGC', 3, 2), ...samples])).toEqual([
      'RunTask 0-10',
      ' a 1-8',
      '  MinorGC 3-5',
    ]);
  });

  test('a handler dispatched from script goes under its caller', async () => {
    const samples = sampleEvents([
      [1, ['a', 'stale']],
      [4, ['a', 'handler']],
      [7, ['a']],
      [8, []],
    ]);
    expect(await pageTreeOf([task(0, 10), complete('EventDispatch', 3, 3), ...samples])).toEqual([
      'RunTask 0-10',
      ' a 1-8',
      '  stale 1-3',
      '  EventDispatch 3-6',
      '   handler 4-6',
    ]);
  });

  test('whatever the events and samples, children lie inside their parent and self times add up', async () => {
    const time = fc.nat(60);
    const event = fc.tuple(fc.constantFrom('RunTask', 'FunctionCall', 'Layout', 'MinorGC'), time, time);
    const stack = fc.oneof(
      fc.array(fc.constantFrom('a', 'b'), { maxLength: 4 }),
      fc.constantFrom(['(program)'], ['(garbage collector)']),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(event),
        fc.array(fc.tuple(time, stack), { minLength: 1, maxLength: 30 }),
        async (events, samples) => {
          const all = [
            ...events.map(([name, start, length]) => complete(name, start, length)),
            ...sampleEvents(samples as any),
          ];
          const thread = (await readPage(all)).threads[0];
          const slices: any = thread.slices;
          for (let slice: any = 0; slice < slices.count; slice++) {
            let reached = slices.start[slice];
            let inside = 0;
            for (const child of childrenOf(slices, slice)) {
              expect(slices.start[child]).toBeGreaterThanOrEqual(reached);
              reached = slices.start[child] + slices.duration[child];
              inside += slices.duration[child];
            }
            expect(reached).toBeLessThanOrEqual(slices.start[slice] + slices.duration[slice]);
            expect(slices.self[slice]).toBe(slices.duration[slice] - inside);
          }
          expect(await pageTreeOf(all.toReversed())).toEqual(sketch(thread));
        },
      ),
      { seed: 3, numRuns: 300 },
    );
  });
});

test('slices are found by time, by event and by key', async () => {
  const tasks = Array.from({ length: 300 }, (_, index) => task(index * 10, 8));
  const trace = await readPage([...tasks, complete('Layout', 12, 2), instant('TimerInstall', 13)]);
  const [thread] = trace.threads;
  const { slices } = thread;
  expect([13_000, 15_000, 19_000].map((time: any) => sliceAt(slices, time))).toEqual([2, 1, undefined]);
  expect(rootsIn(slices, { start: 8000, end: 21_000 } as any)).toEqual([1, 3]);
  expect(rootOf(slices, 2 as any)).toBe(1);
  expect(sliceOfEvent(trace, trace.events.named('TimerInstall')[0])?.slice).toBe(2);
  for (let slice: any = 0; slice < slices.count; slice++) {
    expect((findByKey(trace, sliceKey({ thread, slice })) as any).slice).toBe(slice);
  }
  expect(['e0zz', 't9e0', 'r0', 'x'].map((key) => findByKey(trace, key))).toEqual(Array(4).fill(undefined));
});

test("a thread's task time is cut at the range's edges", async () => {
  const { threads } = await readPage([task(0, 10), complete('Layout', 1, 8), task(20, 30)]);
  expect(threads[0].taskTime({ start: 5000, end: 40_000 } as any)).toEqual({
    total: 25_000,
    longest: 20_000,
  });
  expect(threads[1].taskTime({ start: 0, end: 40_000 } as any)).toBeUndefined();
});
