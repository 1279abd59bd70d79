import {
  analyze,
  bottomUp,
  busyTime,
  longTasks,
  search,
  slowestFunctions,
  slowestPackages,
  timeByEntity,
  timeByFunction,
  timeByPackage,
  topDown,
} from '@tracebrief/analysis';
import { expect, test } from 'vitest';
import { cpuProfile, read } from '../../trace/test/build.js';

const main = { functionName: 'main', lineNumber: 4, url: 'file:///app/main.js', scriptId: 1 };
const parse = {
  functionName: 'parse',
  lineNumber: 9,
  url: 'file:///app/node_modules/yaml/a.js',
  scriptId: 2,
};
const reloaded = { ...parse, scriptId: 3 };

// One stack a millisecond.
const stacks = [[main], [main, parse], [main, parse], [main, reloaded], [main], []];
const analysis = await analyze(await read(cpuProfile(stacks.map((stack, time) => [time, stack]))));
const [thread] = analysis.trace.threads;

test('the slowest functions are listed by self time, once each', () => {
  expect(slowestFunctions(analysis)).toMatchObject([
    { name: 'parse', line: 10, package: 'yaml', self: 3000, total: 3000 },
    { name: 'main', line: 5, package: undefined, self: 2000, total: 5000 },
  ]);
  expect(slowestFunctions(analysis, { start: 3500, limit: 1 })).toMatchObject([{ name: 'main', self: 1000 }]);
});

test("the slowest packages include the user's code", () => {
  expect(slowestPackages(analysis)).toEqual([
    { name: 'yaml', time: 3000 },
    { name: undefined, time: 2000 },
  ]);
});

test('a window defaults to the whole trace, and so does either end', () => {
  const windows = [undefined, { start: 1000 }, { end: 1500 }, { start: 9000 }];
  expect(windows.map((window) => busyTime(thread, window))).toEqual([5000, 4000, 1500, 0]);
  expect(windows.map((window) => topDown(analysis, thread, window)?.total)).toEqual([
    5000,
    4000,
    1500,
    undefined,
  ]);
  expect(slowestPackages(analysis, { start: 9000 })).toEqual([]);
});

test.for([{ start: Number.NaN }, { end: '5' }, { startMs: 1 }, { start: 2, end: 1 }, { 0: 0, 1: 1 }])(
  'the window %j is refused',
  (window) => {
    const calls = [
      ...[bottomUp, busyTime, longTasks].map((query) => () => query(thread, window)),
      ...[topDown, timeByEntity, timeByFunction, timeByPackage].map(
        (query) => () => query(analysis, thread, window),
      ),
      ...[slowestFunctions, slowestPackages].map((query) => () => query(analysis, window)),
      () => search(analysis, () => true, window),
    ];
    for (const call of calls) expect(call).toThrow(RangeError);
  },
);
