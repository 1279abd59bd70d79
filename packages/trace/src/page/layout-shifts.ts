import { lazy } from '../lazy.js';
import type { EventId, EventTable } from '../model.js';
import { fromMs } from '../units.js';
import { compareText, type TraceCore } from './core.js';
import { asList, asNumber, asText } from './fields.js';
import type { Tab } from './frames.js';
import type { LayoutShift, ShiftCluster } from './model.js';

const MAX_CLUSTER_LENGTH = 5_000_000;
const MAX_CLUSTER_GAP = 1_000_000;

interface ShiftData {
  had_recent_input: boolean;
  /** Milliseconds on the page's own clock. */
  last_input_timestamp: number;
  is_main_frame: boolean;
  score: number;
  weighted_score_delta: number;
  impacted_nodes: { node_id: number; debug_name: string; old_rect: number[]; new_rect: number[] }[];
}

const rectangle = (values: readonly number[] | undefined) =>
  [0, 1, 2, 3].map((index) => asNumber(values?.[index]) ?? 0);

/**
 * Chrome takes a change of the viewport for input, and device emulation makes one as each page loads. It is told
 * from the user's input by coming before the page's first paint.
 */
function inputTimer(events: EventTable) {
  const milestones = lazy(() =>
    events.named('navigationStart', 'firstPaint').flatMap((event) => {
      const { frame, data } = events.args<{ frame: string; data: { documentLoaderURL: string } }>(event);
      const isPaint = events.name(event) === 'firstPaint';
      return data?.documentLoaderURL === '' ? [] : { frame, isPaint, time: events.start[event] };
    }),
  );
  return (frameId: string, shift: EventId, inputMs: unknown): boolean => {
    const own = milestones().filter(({ frame }) => frame === frameId);
    const load = own.findLastIndex(({ isPaint, time }) => !isPaint && time <= events.start[shift]);
    const paint = own[load + 1];
    const sinceLoad = fromMs(asNumber(inputMs) ?? Number.POSITIVE_INFINITY);
    return load >= 0 && paint?.isPaint === true && own[load].time + sinceLoad <= paint.time;
  };
}

export function readLayoutShifts({ events }: TraceCore, tab: Tab): LayoutShift[] {
  const precedesPaint = inputTimer(events);
  const shifts: Omit<LayoutShift, 'key'>[] = [];
  for (const event of events.named('LayoutShift')) {
    const { data, frame } = events.args<{ frame: string; data: ShiftData }>(event);
    const frameId = asText(frame);
    if (!data || !tab.holds(frameId, event)) continue;
    const isOtherWindow = data.is_main_frame && frameId && !tab.isMain(frameId) && !tab.frames.has(frameId);
    if (isOtherWindow) continue;
    if (data.had_recent_input && !precedesPaint(frameId, event, data.last_input_timestamp)) continue;
    // Before scores were weighted, only the main frame's counted.
    const score = asNumber(data.weighted_score_delta ?? (data.is_main_frame ? data.score : undefined));
    if (score === undefined) continue;
    const nodes = asList(data.impacted_nodes).map((node) => ({
      id: asNumber(node.node_id) ?? 0,
      name: asText(node.debug_name) || undefined,
      from: rectangle(node.old_rect),
      to: rectangle(node.new_rect),
    }));
    shifts.push({ event, thread: events.thread(event), frameId, time: events.start[event], score, nodes });
  }
  return shifts
    .sort((a, b) => a.time - b.time || compareText(a.frameId, b.frameId))
    .map((shift, index) => ({ key: `s${index}`, ...shift }));
}

/** Groups one navigation's shifts into the session windows of CLS, worst first. */
export function clusterShifts(shifts: readonly LayoutShift[]): ShiftCluster[] {
  const clusters: (Record<'start' | 'end', LayoutShift['time']> & {
    score: number;
    shifts: LayoutShift[];
  })[] = [];
  for (const shift of shifts) {
    const { time, score } = shift;
    const open = clusters.at(-1);
    if (open && time - open.start <= MAX_CLUSTER_LENGTH && time - open.end <= MAX_CLUSTER_GAP) {
      open.end = time;
      open.score += score;
      open.shifts.push(shift);
    } else {
      clusters.push({ start: time, end: time, score, shifts: [shift] });
    }
  }
  return clusters.sort((a, b) => b.score - a.score);
}
