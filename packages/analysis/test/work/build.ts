// Builds work for tests, and reads its causes as data. Times are milliseconds.
import { type AnalyzeOptions, analyze, type WorkCause } from '@tracebrief/analysis';
import { workCausesIn } from '@tracebrief/analysis/internal';
import type { Trace } from '@tracebrief/trace';
import {
  complete,
  cpuProfile,
  FRAME,
  instant,
  PAGE_URL,
  read,
  readPage,
  sampleEvents,
  type TestFrame,
  type TestSample,
  task,
} from '../../../trace/test/build.js';
import { until } from '../../../trace/test/build-page.js';

export const APP = `${PAGE_URL}app.js`;

export const inScript =
  (url: string) =>
  (functionName: string, lineNumber = functionName.length, columnNumber = 0) => ({
    functionName,
    url,
    scriptId: url.length,
    lineNumber,
    columnNumber,
  });
export const inPackage = (path: string) => inScript(`${PAGE_URL}node_modules/${path}`);
export const topLevel = (url: string) => inScript(url)('', 0);
export const builtIn = (functionName: string): TestFrame => ({ functionName, scriptId: 0 });
export const react = inPackage('react-dom/index.js');

export const stackTrace = (functionName: string, url = APP) => [
  { functionName, url, scriptId: '1', lineNumber: 5, columnNumber: 1 },
];

export const layout = (start: number, length: number, dirtyObjects = 1, totalObjects = dirtyObjects) =>
  complete('Layout', start, length, undefined, { args: { beginData: { dirtyObjects, totalObjects } } });

export const timer = (installed: number, timeout: number, singleShot = true) =>
  instant('TimerInstall', installed, {
    timerId: 1,
    frame: FRAME,
    timeout,
    singleShot,
    stackTrace: stackTrace('start'),
  });
export const timerTask = (start: number, length: number) => [
  task(start, length),
  complete('TimerFire', start, length, { timerId: 1, frame: FRAME }),
];

/** One task from 1000 to 1500 ms. */
export const longTask = (samples: TestSample[], ...events: object[]) => [
  task(1000, 500),
  ...sampleEvents([...samples, [1500, []]]),
  ...events,
];

/** Samples every 5 ms through that task. */
export const alternating = (stackAt: (index: number) => TestFrame[]) =>
  Array.from({ length: 100 }, (_, index): TestSample => [1000 + index * 5, stackAt(index)]);

export const page = (events: object[]) => readPage([...events, until(9000)]);

/** A sample every millisecond, each stack for as many as it says. */
export const profile = (...stretches: [ms: number, stack: TestFrame[]][]) => {
  const stacks = stretches.flatMap(([length, stack]) => Array.from({ length }, () => stack));
  return read(
    cpuProfile(
      stacks.map((stack, ms): TestSample => [ms, stack]),
      stacks.length,
    ),
  );
};

export async function causesOf(input: object[] | Promise<Trace>, options?: AnalyzeOptions): Promise<any[]> {
  const trace = await (Array.isArray(input) ? page(input) : input);
  const scope = { thread: trace.threads[0], spans: [trace.bounds], leastTime: 50_000 };
  return workCausesIn(await analyze(trace, options), scope);
}

/** `script sortRows 480`. */
export const outline = (causes: WorkCause[]) =>
  causes.map(({ kind, location, time }) => [kind, location?.name, time / 1000].filter(Boolean).join(' '));
