import { compareText, type TraceCore } from './core.js';
import { asList, asNumber, asText } from './fields.js';
import type { Tab } from './frames.js';
import type { LayoutShift, ShiftCluster } from './model.js';

const MAX_CLUSTER_LENGTH = 5_000_000;
const MAX_CLUSTER_GAP = 1_000_000;

interface ShiftData {
  had_recent_input: boolean;
  is_main_frame: boolean;
  score: number;
  weighted_score_delta: number;
  impacted_nodes: { node_id: number; debug_name: string; old_rect: number[]; new_rect: number[] }[];
}

const rectangle = (values: readonly number[] | undefined) =>
  [0, 1, 2, 3].map((index) => asNumber(values?.[index]) ?? 0);

export function readLayoutShifts({ events }: TraceCore, tab: Tab): LayoutShift[] {
  const shifts: Omit<LayoutShift, 'key'>[] = [];
  for (const event of events.named('LayoutShift')) {
    const { data, frame } = events.args<{ frame: string; data: ShiftData }>(event);
    const frameId = asText(frame);
    if (!data || data.had_recent_input || !tab.holds(frameId)) continue;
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
