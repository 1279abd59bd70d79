import type { Trace } from '../trace.js';
import { type Micros, micros } from '../units.js';

/** The parts of a trace that its page is read from. */
export type TraceCore = Omit<Trace, 'page' | 'diagnostics' | 'kind'>;

/** Orders text by code unit. Ties in time are broken with it, so that keys do not depend on event order. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Empty for a URL that is not on the web. */
export const originOf = (url: string): string => /^https?:\/\/[^/?#]*/.exec(url)?.[0] ?? '';

/** A plain path, as some runtimes name their scripts, has none: there `#` is a part of a name. */
export const withoutFragment = (url: string): string => (/^\w{2,}:/.test(url) ? url.split('#', 1)[0] : url);

/** A URL that someone would profile, unlike a blank tab or the browser's own pages. */
export const isContentUrl = (url: string): boolean => /^(?:https?|file):/.test(url);

/** Splits a span into consecutive parts. Each call gives the length of the next, which ends at `time` if it can. */
export function stopwatch(start: Micros, end: Micros): (time: number) => Micros {
  let reached: number = start;
  return (time) => {
    const length = Math.max(0, Math.min(time, end) - reached);
    reached += length;
    return micros(length);
  };
}
