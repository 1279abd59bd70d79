// What `diagnose` knows of each metric, under ids that hold from one build to the next.
import { lengthOf, type Thread, type TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { timeByPackage } from '../attribution/index.js';
import { cached } from '../cached.js';
import type { CodeLocation } from '../code/model.js';
import { type Effect, interactionPath, isWork, locationOf, paintPath, type Step } from '../findings/index.js';
import { type WorkCause, workCausesIn } from '../fixes/work/index.js';
import { type Finding, findingsOf } from '../queries/findings.js';
import { busyTime, mainThreads } from '../trees/tasks.js';
import { merged } from './amounts.js';
import { functionSubject } from './code-costs.js';
import { timedSpans, timingId, worstFor } from './metrics.js';
import type { Metric, Part } from './model.js';
import { stableUrl } from './stable-url.js';
import { totalsWithCpu, withoutCpuWaits } from './task-times.js';

type Source =
  | { readonly type: 'finding'; readonly finding: Finding }
  | { readonly type: 'path'; readonly step: Step }
  | { readonly type: 'work'; readonly cause: WorkCause }
  | { readonly type: 'package'; readonly name: string };

export type Describe = (source: Source) => Pick<Part, 'text' | 'fix'>;

type Unworded = Omit<Part, 'type' | 'text' | 'fix'> & { readonly source: Source };

const LEAST_WORK = 10_000;
/** Of one type, for one measure. */
const MOST_PARTS = 20;
const MOST_EXPLAINED_TIMINGS = 8;
/** `timeByPackage` files code that is in no package under these. */
const NO_PACKAGE = new Set(['', 'package', 'framework', 'bundler', 'thirdParty', 'extension', 'tooling']);

const METRIC_OF: Partial<Record<Effect['type'], Metric>> = {
  lcp: 'lcp',
  fcp: 'fcp',
  softNavigation: 'lcp',
  interaction: 'inp',
  shift: 'cls',
  longTasks: 'blockingTime',
};

function codeId(analysis: Analysis, location: CodeLocation): string {
  const { file, name } = functionSubject(location);
  return `${stableUrl(analysis, file)} ${name}`;
}

function workId(analysis: Analysis, { evidence, subject, id }: WorkCause): string {
  if (evidence.function) return codeId(analysis, evidence.function.code);
  // The ids of these two can hold a line, or a minified name.
  return subject === 'rendering' || subject === 'update' ? subject : id;
}

function workPart(analysis: Analysis, cause: WorkCause) {
  const cpu = withoutCpuWaits(analysis, cause.ref.thread, cause.spans, cause.time);
  return { id: workId(analysis, cause), value: cause.time, cpu };
}

function findingParts(analysis: Analysis, finding: Finding): Unworded[] {
  const { cause, effects, keys } = finding;
  const request = analysis.trace.page.requests.find(({ key }) => key === keys[0]);
  const location = locationOf(analysis, finding);
  const place = request ? stableUrl(analysis, request.url) : location && codeId(analysis, location);
  const work = isWork(cause) ? workPart(analysis, cause) : undefined;
  return effects.flatMap((effect) => {
    const of = METRIC_OF[effect.type];
    const value = effect.type === 'shift' ? effect.score : effect.time;
    const cpu = work?.cpu && (value * work.cpu) / work.value;
    const id = work?.id ?? `${cause.kind} ${place ?? ''}`;
    return of ? { of, id, value, cpu, source: { type: 'finding', finding } } : [];
  });
}

function pathPart(analysis: Analysis, of: Metric, step: Step): Unworded | [] {
  if (step.type === 'unexplained') return [];
  const part = { of, value: lengthOf(step), source: { type: 'path', step } } as const;
  if (step.type === 'request') return { ...part, id: stableUrl(analysis, step.request.url) };
  if (step.type !== 'thread') return { ...part, id: step.type };
  const cause = step.activity === 'script' ? step.cause : undefined;
  return {
    ...part,
    id: `${step.phase ?? ''} ${cause ? workId(analysis, cause) : step.activity}`,
    cpu: withoutCpuWaits(analysis, step.thread, [step], part.value),
  };
}

function pathParts(analysis: Analysis): Unworded[] {
  const [painted, inp] = [worstFor(analysis, 'lcp'), worstFor(analysis, 'inp')?.inp];
  return [
    ...(painted ? paintPath(analysis, painted) : []).flatMap((step) => pathPart(analysis, 'lcp', step)),
    ...(inp ? interactionPath(analysis, inp) : []).flatMap((step) => pathPart(analysis, 'inp', step)),
  ];
}

const workParts = (analysis: Analysis, of: string, thread: Thread, span: TimeRange): Unworded[] =>
  workCausesIn(analysis, {
    thread,
    spans: [span],
    leastTime: Math.max(LEAST_WORK, busyTime(thread, span) / 50),
  })
    .slice(0, MOST_PARTS)
    .map((cause) => ({ of, ...workPart(analysis, cause), source: { type: 'work', cause } }));

const packageParts = (analysis: Analysis, thread: Thread): Unworded[] =>
  totalsWithCpu(analysis, thread, timeByPackage).flatMap(({ key: name, value, cpu }) =>
    NO_PACKAGE.has(name) ? [] : { of: 'busyTime', id: name, value, cpu, source: { type: 'package', name } },
  );

export function partsOf(analysis: Analysis, describe: Describe): Part[] {
  const { trace } = analysis;
  const all = [
    ...findingsOf(analysis).flatMap((finding) => findingParts(analysis, finding)),
    ...pathParts(analysis),
    ...mainThreads(trace).flatMap((thread) => [
      ...workParts(analysis, 'busyTime', thread, trace.bounds),
      ...packageParts(analysis, thread),
    ]),
    ...timedSpans(analysis)
      .slice(0, MOST_EXPLAINED_TIMINGS)
      .flatMap((span) => workParts(analysis, timingId(span.name), span.thread, span)),
  ];
  const groups = new Map<string, Unworded[]>();
  for (const part of all) {
    const group = `${part.of} ${part.source.type}`;
    cached(groups, group, () => []).push({ ...part, id: `${group} ${part.id}` });
  }
  return [...groups.values()]
    .flatMap((group) => merged(group).slice(0, MOST_PARTS))
    .map(({ source, ...part }) => ({ ...part, type: source.type, ...describe(source) }));
}
