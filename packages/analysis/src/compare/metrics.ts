import {
  LONG_TASK,
  lengthOf,
  micros,
  type Navigation,
  type SliceId,
  type Thread,
  type TimeRange,
  type UserTiming,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { mainThreads } from '../trees/tasks.js';
import { renderedElements } from './elements.js';
import type { Amount, Measure, Metric } from './model.js';
import { taskTimes, withoutCpuWaits } from './task-times.js';

/** Pages that put an id in each name have thousands. */
const MOST_TIMINGS = 300;

export const UNIT_OF: Record<Metric, Measure['unit']> = {
  lcp: 'time',
  fcp: 'time',
  inp: 'time',
  cls: 'score',
  blockingTime: 'time',
  busyTime: 'time',
  elements: 'count',
  bytes: 'bytes',
};

const VITALS = {
  lcp: ({ lcp }: Navigation) => lcp?.value,
  fcp: ({ fcp }: Navigation) => fcp,
  inp: ({ inp }: Navigation) => inp && lengthOf(inp),
  cls: ({ cls }: Navigation) => cls,
};

/** The navigation in which a vital is worst. */
export function worstFor({ trace }: Analysis, vital: keyof typeof VITALS): Navigation | undefined {
  const value = VITALS[vital];
  return trace.page.navigations
    .filter((navigation) => value(navigation) !== undefined)
    .sort((a, b) => Number(value(b)) - Number(value(a)))[0];
}

function waitOf(analysis: Analysis, thread: Thread | undefined, range: TimeRange): Omit<Amount, 'id'> {
  const value = lengthOf(range);
  return { value, cpu: withoutCpuWaits(analysis, thread, [range], value) };
}

function overTasks(analysis: Analysis, cost: (time: number) => number): Omit<Amount, 'id'> {
  const threads = mainThreads(analysis.trace);
  const total = (clock: 'elapsed' | 'cpu') => {
    let sum = 0;
    for (const thread of threads) {
      const timeOf: (task: SliceId) => number = taskTimes(analysis, thread)[clock];
      for (const task of thread.slices.roots) sum += cost(timeOf(task));
    }
    return sum;
  };
  const hasCpu = threads.some((thread) => taskTimes(analysis, thread).hasCpu);
  return { value: total('elapsed'), cpu: hasCpu ? total('cpu') : undefined };
}

export function metricsOf(analysis: Analysis): Measure[] {
  const { kind, page } = analysis.trace;
  const paint = (vital: 'lcp' | 'fcp') => {
    const navigation = worstFor(analysis, vital);
    if (!navigation) return undefined;
    const { mainThread, start } = navigation;
    return waitOf(analysis, mainThread, { start, end: micros(start + Number(VITALS[vital](navigation))) });
  };
  const [inp, shifted] = [worstFor(analysis, 'inp')?.inp, worstFor(analysis, 'cls')];
  const bytes = page.requests.reduce((sum, { transferBytes }) => sum + transferBytes, 0);
  const amounts: [Metric, Omit<Amount, 'id'> | false | undefined][] = [
    ['lcp', paint('lcp')],
    ['fcp', paint('fcp')],
    ['inp', inp && waitOf(analysis, inp.thread, inp)],
    ['cls', shifted && { value: shifted.cls }],
    ['blockingTime', kind === 'page' && overTasks(analysis, (time) => Math.max(0, time - LONG_TASK))],
    ['busyTime', overTasks(analysis, (time) => time)],
    ['elements', kind === 'page' && { value: renderedElements(analysis) }],
    ['bytes', kind === 'page' && { value: bytes }],
  ];
  return amounts.flatMap(([metric, amount]) =>
    amount ? { id: metric, subject: { type: 'metric', metric }, unit: UNIT_OF[metric], ...amount } : [],
  );
}

export const timingId = (name: string): string => `timing ${name}`;

/** The longest span of each name, longest first. A name that has only marks spans from the load's start to the first. */
export function timedSpans({ trace }: Analysis): (TimeRange & { name: string; thread: Thread })[] {
  const { userTimings, navigations, interactions } = trace.page;
  const spans = new Map<string, UserTiming>();
  for (const timing of userTimings) {
    const known = spans.get(timing.name);
    if (lengthOf(timing) > (known ? lengthOf(known) : 0)) spans.set(timing.name, timing);
  }
  for (const mark of userTimings) {
    if (mark.kind !== 'mark' || spans.has(mark.name)) continue;
    const load = navigations.findLast(({ kind, start }) => kind === 'hard' && start <= mark.start);
    // After an input, a mark's time tells how fast the user was.
    if (load && !interactions.some(({ start }) => start >= load.start && start <= mark.start))
      spans.set(mark.name, { ...mark, start: load.start });
  }
  return [...spans.values()]
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, MOST_TIMINGS)
    .map(({ name, start, end, event }) => ({ name, start, end, thread: trace.events.thread(event) }));
}

export const timingsOf = (analysis: Analysis): Measure[] =>
  timedSpans(analysis).map((span) => ({
    id: timingId(span.name),
    subject: { type: 'timing', name: span.name },
    unit: 'time',
    ...waitOf(analysis, span.thread, span),
  }));
