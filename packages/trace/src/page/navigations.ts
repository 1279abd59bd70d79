import { firstIndex } from '../search.js';
import { rootsIn } from '../slices/queries.js';
import { LONG_TASK, lengthOf, type Micros, micros, type TimeRange } from '../units.js';
import { isContentUrl, type TraceCore, withoutFragment } from './core.js';
import type { Tab } from './frames.js';
import { clusterShifts } from './layout-shifts.js';
import type { Interaction, Navigation, NetworkRequest, Page } from './model.js';
import { type NavigationStart, readNavigationStarts } from './navigation-starts.js';
import { largestPaint, readPaints } from './paints.js';

/** The time before the first navigation is listed if it is this long, even when nothing happens in it. */
const LONG_LEAD_IN = 5_000_000;
/** Work in a shorter one is the recorder starting up. */
const BUSY_LEAD_IN = 1_000_000;

type Activity = Pick<Page, 'requests' | 'interactions' | 'layoutShifts'>;

/** Finds the items that touch a span, given in order of their starts. */
function touching<Item extends TimeRange>(items: readonly Item[]): (span: TimeRange) => Item[] {
  const latestEnds: number[] = [];
  for (const { end } of items) latestEnds.push(Math.max(end, latestEnds.at(-1) ?? end));
  return (span) => {
    const from = firstIndex(items.length, (at) => latestEnds[at] > span.start);
    const to = firstIndex(items.length, (at) => items[at].start > span.end);
    return items.slice(from, to).filter(({ end }) => end > span.start);
  };
}

export function readNavigations(trace: TraceCore, tab: Tab, activity: Activity): Navigation[] {
  const { events, bounds } = trace;
  if (!tab.mainFrameId && tab.initialThread?.name !== 'CrRendererMain') return [];
  const starts = readNavigationStarts(trace, tab);
  const paints = readPaints(events, tab, starts);
  const requests = activity.requests.filter((request) => tab.holds(request.frameId, request.event));
  const activityIn = activityBySpan({ ...activity, requests }, (frameId) => {
    const activation = tab.activations.get(frameId);
    return activation === undefined ? Number.NEGATIVE_INFINITY : events.start[activation];
  });
  const endBefore = (next: NavigationStart | undefined) => (next ? micros(next.time - 1) : bounds.end);
  const commitIn = (span: TimeRange, frameId: string | undefined) =>
    tab.commits.find(
      ({ event, frameId: committed }) =>
        committed === frameId && events.start[event] >= span.start && events.start[event] <= span.end,
    );

  const leadInSpan = { start: bounds.start, end: endBefore(starts[0]) };
  const leadInCommit = commitIn(leadInSpan, tab.mainFrameId);
  const leadIn: Omit<Navigation, 'index'> = {
    kind: 'none',
    readyFrom: undefined,
    url: leadInCommit?.url || tab.initialUrl,
    frameId: tab.mainFrameId,
    mainThread: leadInCommit ? events.thread(leadInCommit.event) : tab.initialThread,
    document: undefined,
    firstPaint: undefined,
    fcp: undefined,
    lcp: undefined,
    ...activityIn(leadInSpan),
  };

  let frameId = tab.mainFrameId;
  const navigations = starts.map((start, index): Omit<Navigation, 'index'> => {
    const span = { start: start.time, end: micros(Math.max(start.time, endBefore(starts[index + 1]))) };
    const within = activityIn(span, start.kind !== 'soft');
    frameId = start.frameId ?? frameId;
    const load = { start: start.loadStart ?? start.time, end: span.end };
    const commit = start.kind === 'hard' ? commitIn(load, frameId) : undefined;
    const loaded = start.loadStart === undefined ? within.requests : requests;
    const document = start.kind === 'hard' ? documentOf(start, commit?.url, loaded) : undefined;
    const {
      firstPaint,
      firstContentfulPaint = start.contentfulPaint,
      candidates = [],
    } = paints.get(start) ?? {};
    const sinceStart = (time: Micros | undefined) =>
      time === undefined ? undefined : micros(time - start.time);
    return {
      kind: start.kind,
      readyFrom: start.readyFrom,
      url: document?.url || commit?.url || start.url,
      frameId,
      mainThread: commit ? events.thread(commit.event) : start.thread,
      document,
      firstPaint: sinceStart(firstPaint),
      fcp: sinceStart(firstContentfulPaint),
      lcp: largestPaint(events, candidates, start, document, requests),
      ...within,
    };
  });

  if (navigations.length === 0 || isEventful(leadIn)) navigations.unshift(leadIn);
  return navigations.map((navigation, index) => ({ index, ...navigation }));
}

/** `shownAt` keeps a prerendered page's requests from the page that was on the screen meanwhile. */
function activityBySpan(
  { requests, interactions, layoutShifts }: Activity,
  shownAt: (frameId: string) => number,
) {
  const requestsIn = touching(requests);
  const interactionsIn = touching(interactions);
  return (span: TimeRange, isNewDocument = false) => {
    const from = firstIndex(layoutShifts.length, (at) => layoutShifts[at].time >= span.start);
    const to = firstIndex(layoutShifts.length, (at) => layoutShifts[at].time > span.end);
    const shiftClusters = clusterShifts(layoutShifts.slice(from, to));
    let inp: Interaction | undefined;
    for (const interaction of interactionsIn(span)) {
      if (isNewDocument && interaction.start < span.start) continue;
      if (!inp || lengthOf(interaction) > lengthOf(inp)) inp = interaction;
    }
    return {
      ...span,
      requests: requestsIn(span).filter(({ frameId }) => shownAt(frameId) <= span.end),
      inp,
      cls: shiftClusters[0]?.score ?? 0,
      shiftClusters,
    };
  };
}

/** In old versions the request does not carry the navigation's id, and is the frame's first. */
function documentOf(
  start: NavigationStart,
  committedUrl: string | undefined,
  requests: readonly NetworkRequest[],
): NetworkRequest | undefined {
  const byId = requests.find((request) => request.id === start.id);
  const url = withoutFragment(committedUrl || start.url);
  return (
    byId ??
    requests.find(
      (request) =>
        request.frameId === start.frameId &&
        request.resourceType === 'Document' &&
        request.start >= start.time &&
        (!url || withoutFragment(request.url) === url),
    )
  );
}

function isEventful(leadIn: Omit<Navigation, 'index'>): boolean {
  if (lengthOf(leadIn) >= LONG_LEAD_IN || leadIn.inp || leadIn.shiftClusters.length > 0) return true;
  if (lengthOf(leadIn) < BUSY_LEAD_IN || !isContentUrl(leadIn.url)) return false;
  const slices = leadIn.mainThread?.slices;
  const hasLongTask = slices && rootsIn(slices, leadIn).some((task) => slices.duration[task] > LONG_TASK);
  return hasLongTask || leadIn.requests.length > 0;
}
