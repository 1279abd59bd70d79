import { type Micros, micros, sliceOfEvent } from '@tracebrief/trace';
import { asList, asNumber, asText, firstIndex } from '@tracebrief/trace/internal';
import { cached } from '../../cached.js';
import { mainThreadEvents, sliceEvidence } from '../evidence/events.js';
import { type InsightRule, informIf, unchecked } from '../model.js';

const SLOW_SELECTOR = 500;

export interface SelectorCost {
  selector: string;
  time: Micros;
  attempts: number;
  matches: number;
}

interface SelectorTiming {
  selector: string;
  style_sheet_id: string;
  'elapsed (us)': number;
  match_attempts: number;
  match_count: number;
}

/** Selectors are listed costliest first. */
export const slowCssSelector: InsightRule<{ selectors: readonly Readonly<SelectorCost>[] }> = (
  { trace },
  navigation,
) => {
  const { events } = trace;
  const reports = mainThreadEvents(trace, navigation, 'SelectorStats');
  if (reports.length === 0) return unchecked('selectorStats');
  const recalcs = mainThreadEvents(trace, navigation, 'UpdateLayoutTree');

  const costs = new Map<string, SelectorCost>();
  let longest: (typeof recalcs)[number] | undefined;
  for (const report of reports) {
    // A report names no frame, and follows the start of the recalculation that it is about.
    const recalc =
      recalcs[firstIndex(recalcs.length, (index) => events.start[recalcs[index]] > events.start[report]) - 1];
    if (recalc === undefined) continue;
    if (events.args<{ beginData: { frame: string } }>(recalc).beginData?.frame !== navigation.frameId)
      continue;
    if (longest === undefined || events.duration[recalc] > events.duration[longest]) longest = recalc;
    const stats = events.args<{ selector_stats: { selector_timings: SelectorTiming[] } }>(
      report,
    ).selector_stats;
    for (const timing of asList(stats?.selector_timings)) {
      const selector = asText(timing.selector);
      const key = `${asText(timing.style_sheet_id)} ${selector}`;
      const cost = cached(costs, key, () => ({ selector, time: micros(0), attempts: 0, matches: 0 }));
      cost.time = micros(cost.time + (asNumber(timing['elapsed (us)']) ?? 0));
      cost.attempts += asNumber(timing.match_attempts) ?? 0;
      cost.matches += asNumber(timing.match_count) ?? 0;
    }
  }
  const selectors = [...costs.values()].sort((a, b) => b.time - a.time);
  const slice = longest === undefined ? undefined : sliceOfEvent(trace, longest);
  return {
    state: informIf(selectors[0]?.time >= SLOW_SELECTOR),
    data: { selectors },
    evidence: slice && [sliceEvidence(slice)],
  };
};
