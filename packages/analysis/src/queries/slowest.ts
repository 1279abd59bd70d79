import { type Frame, type Micros, micros, type Thread, type TimeWindow } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { ownerOf, timeByPackage } from '../attribution/index.js';
import { cached } from '../cached.js';
import type { CodeLocation } from '../code/model.js';
import { bottomUp, mainThreads } from '../trees/index.js';
import { checkedRange } from './windows.js';

export interface SlowestOptions extends TimeWindow {
  /** By default the threads that ran the tab's pages, or the profiled program. */
  readonly thread?: Thread;
  /** How many to list. The default is 10. */
  readonly limit?: number;
}

export interface FunctionTime extends CodeLocation {
  /** Undefined for the user's code and for built-ins. */
  readonly package: string | undefined;
  readonly self: Micros;
  /** With its callees. A recursive call counts once. */
  readonly total: Micros;
}

export interface PackageTime {
  /** A package or a third party. Undefined for the user's code. */
  readonly name: string | undefined;
  /** In its own code, and in the built-ins and the layout under it. */
  readonly time: Micros;
}

function scopeOf({ trace }: Analysis, { thread, limit = 10, ...window }: SlowestOptions) {
  if (!(limit >= 0)) throw new RangeError('A limit is a number, 0 or more.');
  return {
    threads: thread ? [thread] : mainThreads(trace),
    range: checkedRange(window, trace.bounds),
    limit,
  };
}

/** The profiler's `(program)`, `(idle)` and `(garbage collector)` are no functions. */
const isFunction = ({ kind, name, url }: Frame) =>
  kind === 'function' && (url !== '' || !name.startsWith('('));

/** The functions with the most self time, under their original names. */
export function slowestFunctions(analysis: Analysis, options: SlowestOptions = {}): FunctionTime[] {
  const { threads, range, limit } = scopeOf(analysis, options);
  // A function has another frame on each thread, and after each reload.
  const byPlace = new Map<string, { frame: Frame; self: number; total: number }>();
  for (const { frame, self, total } of threads.flatMap((thread) => bottomUp(thread, range))) {
    if (!isFunction(frame)) continue;
    const place = [frame.line, frame.column, frame.url, frame.name].join('\n');
    const sum = cached(byPlace, place, () => ({ frame, self: 0, total: 0 }));
    sum.self += self;
    sum.total += total;
  }
  return [...byPlace.values()]
    .sort((a, b) => b.self - a.self)
    .slice(0, limit)
    .map(({ frame, self, total }) => ({
      ...analysis.code.locate(frame),
      package: ownerOf(analysis, frame).package,
      self: micros(self),
      total: micros(total),
    }));
}

/** The packages with the most time. No moment counts for two. */
export function slowestPackages(analysis: Analysis, options: SlowestOptions = {}): PackageTime[] {
  const { threads, range, limit } = scopeOf(analysis, options);
  const times = new Map<string, number>();
  for (const { key, time } of threads.flatMap((thread) => timeByPackage(analysis, thread, range)))
    times.set(key, (times.get(key) ?? 0) + time);
  return Array.from(times, ([name, time]) => ({ name: name || undefined, time: micros(time) }))
    .sort((a, b) => b.time - a.time)
    .slice(0, limit);
}
