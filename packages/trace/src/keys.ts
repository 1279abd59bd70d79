import type { SliceId, SliceRef } from './model.js';
import type { Interaction, LayoutShift, NetworkRequest, UserTiming } from './page/model.js';
import type { Trace } from './trace.js';

export type Keyed =
  | ({ readonly type: 'slice' } & SliceRef)
  | { readonly type: 'request'; readonly request: NetworkRequest }
  | { readonly type: 'interaction'; readonly interaction: Interaction }
  | { readonly type: 'layoutShift'; readonly layoutShift: LayoutShift }
  | { readonly type: 'userTiming'; readonly userTiming: UserTiming };

const LETTER_A = 97;

/**
 * A slice's key, such as `e7kq`, or `t3e7kq` on any thread but the first. Most of the row number is spelled
 * in letters because tokenizers spend a token on every digit; the one digit keeps keys from being words.
 */
export function sliceKey({ thread, slice }: SliceRef): string {
  let letters = '';
  for (let rest = Math.floor(slice / 10); rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters += String.fromCharCode(LETTER_A + ((rest - 1) % 26));
  }
  return `${thread.index === 0 ? '' : `t${thread.index}`}e${slice % 10}${letters}`;
}

function findSlice(trace: Trace, key: string): Keyed | undefined {
  // Letters with numbers may follow, as in the key of a tree row that starts with this slice.
  const [, threadIndex = '0', digit, letters] =
    /^(?:t(\d+))?e(\d)([a-z]*?)(?:[a-z]\d+(?:\.\d+)?)*$/.exec(key) ?? [];
  const thread = trace.threads[Number(threadIndex)];
  if (!digit || !thread) return undefined;
  const rest = [...letters].reduceRight((sum, letter) => sum * 26 + letter.charCodeAt(0) - LETTER_A + 1, 0);
  const slice = (rest * 10 + Number(digit)) as SliceId;
  return slice < thread.slices.count ? { type: 'slice', thread, slice } : undefined;
}

/** What a key names. Keys depend on a trace's content, not on the order of its events or how it was saved. */
export function findByKey(trace: Trace, key: string): Keyed | undefined {
  const [, letter, digits] = /^([risu])(\d+)$/.exec(key) ?? [];
  const { page } = trace;
  const index = Number(digits);
  switch (letter) {
    case 'r':
      return page.requests[index] && { type: 'request', request: page.requests[index] };
    case 'i':
      return page.interactions[index] && { type: 'interaction', interaction: page.interactions[index] };
    case 's':
      return page.layoutShifts[index] && { type: 'layoutShift', layoutShift: page.layoutShifts[index] };
    case 'u':
      return page.userTimings[index] && { type: 'userTiming', userTiming: page.userTimings[index] };
    default:
      return findSlice(trace, key);
  }
}
