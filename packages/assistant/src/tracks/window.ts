import { insightsOf } from '@tracebrief/analysis';
import { touches } from '@tracebrief/analysis/internal';
import { micros, type TimeRange } from '@tracebrief/trace';
import { LookupError, msRange } from '../text/index.js';
import type { Session } from '../types.js';

export interface WindowArgs {
  readonly startMs?: number;
  readonly endMs?: number;
}

/** The part of the recording that a tool was asked about. The default is all of it. */
export function windowOf({ analysis }: Session, { startMs, endMs }: WindowArgs): TimeRange {
  const { bounds } = analysis.trace;
  if (startMs === undefined && endMs === undefined) return bounds;
  const start = micros(Math.max(bounds.start, Math.round((startMs ?? 0) * 1000)));
  const end = micros(Math.min(bounds.end, Math.round((endMs ?? Infinity) * 1000)));
  if (start < end) return { start, end };
  throw new LookupError(`That window is empty. Give startMs below endMs, within ${msRange(bounds)}.`);
}

/** The insights, other than those that pass, with evidence in a window. */
export function relatedInsightsLine({ analysis }: Session, window: TimeRange): string | undefined {
  const { navigations } = analysis.trace.page;
  const names = navigations
    .filter((navigation) => touches(navigation, window))
    .flatMap((navigation) => {
      const related = insightsOf(analysis, navigation)
        .filter((insight) => insight.state !== 'pass' && touches(insight.window, window))
        .map(({ name }) => name);
      if (related.length === 0) return [];
      return related.join(', ') + (navigations.length > 1 ? ` (navigation ${navigation.index})` : '');
    });
  return names.length > 0 ? `Related insights: ${names.slice(0, 3).join('; ')}` : undefined;
}
