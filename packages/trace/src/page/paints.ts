import type { EventId, EventTable, Untrusted } from '../model.js';
import { firstIndex } from '../search.js';
import { type Micros, micros } from '../units.js';
import { stopwatch, withoutFragment } from './core.js';
import { asNumber, asText } from './fields.js';
import type { Tab } from './frames.js';
import type { LargestPaint, NetworkRequest, PaintCandidate } from './model.js';
import { type NavigationStart, softNavigationId } from './navigation-starts.js';

interface PaintData {
  navigationId: string;
  performanceTimelineNavigationId: number;
  candidateIndex: number;
  type: string;
  nodeId: number;
  nodeName: string;
  size: number;
  loadingAttr: string;
}

interface Candidate {
  readonly event: EventId;
  readonly data: Untrusted<PaintData>;
}

export interface Paints {
  firstPaint?: Micros;
  firstContentfulPaint?: Micros;
  /** First to last. */
  readonly candidates: Candidate[];
}

const SOFT_CANDIDATE = 'largestContentfulPaint::CandidateForSoftNavigation';

/** The main frame's paint milestones, by the navigation that each belongs to. */
export function readPaints(
  events: EventTable,
  tab: Tab,
  starts: readonly NavigationStart[],
): Map<NavigationStart, Paints> {
  const paints = new Map(starts.map((start): [NavigationStart, Paints] => [start, { candidates: [] }]));
  const byId = new Map(starts.map((start) => [start.id, start]));
  const names = ['firstPaint', 'firstContentfulPaint', 'largestContentfulPaint::Candidate', SOFT_CANDIDATE];
  for (const event of events.named(...names)) {
    const { frame, data = {} } = events.args<{ frame: string; data: PaintData }>(event);
    if (!tab.isMain(frame) || !data) continue;
    const name = events.name(event);
    const time = events.start[event];
    const id =
      name === SOFT_CANDIDATE
        ? softNavigationId(events.thread(event), data.performanceTimelineNavigationId)
        : asText(data.navigationId);
    // A page that was prerendered before the recording began has no id, so its frame stands for it.
    const start = id
      ? (byId.get(id) ??
        starts.find((each) => each.readyFrom === 'prerender' && !each.id && each.frameId === frame))
      : starts.findLast((each) => each.kind === 'hard' && each.time <= time);
    const found = start && paints.get(start);
    if (!found) continue;
    if (name === 'firstPaint' || name === 'firstContentfulPaint') found[name] ??= time;
    else found.candidates.push({ event, data });
  }
  const indexOf = ({ data }: Candidate) => asNumber(data.candidateIndex) ?? 0;
  for (const { candidates } of paints.values()) candidates.sort((a, b) => indexOf(a) - indexOf(b));
  return paints;
}

export function largestPaint(
  events: EventTable,
  candidates: readonly Candidate[],
  { time: start, loadStart = start }: NavigationStart,
  document: NetworkRequest | undefined,
  requests: readonly NetworkRequest[],
): LargestPaint | undefined {
  const earlier = candidates.map(
    ({ event, data }): PaintCandidate => ({
      event,
      value: micros(events.start[event] - start),
      type: data.type === 'image' ? 'image' : 'text',
      nodeId: asNumber(data.nodeId) || undefined,
      nodeName: asText(data.nodeName) || undefined,
      size: asNumber(data.size),
    }),
  );
  const last = earlier.pop();
  if (!last) return undefined;
  const time = events.start[last.event];
  const url = last.type === 'image' ? withoutFragment(imageUrl(events, last.event, last.nodeId)) : '';
  const firstFrom = (from: Micros) => firstIndex(requests.length, (at) => requests[at].start >= from);
  const request = requests
    .slice(firstFrom(loadStart), firstFrom(time))
    .find((each) => url && [each, ...each.redirects].some((hop) => withoutFragment(hop.url) === url));
  const isLocal = document && (document.protocol === 'file' || (document.fromCache && !document.network));
  const firstByte = isLocal ? document.start : document?.network?.firstByte;
  return {
    ...last,
    earlier,
    lazy: candidates.at(-1)?.data.loadingAttr === 'lazy',
    request,
    subparts: firstByte === undefined ? undefined : subparts(start, firstByte, request, time),
  };
}

/** Each milestone is held between the one before and the paint: a prerendered page has passed some at its start. */
function subparts(start: Micros, firstByte: Micros, request: NetworkRequest | undefined, painted: Micros) {
  const until = stopwatch(start, painted);
  const ttfb = until(firstByte);
  if (!request) return { ttfb, renderDelay: until(painted) };
  return {
    ttfb,
    loadDelay: until(request.start),
    loadDuration: until(request.lastByte),
    renderDelay: until(painted),
  };
}

/**
 * The candidate has no URL, so it comes from the nearest other event about the same node: the image
 * candidate or, in a recording without the `loading` category such as Puppeteer's, the paint itself.
 */
function imageUrl(events: EventTable, candidate: EventId, nodeId: number | undefined): string {
  const distance = (event: EventId) => Math.abs(events.start[event] - events.start[candidate]);
  for (const name of nodeId ? ['LargestImagePaint::Candidate', 'PaintImage'] : []) {
    const inProcess = events
      .named(name)
      .filter((event) => events.thread(event).pid === events.thread(candidate).pid);
    for (const event of inProcess.sort((a, b) => distance(a) - distance(b))) {
      const { data } = events.args<{
        data: { DOMNodeId: number; nodeId: number; imageUrl: string; url: string };
      }>(event);
      if ((data?.DOMNodeId ?? data?.nodeId) === nodeId) return asText(data?.imageUrl ?? data?.url);
    }
  }
  return '';
}
