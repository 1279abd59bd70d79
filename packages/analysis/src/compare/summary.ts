import { LONG_TASK, type Navigation, type Thread, type Trace } from '@tracebrief/trace';
import { originOf } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import { withoutQuery } from '../code/paths.js';
import { mainThreads } from '../trees/tasks.js';
import { codeCosts } from './code-costs.js';
import type { Measure, Metric, RunSummary } from './model.js';
import { stableUrl } from './stable-url.js';

function sumOverTasks(threads: readonly Thread[], cost: (duration: number) => number): number {
  let total = 0;
  for (const { slices } of threads) for (const task of slices.roots) total += cost(slices.duration[task]);
  return total;
}

function metricsOf(trace: Trace, threads: readonly Thread[]): Measure[] {
  const { navigations, requests } = trace.page;
  const isPage = trace.kind === 'page';
  const worst = (value: (navigation: Navigation) => number | undefined) =>
    navigations.flatMap((navigation) => value(navigation) ?? []).sort((a, b) => b - a)[0];
  const blocking = (duration: number) => Math.max(0, duration - LONG_TASK);
  const values: [Metric, Measure['unit'], number | undefined][] = [
    ['lcp', 'time', worst(({ lcp }) => lcp?.value)],
    ['fcp', 'time', worst(({ fcp }) => fcp)],
    ['inp', 'time', worst(({ inp }) => inp && inp.end - inp.start)],
    ['cls', 'score', worst(({ cls }) => cls)],
    ['blockingTime', 'time', isPage ? sumOverTasks(threads, blocking) : undefined],
    ['busyTime', 'time', sumOverTasks(threads, (duration) => duration)],
    [
      'bytes',
      'bytes',
      isPage ? requests.reduce((sum, { transferBytes }) => sum + transferBytes, 0) : undefined,
    ],
  ];
  return values.flatMap(([metric, unit, value]) =>
    value === undefined ? [] : { id: metric, subject: { type: 'metric', metric }, unit, value },
  );
}

/** Measures with one id become one, under the subject of the largest. */
function merged(measures: Measure[], combine: (a: number, b: number) => number): Measure[] {
  const byId = new Map<string, Measure>();
  for (const measure of measures.sort((a, b) => b.value - a.value)) {
    const known = byId.get(measure.id);
    byId.set(measure.id, known ? { ...known, value: combine(known.value, measure.value) } : measure);
  }
  return [...byId.values()];
}

/** Reduces a trace to what `compareRuns` needs, so that it can be let go before the next one is read. */
export function summarizeRun(analysis: Analysis): RunSummary {
  const { trace } = analysis;
  const { url, navigations, requests } = trace.page;
  const origins = new Set(navigations.map((navigation) => originOf(navigation.url)));
  const threads = mainThreads(trace);
  const workers = trace.threads.filter(
    (thread) =>
      thread.role === 'worker' && !threads.includes(thread) && threads.some(({ pid }) => pid === thread.pid),
  );

  const work = [...threads, ...workers]
    .flatMap((thread) => codeCosts(analysis, thread))
    .map(({ subject, time }): Measure => {
      const place = stableUrl(subject.type === 'function' ? subject.file : subject.url, origins);
      return { id: `${subject.type} ${place} ${subject.name}`, subject, unit: 'time', value: time };
    });
  const ofRequests = (unit: 'time' | 'bytes') =>
    requests
      // How long an open stream lasts depends on when the recording stopped.
      .filter(({ finished }) => unit === 'bytes' || finished)
      .map(
        ({ url, start, end, phases, transferBytes }): Measure => ({
          id: `request ${unit} ${stableUrl(url, origins)}`,
          subject: { type: 'request', url },
          unit,
          value: unit === 'bytes' ? transferBytes : end - start - phases.mainThread,
        }),
      );

  // A copy, because a piece of a string keeps the whole of it alive: here, a source file.
  return structuredClone({
    kind: trace.kind,
    path: url && withoutQuery(url).slice(originOf(url).length),
    cpuThrottling: trace.metadata.cpuThrottling,
    networkThrottling: trace.metadata.networkThrottling,
    diagnostics: analysis.diagnostics.map(({ code }) => code),
    measures: [
      ...metricsOf(trace, threads),
      ...merged([...work, ...ofRequests('bytes')], (a, b) => a + b),
      ...merged(ofRequests('time'), Math.max),
    ],
  });
}
