import { lengthOf, micros, type Thread, type TimeRange } from '@tracebrief/trace';
import { cached } from '../../cached.js';
import type { Run } from '../../graph/model.js';
import { subtract, totalOf } from '../../ranges.js';
import { type WorkCause, workCausesIn } from '../work/index.js';
import type { Candidate, Wait } from './model.js';

/** Where recorded spans lie among the runs of a timeline, which may be a slower one. */
const amongRuns = (runs: readonly Run[], spans: readonly TimeRange[]): TimeRange[] =>
  runs.flatMap(({ start, end, recorded }) => {
    const at = (time: number) =>
      micros(start + ((time - recorded.start) * (end - start)) / lengthOf(recorded));
    return subtract([recorded], subtract([recorded], spans)).map((span) => ({
      start: at(span.start),
      end: at(span.end),
    }));
  });

export const isWork = (cause: { readonly id: string }): cause is WorkCause => 'removable' in cause;

/** The code that kept a thread busy while the path ran through it. */
export function work({ analysis, path, leastTime }: Wait): Candidate<WorkCause>[] {
  const runsByThread = new Map<Thread, Run[]>();
  for (const segment of path) {
    if (segment.kind === 'task')
      runsByThread.set(segment.thread, cached(runsByThread, segment.thread, () => []).concat(segment.runs));
  }
  return [...runsByThread].flatMap(([thread, runs]) => {
    const spans = runs.map(({ recorded }) => recorded).sort((a, b) => a.start - b.start);
    if (totalOf(runs) < leastTime) return [];
    const pace = totalOf(spans) / totalOf(runs);
    return workCausesIn(analysis, { thread, spans, leastTime: leastTime * pace }).map((cause) => ({
      cause,
      spans: amongRuns(runs, cause.spans),
      edits: { cut: { thread, spans: cause.spans, share: cause.removable } },
    }));
  });
}
