import { type Interaction, micros } from '@tracebrief/trace';
import { asText } from '@tracebrief/trace/internal';
import { mainThreadEvents } from '../evidence/events.js';
import { failIf, type InsightRule, unchecked } from '../model.js';

/** How long a mobile browser waits to see whether a tap is a double tap to zoom. */
const TAP_DELAY = 300_000;
const SLOW_TAP = 200_000;
const MIN_INPUT_DELAY = 50_000;

export interface ViewportData {
  readonly mobileOptimized: boolean;
  /** Of the viewport meta tag, if the recording saw one parsed. */
  readonly content: string | undefined;
  /** Slow taps that waited long enough to have been held back, the longest wait first. */
  readonly delayedTaps: readonly Interaction[];
}

const inputDelay = ({ start, processingStart }: Interaction) => processingStart - start;

export const viewport: InsightRule<ViewportData> = ({ trace }, navigation) => {
  const { events, page } = trace;
  const { frameId, start, end } = navigation;
  const tag = mainThreadEvents(trace, navigation, 'ParseMetaViewport')
    .map((event) => ({
      time: events.start[event],
      ...events.args<{ data: { frame: string; content: string } }>(event),
    }))
    .find(({ data }) => data?.frame === frameId);

  let mobileOptimized: boolean | undefined;
  // Frames from before the tag was parsed say nothing about the page.
  for (const event of mainThreadEvents(
    trace,
    { ...navigation, start: tag?.time ?? start },
    'BeginCommitCompositorFrame',
  )) {
    const args = events.args<{ frame: string; is_mobile_optimized: boolean }>(event);
    if (args.frame === frameId) mobileOptimized = Boolean(args.is_mobile_optimized);
    if (mobileOptimized === false) break;
  }
  if (mobileOptimized === undefined) return unchecked('viewportEvents');

  const delayedTaps = (mobileOptimized ? [] : page.interactions)
    .filter((tap) => tap.start >= start && tap.start <= end && !tap.type.startsWith('key'))
    .filter((tap) => tap.end - tap.start > SLOW_TAP && inputDelay(tap) >= MIN_INPUT_DELAY)
    .sort((a, b) => inputDelay(b) - inputDelay(a));
  return {
    state: failIf(!mobileOptimized),
    data: { mobileOptimized, content: tag && asText(tag.data?.content), delayedTaps },
    evidence: delayedTaps,
    savings: { inp: delayedTaps[0] && micros(Math.min(TAP_DELAY, inputDelay(delayedTaps[0]))) },
  };
};
