import {
  type Micros,
  micros,
  type Navigation,
  type NetworkRequest,
  overlap,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import type { Cause, Link, Phase, Suspect } from '../model.js';
import { invalidationsBefore, invalidatorBefore } from '../paths/callers.js';
import {
  blocksParser,
  lengthOf,
  scriptedBackground,
  type Wait,
  waitsBefore,
} from '../paths/critical-path.js';
import { linksOf, requestLink, workLink } from '../paths/links.js';
import { emulatedLatency, type RequestWait, requestWaits } from '../paths/request-waits.js';
import { hotspotsIn } from '../work/hotspots.js';

/** Past these a paint is not good. A route change has no network round trips to excuse it, so its bar is lower. */
const GOOD = { lcp: 2_500_000, fcp: 1_800_000, softNavigation: 1_000_000 };
const LEAST_TIME = 300_000;
/** A paint follows this soon after the font that it waited for. */
const FONT_TO_PAINT = 150_000;

/** A part of the time to a paint, with its cause. */
type Share = RequestWait;

const inPhase = (phase: Phase, time: Micros, shares: Share[]): Share[] =>
  shares.map((share) => ({ ...share, chain: [{ type: 'phase', phase, time }, ...share.chain] }));

function requestShares(analysis: Analysis, request: NetworkRequest, window: TimeRange): Share[] {
  return requestWaits(analysis, request, LEAST_TIME)
    .filter((wait) => overlap(wait.window, window) >= wait.time / 2)
    .filter(({ cause, time }) => cause.type !== 'server' || time - emulatedLatency(analysis) >= LEAST_TIME)
    .map((wait) => ({
      ...wait,
      time: micros(Math.min(wait.time, overlap(wait.window, window))),
      chain: [requestLink(analysis, request), ...wait.chain],
    }));
}

/** A document that is still arriving holds up everything in it. */
const streamingShares = (
  analysis: Analysis,
  document: NetworkRequest | undefined,
  window: TimeRange,
): Share[] =>
  document ? requestShares(analysis, document, window).filter(({ cause }) => cause.type === 'download') : [];

/** One cause for a path of waits: the work or the timer that took most of it, or else `fallback`. */
function shareOfPath(
  analysis: Analysis,
  waits: readonly Wait[],
  window: TimeRange,
  last: Link[],
  fallback: Cause,
): Share {
  const links = linksOf(analysis, waits);
  const chain = [...links, ...last];
  const time = lengthOf(window);
  for (const link of links) {
    if (link.type === 'work' && link.hotspot.time >= time / 2)
      return { cause: { type: 'work', hotspot: link.hotspot }, time: link.hotspot.time, chain, window };
    if (link.type === 'scheduled' && (link.time ?? 0) >= time / 2 && fallback.type !== 'lateDiscovery') {
      return { cause: { type: 'heldPaint', by: link.scheduling }, time: link.time ?? time, chain, window };
    }
  }
  return { cause: fallback, time, chain, window };
}

function lateDiscovery(analysis: Analysis, request: NetworkRequest, lazy: boolean, window: TimeRange): Share {
  const { type, fetchType, request: initiator } = request.initiator;
  const isScripted = scriptedBackground(analysis, request) !== undefined;
  const isInStylesheet = (fetchType === 'css' || initiator?.resourceType === 'Stylesheet') && !isScripted;
  const hiddenBy = isInStylesheet
    ? 'stylesheet'
    : lazy
      ? 'lazy'
      : type === 'parser' && initiator && !isScripted
        ? 'parser'
        : 'script';
  const waits = waitsBefore(analysis, request, window.start);
  return shareOfPath(analysis, waits, window, [requestLink(analysis, request)], {
    type: 'lateDiscovery',
    request,
    hiddenBy,
  });
}

/** The blocking request that finished last, after those that led to it. */
function renderBlocking(analysis: Analysis, navigation: Navigation, window: TimeRange): Share | undefined {
  const [last] = navigation.requests
    .filter(
      (each) =>
        blocksParser(each) &&
        each.frameId === navigation.frameId &&
        each.lastByte > window.start &&
        each.lastByte <= window.end,
    )
    .sort((a, b) => b.lastByte - a.lastByte);
  if (!last) return undefined;
  const requests = [last];
  for (
    let above = last.initiator.request;
    above && above !== navigation.document;
    above = above.initiator.request
  )
    requests.unshift(above);
  const held = { start: micros(Math.max(window.start, requests[0].start)), end: last.lastByte };
  return {
    cause: { type: 'renderBlocking', requests },
    time: lengthOf(held),
    chain: requests.map((request) => requestLink(analysis, request)),
    window: held,
  };
}

/** Why nothing was painted in a window although no request of its own or blocking one was awaited. */
function heldPaint(analysis: Analysis, navigation: Navigation, window: TimeRange): Share[] {
  const { mainThread: thread, lcp } = navigation;
  const time = lengthOf(window);
  if (time < LEAST_TIME || !thread) return [];
  const work = hotspotsIn(analysis, { thread, window, leastTime: Math.max(LEAST_TIME / 2, time / 8) });
  const workShares = work.map(
    (hotspot): Share => ({
      cause: { type: 'work', hotspot },
      time: hotspot.time,
      chain: [workLink(hotspot)],
      window,
    }),
  );
  if (work.reduce((sum, hotspot) => sum + hotspot.time, 0) >= time / 2) return workShares;

  const font = navigation.requests.find(
    ({ resourceType, end }) =>
      resourceType === 'Font' && end <= window.end && end > window.end - FONT_TO_PAINT,
  );
  if (font && lcp?.type !== 'image') {
    return [
      shareOfPath(
        analysis,
        waitsBefore(analysis, font, window.start),
        window,
        [requestLink(analysis, font)],
        { type: 'heldPaint', by: font },
      ),
    ];
  }
  const [dirtied] = invalidationsBefore(analysis, thread, window.end);
  const by = invalidatorBefore(analysis, thread, window.end);
  const moment = by?.time ?? (dirtied === undefined ? undefined : analysis.trace.events.start[dirtied]);
  const waits = moment === undefined ? [] : waitsBefore(analysis, { thread, moment }, window.start);
  const requests = waits.flatMap((wait) =>
    wait.type === 'request' && lengthOf(wait) >= time / 20 ? wait.request : [],
  );
  const share = shareOfPath(
    analysis,
    waits,
    window,
    by ? [{ type: 'change', by }] : [],
    requests.length > 0 ? { type: 'waterfall', requests } : { type: 'heldPaint', by: undefined },
  );
  // One slow response is the cause of its own wait, however few came before it.
  const [slowest] =
    share.cause.type === 'waterfall'
      ? requests
          .flatMap((request) => requestShares(analysis, request, window))
          .sort((a, b) => b.time - a.time)
      : [];
  return [slowest && slowest.time >= time * 0.6 ? { ...slowest, chain: share.chain } : share, ...workShares];
}

function renderShares(analysis: Analysis, navigation: Navigation, window: TimeRange): Share[] {
  const blocking = renderBlocking(analysis, navigation, window);
  return [
    ...(blocking ? [blocking] : []),
    ...heldPaint(analysis, navigation, { start: blocking?.window.end ?? window.start, end: window.end }),
  ];
}

function sharesOf(
  analysis: Analysis,
  navigation: Navigation,
  total: Micros,
  type: keyof typeof GOOD,
): Share[] {
  const { start, document, lcp } = navigation;
  let reached = start;
  const next = (length: number) => {
    const window = { start: reached, end: micros(reached + length) };
    reached = window.end;
    return window;
  };
  const subparts = type === 'lcp' ? lcp?.subparts : undefined;
  const ttfb = subparts?.ttfb ?? micros(Math.max(0, (document?.network?.firstByte ?? start) - start));
  const waiting = next(ttfb);
  const shares = document ? inPhase('ttfb', ttfb, requestShares(analysis, document, waiting)) : [];
  if (lcp?.request && subparts?.loadDelay !== undefined && subparts.loadDuration !== undefined) {
    const [delay, load] = [next(subparts.loadDelay), next(subparts.loadDuration)];
    // Nothing can be found in a document that has not arrived.
    const found = {
      start: micros(Math.min(delay.end, Math.max(delay.start, document?.lastByte ?? 0))),
      end: delay.end,
    };
    const late = lengthOf(found) >= LEAST_TIME ? [lateDiscovery(analysis, lcp.request, lcp.lazy, found)] : [];
    shares.push(
      ...inPhase('loadDelay', subparts.loadDelay, [...streamingShares(analysis, document, delay), ...late]),
    );
    shares.push(
      ...inPhase('loadDuration', subparts.loadDuration, requestShares(analysis, lcp.request, load)),
    );
  }
  const rendering = next(start + total - reached);
  const streaming = streamingShares(analysis, document, rendering);
  const rest = {
    start:
      streaming.length > 0 && document ? micros(Math.min(document.lastByte, rendering.end)) : rendering.start,
    end: rendering.end,
  };
  const late = [...streaming, ...renderShares(analysis, navigation, rest)];
  return [...shares, ...(subparts ? inPhase('renderDelay', subparts.renderDelay, late) : late)];
}

/** What made a navigation's largest paint late or, where it has none, its first. */
export function slowPaints(analysis: Analysis): Suspect[] {
  return analysis.trace.page.navigations.flatMap((navigation) => {
    const { kind, lcp, fcp } = navigation;
    const type = kind === 'soft' ? 'softNavigation' : lcp ? 'lcp' : 'fcp';
    const total = lcp?.value ?? fcp;
    if (total === undefined || total < GOOD[type] / 3) return [];
    const isBad = total > GOOD[type] || (fcp ?? 0) > GOOD.fcp;
    const shares = sharesOf(analysis, navigation, total, type).filter(
      ({ time }) => time >= Math.max(LEAST_TIME, total / 8),
    );
    const largest = shares.reduce((most, { time }) => Math.max(most, time), 0);
    return shares.map(
      ({ cause, time, chain, window }): Suspect => ({
        cause,
        chain,
        window,
        effect: {
          type,
          navigation,
          total,
          time,
          cost: time * (isBad ? 1 : 0.5),
          isProblem: isBad && (time === largest || time >= total / 4),
        },
      }),
    );
  });
}
