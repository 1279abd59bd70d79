import { type Micros, type Navigation, type SliceRef, sliceOfEvent, type Trace } from '@tracebrief/trace';
import { asNumber, asText, lazy } from '@tracebrief/trace/internal';
import { elementsOfPass } from '../../attribution/rendering.js';
import { mainThreadEvents, sliceEvidence } from '../evidence/events.js';
import { type InsightRule, informIf, unchecked } from '../model.js';

const SLOW_UPDATE = 40_000;
const MANY_LAYOUT_OBJECTS = 100;
const MANY_STYLED_ELEMENTS = 300;

export interface LargeUpdate extends SliceRef {
  readonly type: 'layout' | 'style';
  readonly duration: Micros;
  /** Dirty layout objects, or restyled elements. */
  readonly size: number;
}

export interface DomStats {
  readonly elements: number;
  readonly depth: number;
  readonly deepestNode: string;
  readonly mostChildren: number;
  readonly widestNode: string;
}

export interface DomSizeData {
  /** Longest first. */
  readonly updates: readonly LargeUpdate[];
  /** The document at its largest. Read on use, since Chrome records it for every frame. */
  readonly stats: DomStats | undefined;
}

export const domSize: InsightRule<DomSizeData> = ({ trace }, navigation) => {
  const { events } = trace;
  const all = mainThreadEvents(trace, navigation, 'Layout', 'UpdateLayoutTree');
  if (all.length === 0) return unchecked('layoutEvents');
  const updates = all
    .filter((event) => events.duration[event] >= SLOW_UPDATE)
    .flatMap((event): LargeUpdate[] => {
      const type = events.name(event) === 'Layout' ? 'layout' : 'style';
      const size = elementsOfPass(trace, event);
      const ref =
        size > (type === 'layout' ? MANY_LAYOUT_OBJECTS : MANY_STYLED_ELEMENTS) && sliceOfEvent(trace, event);
      return ref ? [{ ...ref, type, size, duration: events.duration[event] }] : [];
    })
    .sort((a, b) => b.duration - a.duration);
  const stats = lazy(() => largestDom(trace, navigation));
  return {
    state: informIf(updates.length > 0),
    data: {
      updates,
      get stats() {
        return stats();
      },
    },
    evidence: updates.map(sliceEvidence),
  };
};

interface StatsData {
  frame: string;
  totalElements: number;
  maxDepth: { depth: number; nodeName: string };
  maxChildren: { numChildren: number; nodeName: string };
}

function largestDom(trace: Trace, navigation: Navigation): DomStats | undefined {
  let largest: DomStats | undefined;
  for (const event of mainThreadEvents(trace, navigation, 'DOMStats')) {
    const { data } = trace.events.args<{ data: StatsData }>(event);
    const elements = asNumber(data?.totalElements) ?? 0;
    if (!data || data.frame !== navigation.frameId || elements <= (largest?.elements ?? 0)) continue;
    largest = {
      elements,
      depth: asNumber(data.maxDepth?.depth) ?? 0,
      deepestNode: asText(data.maxDepth?.nodeName),
      mostChildren: asNumber(data.maxChildren?.numChildren) ?? 0,
      widestNode: asText(data.maxChildren?.nodeName),
    };
  }
  return largest;
}
