import { firstIndex } from '@tracebrief/trace/internal';

export const MASK = '***';

/** A half-open range of characters to hide. A `home` folder and a page's `data` have stand-ins of their own. */
export type Span = readonly [start: number, end: number, kind?: 'home' | 'data'];

/** Already hidden, and perhaps numbered or shortened since. */
export const isMasked = (value: string): boolean => /^(?:\*{3}|\*+(?!\w))/.test(value);

export const shifted = (spans: readonly Span[], by: number): Span[] =>
  spans.map(([start, end, kind]) => [start + by, end + by, kind]);

/** The matches of a pattern that pass a test: the first group if there is one, which must end the match. */
export function matches(text: string, pattern: RegExp, test = (_value: string) => true): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: match, 1: value = match } of text.matchAll(pattern)) {
    if (test(value)) spans.push([index + match.length - value.length, index + match.length]);
  }
  return spans;
}

/** The spans that lie inside none of `covers`, which are in order and apart. */
export const outside = (spans: readonly Span[], covers: readonly Span[]): Span[] =>
  spans.filter(([start, end]) => {
    const cover = covers[firstIndex(covers.length, (at) => covers[at][1] >= end)];
    return !cover || cover[0] > start;
  });

/** Replaces each span. Overlapping ones count as one, of the kind of the first. */
export function hide(
  text: string,
  spans: readonly Span[],
  mask: (hidden: string, span: Span) => string,
): string {
  const sorted = spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]);
  let result = '';
  let done = 0;
  for (let at = 0; at < sorted.length; ) {
    const first = sorted[at];
    let [start, end] = first;
    for (at++; at < sorted.length && sorted[at][0] <= end; at++) end = Math.max(end, sorted[at][1]);
    result += text.slice(done, start) + mask(text.slice(start, end), first);
    done = end;
  }
  return result + text.slice(done);
}

export const standIn = (_hidden: string, [, , kind]: Span): string => (kind === 'home' ? '~' : MASK);

/** A `*` for each character, so that lines, columns and offsets hold. */
export const stars = (hidden: string): string =>
  hidden.replace(/[^\r\n]+/g, (line) => '*'.repeat(line.length));
