import { performanceHeaders } from './headers.js';
import { namedValues, textSecrets } from './literals.js';
import { hide, type Span } from './shapes.js';
import { findUrls, urlSecrets } from './urls.js';

/** The one layer between a trace and a model. Every method leaves its own output as it is. */
export interface Redactor {
  /** Credentials become `***`. URLs that would then look alike become `***2`, `***3`, and so on. */
  url(url: string): string;
  /** Any text: the URLs in it, and credential-shaped strings. */
  text(text: string): string;
  /**
   * A whole file of code or markup. Each hidden character becomes one `*`, so lines, columns and offsets
   * hold. `originals` are the files it was built from: what they name as a secret is hidden here too.
   */
  source(code: string, originals?: Iterable<string>): string;
  /** Only the headers that bear on performance. */
  headers(headers: ReadonlyMap<string, string>): ReadonlyMap<string, string>;
  /** The URL that `url` turned into this one; any other string comes back unchanged. */
  restoreUrl(redacted: string): string;
}

const MASK = '***';

/**
 * `knownUrls` lists a trace's URLs in a fixed order, and is called only once a URL holds a secret.
 * Numbering by that order is the same in every process and, unlike a hash, cannot confirm a guess.
 */
export function createRedactor(knownUrls: () => Iterable<string> = () => []): Redactor {
  const redactedByUrl = new Map<string, string>();
  const urlByRedacted = new Map<string, string>();
  const lookalikes = new Map<string, number>();
  let seeded = false;

  function seed(): void {
    if (seeded) return;
    seeded = true;
    for (const known of knownUrls()) url(known);
  }

  function url(original: string): string {
    const cached = redactedByUrl.get(original);
    if (cached !== undefined) return cached;
    let redacted = hide(original, urlSecrets(original), () => MASK);
    if (redacted !== original) {
      if (!seeded) {
        seed();
        return url(original);
      }
      const count = (lookalikes.get(redacted) ?? 0) + 1;
      lookalikes.set(redacted, count);
      if (count > 1) redacted = redacted.replace(MASK, MASK + count);
      urlByRedacted.set(redacted, original);
    }
    redactedByUrl.set(original, redacted);
    return redacted;
  }

  function text(original: string): string {
    const safeUrls = hide(original, findUrls(original), url);
    return hide(safeUrls, textSecrets(safeUrls), () => MASK);
  }

  return {
    url,
    text,
    source,
    headers: (headers) => performanceHeaders(headers, { url, text }),
    restoreUrl(redacted) {
      if (redacted.includes(MASK)) seed();
      return urlByRedacted.get(redacted) ?? redacted;
    },
  };
}

function source(code: string, originals: Iterable<string> = []): string {
  const spans = textSecrets(code);
  for (const [offset, end] of findUrls(code)) {
    for (const [from, to] of urlSecrets(code.slice(offset, end))) spans.push([offset + from, offset + to]);
  }
  return hide(code, spans.concat(renamedSecrets(code, originals)), (secret) =>
    secret.replace(/[^\r\n]+/g, (line) => '*'.repeat(line.length)),
  );
}

/** A minifier turns `const password = "x"` into `let a="x"`, and only the original says what it is. */
function renamedSecrets(code: string, originals: Iterable<string>): Span[] {
  const secrets = new Set<string>();
  for (const original of originals) {
    for (const [start, end] of namedValues(original)) secrets.add(original.slice(start, end));
  }
  const spans: Span[] = [];
  if (secrets.size === 0) return spans;
  for (const { index, 0: literal } of code.matchAll(/(?<=["'`])[^"'`\n]+/g)) {
    if (secrets.has(literal)) spans.push([index, index + literal.length]);
  }
  return spans;
}

/** For a caller who has turned redaction off. */
export const noRedaction: Redactor = {
  url: (url) => url,
  text: (text) => text,
  source: (code) => code,
  headers: (headers) => headers,
  restoreUrl: (url) => url,
};
