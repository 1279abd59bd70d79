import {
  lengthOf,
  type Micros,
  micros,
  type Navigation,
  type NetworkRequest,
  overlap,
  type TimeRange,
} from '@tracebrief/trace';
import type { Analysis } from '../../analysis.js';
import { invalidationsBefore, invalidatorBefore } from '../../attribution/index.js';
import { workCausesIn } from '../../fixes/work/index.js';
import type { Cause, Link, Phase } from '../model.js';
import { blocksParser, scriptedBackground, type Wait, waitsBefore } from './critical-path.js';
import { linksOf, requestLink, workLink } from './links.js';
import { emulatedLatency, type RequestWait, requestWaits } from './request-waits.js';

/** A shorter part of a paint is not worth a finding. */
export const LEAST_TIME = 300_000;
/** A paint follows this soon after the font that it waited for. */
const FONT_TO_PAINT = 150_000;

/** A part of the time to a paint, with its cause. */
export type Share = RequestWait;

export const inPhase = (phase: Phase, time: Micros, shares: Share[]): Share[] =>
  shares.map((share) => ({ ...share, chain: [{ type: 'phase', phase, time }, ...share.chain] }));

export function requestShares(analysis: Analysis, request: NetworkRequest, window: TimeRange): Share[] {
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
export const streamingShares = (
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

export function lateDiscovery(
  analysis: Analysis,
  request: NetworkRequest,
  lazy: boolean,
  window: TimeRange,
): Share {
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
  const work = workCausesIn(analysis, {
    thread,
    spans: [window],
    leastTime: Math.max(LEAST_TIME / 2, time / 8),
  });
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

export function renderShares(analysis: Analysis, navigation: Navigation, window: TimeRange): Share[] {
  const blocking = renderBlocking(analysis, navigation, window);
  return [
    ...(blocking ? [blocking] : []),
    ...heldPaint(analysis, navigation, { start: blocking?.window.end ?? window.start, end: window.end }),
  ];
}
