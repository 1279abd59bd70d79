import type { Analysis } from '@tracebrief/analysis';
import { isRowKey } from '@tracebrief/analysis/internal';
import { performanceHeaders } from './headers.js';
import { knownOf } from './known.js';
import { namedValues } from './named-values.js';
import { scriptData, timingDetail } from './page-data.js';
import { hide, MASK, matches, outside, type Span, standIn, stars } from './spans.js';
import { secretsBeside, textSecrets } from './text.js';
import { findUrls, urlSecrets } from './urls.js';

const KEY_IN_BRACKETS = /(?<=\[)(?:t\d{1,4})?e\d[a-z]{0,6}\d[a-z\d.]{0,60}(?=\])/g;

/** The one layer between a trace and whoever else reads it. Every method leaves its own output as it is. */
export interface Redactor {
  /** What is hidden becomes `***`. URLs that would then look alike become `***2`, `***3`, and so on. */
  url(url: string): string;
  /** A name or prose: its URLs, and what is private by its shape or by the name that it is given to. */
  text(text: string): string;
  /**
   * A whole file of code. Each hidden character becomes one `*`, so lines, columns and offsets hold.
   * `originals` are the files it was built from: what they name as a secret is hidden here too.
   */
  source(code: string, originals?: Iterable<string>): string;
  /** The JSON of a user timing's `detail`, with only the values that are measurements or name code. */
  detail(json: string): string;
  /** Only the headers that bear on performance. */
  headers(headers: ReadonlyMap<string, string>): ReadonlyMap<string, string>;
  /** The URL that `url` turned into this one; any other string comes back unchanged. */
  restoreUrl(redacted: string): string;
  /** Whether the text at this URL is a document, or a script inside one, whose data is to be hidden. */
  isDocument(url: string): boolean;
  /** Where the things to hide are, in the pieces of a document. */
  readonly find: Record<'url' | 'text' | 'script', (text: string) => Span[]>;
}

/** Numbering follows the order of the trace's URLs. It is the same in every process and, unlike a hash, cannot confirm a guess. */
export function createRedactor({ trace }: Analysis): Redactor {
  const known = knownOf(trace);
  const redactedByUrl = new Map<string, string>();
  const urlByRedacted = new Map<string, string>();
  const lookalikes = new Map<string, number>();
  let seeded = false;

  function seed(): void {
    if (seeded) return;
    seeded = true;
    for (const each of known.urls()) url(each);
  }

  function url(original: string): string {
    const cached = redactedByUrl.get(original);
    if (cached !== undefined) return cached;
    let redacted = hide(original, urlSecrets(original, known), standIn);
    if (redacted !== original) {
      if (!seeded) {
        seed();
        return url(original);
      }
      const count = (lookalikes.get(redacted) ?? 0) + 1;
      lookalikes.set(redacted, count);
      if (count > 1) redacted = redacted.replace(/\*{3}(?!\d)/, MASK + count);
      urlByRedacted.set(redacted, original);
    }
    redactedByUrl.set(original, redacted);
    return redacted;
  }

  function text(original: string): string {
    const safeUrls = hide(original, findUrls(original), url);
    const secrets = secretsBeside(safeUrls, findUrls(safeUrls), known);
    // Replies pass through here whole, and the key of a row in a window is long enough to look random.
    return hide(safeUrls, outside(secrets, matches(safeUrls, KEY_IN_BRACKETS, isRowKey)), standIn);
  }

  return {
    url,
    text,
    source: (code, originals = []) =>
      hide(code, textSecrets(code, known).concat(renamedSecrets(code, originals)), stars),
    detail: (json) => timingDetail(json, text),
    headers: (headers) => performanceHeaders(headers, { url, text }),
    restoreUrl(redacted) {
      if (/\*{3}|~/.test(redacted)) seed();
      return urlByRedacted.get(redacted) ?? redacted;
    },
    isDocument: known.isDocument,
    find: {
      url: (piece) => urlSecrets(piece, known),
      text: (piece) => textSecrets(piece, known),
      script: (code) => scriptData(code).concat(textSecrets(code, known)),
    },
  };
}

/** A minifier turns `const password = "x"` into `let a="x"`, and only the original says what it is. */
function renamedSecrets(code: string, originals: Iterable<string>): Span[] {
  const secrets = new Set<string>();
  for (const original of originals) {
    for (const [start, end] of namedValues(original)) secrets.add(original.slice(start, end));
  }
  return secrets.size === 0 ? [] : matches(code, /(?<=["'`])[^"'`\n]+/g, (literal) => secrets.has(literal));
}

const unchanged = <Value>(value: Value) => value;
const nothing = () => [];

/** For the user's own screen. */
export const noRedaction: Redactor = {
  url: unchanged,
  text: unchanged,
  source: unchanged,
  detail: unchanged,
  headers: unchanged,
  restoreUrl: unchanged,
  isDocument: () => false,
  find: { url: nothing, text: nothing, script: nothing },
};
