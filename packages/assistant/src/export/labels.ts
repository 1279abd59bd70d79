import { touches } from '@tracebrief/analysis/internal';
import { type EventId, findByKey, fromMs, type TimeRange } from '@tracebrief/trace';
import { type Label, labelsOf, type RangeLabel, rangeLabelsOf } from '../annotations/modifications.js';
import { targetOf } from '../annotations/targets.js';
import type { FindingReport } from '../findings/index.js';
import type { Session } from '../types.js';

export const windowOfFinding = ({ startMs, endMs }: FindingReport): TimeRange => ({
  start: fromMs(startMs),
  end: fromMs(endMs),
});

/**
 * The labels of an export, by its own event numbers: the user's, redacted, and one for each finding. That goes on
 * the finding's task if it has a free one, and else on its time range.
 */
export function exportedLabels(
  session: Session,
  findings: readonly FindingReport[],
  own: readonly Label[],
  kept: Uint8Array,
  window: TimeRange | undefined,
): { labels: Label[]; ranges: RangeLabel[] } {
  const {
    analysis: { trace },
    redactor,
  } = session;
  const byEvent = new Map(
    [...labelsOf(trace), ...own].map(({ event, label }) => [event, redactor.text(label)]),
  );
  const ranges = rangeLabelsOf(trace).map((range) => ({ ...range, label: redactor.text(range.label) }));
  for (const finding of findings) {
    // Keys mean nothing in DevTools.
    const label = finding.title.replace(/ \[[a-z][\w.]*\]/g, '');
    const event = finding.keys
      .map((key) => findByKey(trace, key))
      .map((found) => (found?.type === 'slice' ? targetOf(trace, found)?.event : undefined))
      .find((each) => each !== undefined && kept[each] && !byEvent.has(each));
    if (event === undefined) ranges.push({ ...windowOfFinding(finding), label });
    else byEvent.set(event, label);
  }

  const labels: Label[] = [];
  let [row, place] = [0, 0];
  for (const [event, label] of [...byEvent].sort(([a], [b]) => a - b)) {
    while (row < event) place += kept[row++];
    if (kept[event]) labels.push({ event: place as EventId, label });
  }
  return {
    labels,
    ranges: ranges.filter((range) => !window || touches(range, window)),
  };
}
