import { analyze, findingsOf } from '@tracebrief/analysis';
import type { Trace } from '@tracebrief/trace';
import { describe, expect, test } from 'vitest';
import {
  complete,
  instant,
  PAGE_URL,
  sampleEvents,
  type TestFrame,
  type TestSample,
  task,
  threadName,
} from '../../../trace/test/build.js';
import { pageLoad, request } from '../../../trace/test/build-page.js';
import { inScript, longTask, page, profile, timer, timerTask } from './build.js';

const verdicts = async (trace: Promise<Trace>) =>
  findingsOf(await analyze(await trace)).map(
    ({ severity, effects }) => `${severity} ${effects.map(({ type }) => type).sort()}`,
  );
const conditions = async (events: object[]) =>
  (await analyze(await page(events))).diagnostics.map(({ code }) => code);

function every(count: number, period: number, length: number, name: TestFrame, rest?: object) {
  const starts = Array.from({ length: count }, (_, index) => 100 + index * period);
  const samples = starts.flatMap((start): TestSample[] => [
    [start, [name]],
    [start + length, []],
  ]);
  const tasks = starts.flatMap((start) => timerTask(start, length)).map((event) => ({ ...event, ...rest }));
  return [timer(90, period, false), ...tasks, ...sampleEvents(samples)];
}

describe('symptoms', () => {
  test('long tasks are a problem from 200 ms of blocking time', async () => {
    expect(await verdicts(page(every(3, 500, 200, 'tick')))).toEqual(['problem longTasks']);
    expect(await verdicts(page(every(3, 500, 100, 'tick')))).toEqual(['note longTasks']);
  });

  test('tasks that only a starved machine made long are a note', async () => {
    expect(await verdicts(page(every(6, 500, 150, 'tick', { tdur: 45_000 })))).toEqual(['note longTasks']);
  });

  test('many small tasks', async () => {
    expect(await verdicts(page(every(100, 20, 10, 'tick')))).toEqual(['problem smallTasks']);
    expect(await verdicts(page(every(60, 100, 10, 'tick')))).toEqual(['note smallTasks']);
  });

  test('in a long recording they are counted for their worst 20 seconds', async () => {
    const [{ effects }] = findingsOf(await analyze(await page(every(600, 100, 40, 'tick'))));
    expect(effects).toMatchObject([{ type: 'smallTasks', tasks: 201 }]);
  });

  test('dropped frames', async () => {
    const dropped = Array.from({ length: 30 }, (_, index) =>
      instant('DroppedFrame', 105 + index * 40, undefined, { tid: 5 }),
    );
    expect(await verdicts(page([...every(30, 40, 30, 'animate'), ...dropped]))).toEqual([
      'problem droppedFrames,smallTasks',
    ]);
  });

  test('a busy worker', async () => {
    const solving = sampleEvents(
      [
        [100, ['solve']],
        [2600, []],
      ],
      { tid: 7 },
    );
    const events = [threadName('DedicatedWorker thread', 2, 7), task(100, 2500, { tid: 7 }), ...solving];
    expect(await verdicts(page(events))).toEqual(['problem worker']);
  });

  test('in a profile, the hot function is a problem and the rest a note', async () => {
    expect(await verdicts(profile([800, ['main', 'link']], [200, ['main', 'render']]))).toEqual([
      'problem profile',
      'note profile',
    ]);
  });

  test.each([
    [
      'is mostly idle',
      [
        [400, ['serve']],
        [9600, []],
      ],
    ],
    ['is a tool at its usual work', [[1000, [inScript('/app/node_modules/tool/index.js')('check')]]]],
  ])('a program that %s has no problem', async (_, stretches: any) => {
    expect(await verdicts(profile(...stretches))).toEqual(['note profile']);
  });
});

describe('conditions', () => {
  test.each([
    [
      'development-build',
      longTask([[1000, [inScript(`${PAGE_URL}node_modules/.vite/deps/vue.js`)('patch')]]]),
    ],
    ['development-build', longTask([[1000, ['runWithFiberInDEV']]])],
    ['busy-machine', every(6, 500, 150, 'tick', { tdur: 45_000 })],
    ['extension', longTask([[1000, [inScript('chrome-extension://abc/content.js')('scan')]]])],
    [
      'profiler-overhead',
      longTask([], complete('CpuProfiler::StartProfiling', 1000, 400, undefined, { cat: 'v8' })),
    ],
    ['failed-request', [...pageLoad(), ...request('/app.js', 70, 90, { response: { statusCode: 404 } })]],
  ])('%s comes first', async (code, events) => {
    expect((await conditions(events))[0]).toBe(code);
  });

  test("one blocked task is no busy machine, and a third party's failure is not the page's", async () => {
    const quick = [0, 1, 2, 3, 4].map((at) => task(100 + at * 20, 10, { tdur: 9900 }));
    const blocked = request('https://ads.example/tag.js', 70, 90, { response: { statusCode: 404 } });
    expect(await conditions([...pageLoad(), ...blocked, ...quick, task(1000, 900, { tdur: 1000 })])).toEqual([
      'no-samples',
      'no-paint',
    ]);
  });
});
