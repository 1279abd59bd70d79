import type { EventId, EventTable, Untrusted } from '../model.js';
import { firstIndex } from '../slices/queries.js';
import { type Micros, micros } from '../units.js';
import { withoutFragment } from './core.js';
import { asNumber, asText } from './fields.js';
import type { LargestPaint, NetworkRequest } from './model.js';
import { type NavigationStart, softNavigationId } from './navigation-starts.js';

interface PaintData {
  navigationId: string;
  performanceTimelineNavigationId: number;
  candidateIndex: number;
  type: string;
  nodeId: number;
  nodeName: string;
  loadingAttr: string;
}

interface Candidate {
  readonly event: EventId;
  readonly data: Untrusted<PaintData>;
}

export interface Paints {
  firstPaint?: Micros;
  firstContentfulPaint?: Micros;
  largest?: Candidate;
}

const SOFT_CANDIDATE = 'largestContentfulPaint::CandidateForSoftNavigation';

/** The main frame's paint milestones, by the navigation that each belongs to. */
export function readPaints(
  events: EventTable,
  mainFrameId: string | undefined,
  starts: readonly NavigationStart[],
): Map<NavigationStart, Paints> {
  const paints = new Map(starts.map((start): [NavigationStart, Paints] => [start, {}]));
  const byId = new Map(starts.map((start) => [start.id, start]));
  const names = ['firstPaint', 'firstContentfulPaint', 'largestContentfulPaint::Candidate', SOFT_CANDIDATE];
  for (const event of events.named(...names)) {
    const { frame, data = {} } = events.args<{ frame: string; data: PaintData }>(event);
    if (frame !== mainFrameId || !data) continue;
    const name = events.name(event);
    const time = events.start[event];
    const id =
      name === SOFT_CANDIDATE
        ? softNavigationId(events.thread(event), data.performanceTimelineNavigationId)
        : asText(data.navigationId);
    const start = id ? byId.get(id) : starts.findLast((each) => each.kind === 'hard' && each.time <= time);
    const found = start && paints.get(start);
    if (!found) continue;
    if (name === 'firstPaint' || name === 'firstContentfulPaint') found[name] ??= time;
    else if ((asNumber(data.candidateIndex) ?? 0) >= (asNumber(found.largest?.data.candidateIndex) ?? 0))
      found.largest = { event, data };
  }
  return paints;
}

export function largestPaint(
  events: EventTable,
  { event, data }: Candidate,
  start: Micros,
  document: NetworkRequest | undefined,
  requests: readonly NetworkRequest[],
): LargestPaint {
  const time = events.start[event];
  const type = data.type === 'image' ? 'image' : 'text';
  const url = type === 'image' ? withoutFragment(imageUrl(events, event, asNumber(data.nodeId))) : '';
  const firstFrom = (from: Micros) => firstIndex(requests.length, (at) => requests[at].start >= from);
  const request = requests
    .slice(firstFrom(start), firstFrom(time))
    .find((each) => url && [each, ...each.redirects].some((hop) => withoutFragment(hop.url) === url));
  const firstByte = document?.protocol === 'file' ? document.start : document?.network?.firstByte;
  return {
    event,
    value: micros(time - start),
    type,
    nodeName: asText(data.nodeName) || undefined,
    lazy: data.loadingAttr === 'lazy',
    request,
    subparts: firstByte === undefined ? undefined : subparts(start, firstByte, request, time),
  };
}

function subparts(start: Micros, firstByte: Micros, request: NetworkRequest | undefined, painted: Micros) {
  const ttfb = micros(firstByte - start);
  if (!request) return { ttfb, renderDelay: micros(painted - firstByte) };
  return {
    ttfb,
    loadDelay: micros(request.start - firstByte),
    loadDuration: micros(request.lastByte - request.start),
    renderDelay: micros(painted - request.lastByte),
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
