import {
  type Frame,
  type Micros,
  micros,
  type NetworkRequest,
  overlap,
  type Thread,
  type TimeRange,
  type Trace,
  type UserTiming,
} from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';
import { cached } from '../cached.js';
import { type Animation, animationsOf } from '../insights/evidence/animations.js';
import { bottomUp, type FrameCost } from './bottom-up.js';

/** User timings of one name on one track. */
export interface TimingGroup {
  readonly count: number;
  readonly total: Micros;
  readonly longest: UserTiming;
}

/** Each list has the longest first. */
export interface SearchResult {
  readonly frames: FrameCost[];
  readonly requests: NetworkRequest[];
  readonly timings: TimingGroup[];
  readonly animations: Animation[];
}

/** Says whether something matches, given the texts that it goes by. */
type Matcher = (texts: readonly string[]) => boolean;

/** Instants at the window's edges count. */
export const touches = (range: TimeRange, window: TimeRange): boolean =>
  range.start <= window.end && range.end >= window.start;

/** The threads that run the user's code. A page's other threads are the browser's own. */
export const workThreads = ({ threads, kind }: Trace): Thread[] =>
  threads.filter(({ role }) => kind !== 'page' || role !== 'other');

/** The user timings in a window by track and name, the longest in total first. */
export function timingGroups({ page }: Trace, matches: Matcher, window: TimeRange): TimingGroup[] {
  type Group = { count: number; total: Micros; longest: UserTiming };
  const tracks = new Map<string | undefined, Map<string, Group | undefined>>();
  for (const timing of page.userTimings) {
    if (!touches(timing, window)) continue;
    const { name, track, trackGroup, kind } = timing;
    const group = cached(
      cached(tracks, track, () => new Map<string, Group | undefined>()),
      name,
      () =>
        matches([name, track ?? '', trackGroup ?? '', kind])
          ? { count: 0, total: micros(0), longest: timing }
          : undefined,
    );
    if (!group) continue;
    group.count++;
    group.total = micros(group.total + overlap(timing, window));
    if (overlap(timing, window) > overlap(group.longest, window)) group.longest = timing;
  }
  return [...tracks.values()]
    .flatMap((groups) => [...groups.values()].filter((group) => group !== undefined))
    .sort((a, b) => b.total - a.total);
}

/**
 * Functions (by original or served name and file), events, requests, user timings and animations in a window. The
 * original names of library functions are tried only if nothing else matches: recovering them all means
 * reading whole libraries, and a framework's internals would bury the code that was asked for.
 */
export function search(analysis: Analysis, matches: Matcher, window: TimeRange): SearchResult {
  const { trace, code } = analysis;
  const costs = workThreads(trace).flatMap((thread) => bottomUp(thread, window));
  const framesWhere = (test: (frame: Frame) => boolean) =>
    costs.filter(({ frame }) => test(frame)).sort((a, b) => b.total - a.total);
  const asServed = ({ name, detail, url }: Frame) => [name, detail, url];
  const asWritten = (frame: Frame) => [code.locate(frame).name, code.locate(frame).file, ...asServed(frame)];

  const frames = framesWhere((frame) =>
    matches(code.ownerOf(frame) === 'library' ? [code.fileOf(frame), ...asServed(frame)] : asWritten(frame)),
  );
  const requests = trace.page.requests
    .filter((each) => touches(each, window) && matches([each.url, each.resourceType, each.mimeType]))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  const timings = timingGroups(trace, matches, window);
  const animations = animationsOf(analysis)
    .filter(
      (each) =>
        touches(each, window) && matches(['animation', each.name, each.nodeName ?? '', ...each.properties]),
    )
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  const others = { requests, timings, animations };
  if (frames.length + requests.length + timings.length + animations.length > 0) return { frames, ...others };
  return { frames: framesWhere((frame) => matches(asWritten(frame))), ...others };
}
