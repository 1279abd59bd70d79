import { createReadStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LONG_TASK, readTrace, toMs } from '@tracebrief/trace';
import type { Case } from './case.js';
import { recordVariant } from './record.js';

/** The most that is good. Frames and profiles have no such limit: compare the `busy` of the twins. */
const GOOD = { lcp: 2500, inp: 200, cls: 0.1, tbt: 200 };
const PROFILER_START = 100_000;

type Figures = Record<keyof typeof GOOD | 'busy', number>;

/** The last navigation's vitals, and its main thread's work since the first paint. No diagnosis is asked. */
async function measure(path: string): Promise<Figures> {
  const trace = await readTrace(createReadStream(path));
  const navigation = trace.page.navigations.at(-1);
  const slices = (navigation?.mainThread ?? trace.threads[0]).slices;
  // The profiler's own start is a long task at the head of a recording.
  const from = navigation ? Math.max(navigation.start + (navigation.fcp ?? 0), PROFILER_START) : 0;
  const tasks = [...slices.roots]
    .filter((task) => slices.start[task] >= from)
    .map((task) => toMs(slices.duration[task]));
  const total = (times: number[]) => Math.round(times.reduce((sum, time) => sum + time, 0));
  return {
    lcp: Math.round(toMs(navigation?.lcp?.value ?? 0)),
    inp: Math.round(navigation?.inp ? toMs(navigation.inp.end - navigation.inp.start) : 0),
    cls: Number((navigation?.cls ?? 0).toFixed(3)),
    tbt: navigation ? total(tasks.map((time) => Math.max(0, time - toMs(LONG_TASK)))) : 0,
    busy: total(tasks),
  };
}

const describe = (figures: Figures) =>
  Object.entries(figures)
    .flatMap(([name, value]) => (value > 0 ? `${name} ${value}` : []))
    .join(', ');

const poorIn = (figures: Figures) =>
  Object.entries(GOOD).flatMap(([name, good]) => (figures[name as keyof Figures] > good ? name : []));

/** Where the recordings do not bear the case out. */
function doubts(
  { truth, builder, busy }: Case,
  slow: Figures,
  fixed: Figures,
  throttled?: Figures,
): string[] {
  const { metric, healthy, fixedStillSlow } = truth;
  // On a busy machine even a sound page has poor vitals.
  const hasVitals = builder !== 'node' && !busy;
  if (healthy) return hasVitals ? poorIn(slow).map((name) => `the healthy page is slow by ${name}`) : [];
  const figure = metric === 'frames' || metric === 'cpu' ? 'busy' : metric;
  const isSlow = figure === 'busy' || poorIn(throttled ?? slow).includes(figure);
  const left = hasVitals && !fixedStillSlow ? poorIn(fixed) : [];
  return [
    ...(isSlow ? [] : [`${figure} is good before the fix`]),
    ...(throttled || fixed[figure] < slow[figure] * 0.75
      ? []
      : [`the fix gains under a quarter of ${figure}`]),
    ...left.map((name) => `the twin is still slow by ${name}`),
  ];
}

/** Records a case and its twins into `folder`, writes its truth beside them, and says what they measure. */
export async function recordCase(subject: Case, folder: string): Promise<string> {
  const { name, truth, bothWays } = subject;
  const stem = join(folder, name);
  const slow = await measure(await recordVariant(subject, 'slow', stem));
  const fixed = await measure(await recordVariant(subject, 'fixed', `${stem}.fixed`));
  const throttled = bothWays
    ? await measure(
        await recordVariant({ ...subject, network: 'slow-4g', cpu: 4 }, 'slow', `${stem}.throttled`),
      )
    : undefined;

  // A load that is slow only when throttled has no saving in its own recording.
  const { metric } = truth;
  const hasSaving = (metric === 'lcp' || metric === 'inp') && !truth.healthy && slow[metric] > GOOD[metric];
  const recordedMs = hasSaving ? { slow: slow[metric], fixed: fixed[metric] } : undefined;
  const labelled = { ...truth, recordedMs, labels: 'model-labelled' };
  writeFileSync(`${stem}.truth.json`, `${JSON.stringify(labelled, null, 1)}\n`);
  return [
    `${name}: ${describe(slow)} | fixed: ${describe(fixed)}${throttled ? ` | throttled: ${describe(throttled)}` : ''}`,
    ...doubts(subject, slow, fixed, throttled).map((doubt) => `  CHECK: ${doubt}`),
  ].join('\n');
}
