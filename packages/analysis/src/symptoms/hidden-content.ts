import { lengthOf, micros, type Navigation } from '@tracebrief/trace';
import { asList, asNumber } from '@tracebrief/trace/internal';
import type { Analysis } from '../analysis.js';
import type { Suspect } from '../findings/model.js';
import { heldByAnimation } from '../fixes/load/fade-in.js';
import { fadesIn } from '../graph/paint/animation.js';
import { eventsOn } from '../graph/tasks.js';
import { animationsOf } from '../insights/evidence/animations.js';
import { HIDDEN } from '../policy.js';
import { VITAL_LIMITS } from '../vital-limits.js';

/** Elements that hold a page's content, and not a toast or a spinner. */
const CONTENT = /^(HTML|BODY|MAIN|SECTION|ARTICLE|HEADER|H1|H2|IMG|PICTURE)\b/;

function viewportArea(analysis: Analysis, navigation: Navigation): number {
  const { mainThread } = navigation;
  const [event] = mainThread
    ? eventsOn(analysis, mainThread, navigation, 'PaintTimingVisualizer::Viewport')
    : [];
  const corners =
    event === undefined
      ? []
      : asList(analysis.trace.events.args<{ data: { viewport_rect: number[] } }>(event).data?.viewport_rect);
  return (asNumber(corners[4]) ?? 0) * (asNumber(corners[5]) ?? 0) || HIDDEN.typicalViewport;
}

/** Chrome never counts an element that the compositor fades in, so LCP falls on a scrap and looks good. */
export function hiddenContent(analysis: Analysis): Suspect[] {
  const { events, bounds } = analysis.trace;
  return analysis.trace.page.navigations.flatMap((navigation) => {
    const { lcp, document, start, inp } = navigation;
    const late = animationsOf(analysis).filter(
      (animation) =>
        document &&
        events.thread(animation.event) === navigation.mainThread &&
        animation.start >= start &&
        animation.start < Math.min(inp?.start ?? navigation.end, start + VITAL_LIMITS.LCP.fair) &&
        animation.end < bounds.end &&
        animation.end - start > Math.max(VITAL_LIMITS.LCP.good, (lcp?.value ?? 0) * 2) &&
        lengthOf(animation) > VITAL_LIMITS.LCP.good / 4,
    );
    const share = late.length > 0 && lcp ? (lcp.size ?? Infinity) / viewportArea(analysis, navigation) : 0;
    const animation = late.find(
      (each) =>
        share < (CONTENT.test(each.nodeName ?? '') ? HIDDEN.scrap : HIDDEN.scrap / 10) &&
        fadesIn(analysis, each),
    );
    if (!animation) return [];
    const [time, total] = [lengthOf(animation), micros(animation.end - start)];
    const step = {
      type: 'animation',
      animation,
      start: animation.start,
      end: animation.end,
      basis: 'inferred',
    } as const;
    return {
      cause: heldByAnimation(animation),
      basis: 'inferred',
      saving: { metric: 'wait', time, total },
      chain: [{ type: 'step', step }],
      window: { start: animation.start, end: animation.end },
      effect: { type: 'hiddenContent', navigation, total, time, cost: time, isProblem: true },
    };
  });
}
