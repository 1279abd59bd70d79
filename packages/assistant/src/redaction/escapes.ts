import { firstIndex } from '@tracebrief/trace/internal';
import type { Span } from './spans.js';

const ENTITIES: Record<string, string> = { quot: '"', apos: "'", amp: '&', commat: '@' };

/** An ASCII character as a URL, JavaScript or HTML escapes it, once or several times over. */
const ESCAPE =
  /(?:%(?:25){0,2}|\\{1,4}(?:u00|x))([2-7][\da-f])|\\{1,7}(["'/])|&(?:amp;){0,2}(?:#x0{0,2}([2-7][\da-f])|#0{0,2}([3-9]\d)|(quot|apos|amp|commat));/gi;
export const PERCENT_ESCAPE = /%([2-7][\da-f])/gi;

function characterOf([, hex, plain, entityHex, decimal, name]: RegExpExecArray): string {
  if (plain || name) return plain ?? ENTITIES[name.toLowerCase()];
  return String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(hex ?? entityHex, 16));
}

/** What `find` finds in a text with its escapes undone, as spans of the text itself. Undefined if it has none. */
export function behindEscapes(
  text: string,
  find: (plain: string) => Span[],
  escapes = ESCAPE,
): Span[] | undefined {
  // For each escape: its place in the plain text, and how much longer the text is up to its end.
  const places: number[] = [];
  const extras: number[] = [];
  let plain = '';
  let done = 0;
  for (const match of text.matchAll(escapes)) {
    plain += text.slice(done, match.index) + characterOf(match);
    done = match.index + match[0].length;
    places.push(plain.length - 1);
    extras.push(done - plain.length);
  }
  if (places.length === 0) return undefined;
  const original = (offset: number) =>
    offset + (extras[firstIndex(places.length, (at) => places[at] >= offset) - 1] ?? 0);
  return find(plain + text.slice(done)).map(([start, end, kind]) => [original(start), original(end), kind]);
}
