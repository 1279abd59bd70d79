import type { Thread } from '../model.js';
import { type Micros, micros } from '../units.js';
import type { TraceCore } from './core.js';
import { asNumber, asText } from './fields.js';
import type { Tab } from './frames.js';
import type { Navigation } from './model.js';
import { readRestores } from './restores.js';

export interface NavigationStart {
  readonly kind: Navigation['kind'];
  readonly readyFrom?: Navigation['readyFrom'];
  /** Absent where it keeps the frame of the navigation before. */
  readonly frameId?: string;
  /** When a prerendered page began to load. */
  readonly loadStart?: Micros;
  readonly time: Micros;
  readonly thread: Thread;
  /** As first requested. Empty in old versions. */
  readonly url: string;
  /** What its paints and its document's request refer to it by. Old versions have none. */
  readonly id: string | undefined;
  /** Of a soft navigation, which has no event of its own for it. */
  readonly contentfulPaint?: Micros;
}

/** Soft navigations are numbered within a process. */
export const softNavigationId = (thread: Thread, id: unknown): string => `${thread.pid} ${asNumber(id)}`;

/** The main frame's navigations, in time order. */
export function readNavigationStarts(trace: TraceCore, tab: Tab): NavigationStart[] {
  const loads = fromActivation(trace, tab, hardStarts(trace, tab));
  const restores = readRestores(
    trace,
    tab,
    loads.map(({ time }) => time),
  ).map(
    (restore): NavigationStart => ({
      ...restore,
      kind: 'none',
      readyFrom: 'back-forward-cache',
      id: undefined,
    }),
  );
  return [...loads, ...softStarts(trace, tab), ...restores].sort((a, b) => a.time - b.time);
}

/** A prerendered page loads unseen, so its navigation starts when it is shown. */
function fromActivation({ events }: TraceCore, tab: Tab, loads: NavigationStart[]): NavigationStart[] {
  const isUnseen = ({ frameId = '', time }: NavigationStart) => {
    const activation = tab.activations.get(frameId);
    return activation !== undefined && time <= events.start[activation];
  };
  const activated = [...tab.activations].map(([frameId, event]): NavigationStart => {
    const load = loads.findLast((each) => each.frameId === frameId && isUnseen(each));
    return {
      kind: 'hard',
      readyFrom: 'prerender',
      frameId,
      loadStart: load?.time,
      time: events.start[event],
      thread: events.thread(event),
      url: load?.url ?? tab.frames.get(frameId)?.url ?? '',
      id: load?.id,
    };
  });
  return [...loads.filter((load) => !isUnseen(load)), ...activated];
}

function hardStarts({ events }: TraceCore, tab: Tab): NavigationStart[] {
  const starts: NavigationStart[] = [];
  const seen = new Set<string>();
  for (const event of events.named('navigationStart')) {
    const { frame, data } = events.args<{
      frame: string;
      data: { documentLoaderURL: string; navigationId: string };
    }>(event);
    const id = asText(data?.navigationId) || undefined;
    // Each navigation has a twin with an empty URL, for the blank document that a frame starts with.
    if (!tab.isMain(frame) || data?.documentLoaderURL === '' || (id && seen.has(id))) continue;
    if (id) seen.add(id);
    const time = events.start[event];
    // In old versions the twin cannot be told by its URL, but it is replaced before anything commits.
    const last = starts.at(-1);
    const committedSince = (since: Micros) =>
      tab.commits.some(({ event: commit }) => events.start[commit] >= since && events.start[commit] <= time);
    if (last && !last.id && !committedSince(last.time)) starts.pop();
    starts.push({
      kind: 'hard',
      frameId: frame,
      time,
      thread: events.thread(event),
      url: asText(data?.documentLoaderURL),
      id,
    });
  }
  return starts;
}

interface SoftContext {
  URL: string;
  performanceTimelineNavigationId: number;
  timeOrigin: number;
  firstContentfulPaint: number;
}

/** Chrome's other soft navigation events fire on ordinary clicks too. */
function softStarts({ events, origin }: TraceCore, tab: Tab): NavigationStart[] {
  const starts = new Map<string, NavigationStart>();
  const fromTimestamp = (value: unknown) => {
    const timestamp = asNumber(value);
    return timestamp ? micros(timestamp - origin) : undefined;
  };
  for (const event of events.named('SoftNavigationStart', 'SoftNavigationEmitted')) {
    const { frame, context } = events.args<{ frame: string; context: SoftContext }>(event);
    const thread = events.thread(event);
    const id = softNavigationId(thread, context?.performanceTimelineNavigationId);
    if (!context || starts.has(id)) continue;
    const isStart = events.name(event) === 'SoftNavigationStart';
    const inTab = frame
      ? tab.holds(frame, event)
      : thread === tab.initialThread || tab.commits.some((commit) => events.thread(commit.event) === thread);
    if (!inTab) continue;
    starts.set(id, {
      kind: 'soft',
      time: (isStart ? undefined : fromTimestamp(context.timeOrigin)) ?? events.start[event],
      thread,
      url: asText(context.URL),
      id,
      contentfulPaint: fromTimestamp(context.firstContentfulPaint),
    });
  }
  return [...starts.values()];
}
