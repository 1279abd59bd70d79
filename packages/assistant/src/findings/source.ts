import type { CodeLocation, Finding } from '@tracebrief/analysis';
import { isMinifiedPlace, isWork } from '@tracebrief/analysis/internal';
import type { NetworkRequest } from '@tracebrief/trace';
import type { Excerpt } from '../code/excerpt.js';
import { type Place, passagesFor } from '../code/passages.js';
import { quotationOf, quotedRows } from '../code/quotation.js';
import { quoteCode } from '../code/quote.js';
import { tagOf } from '../code/tag.js';
import { plain, position, urlLabel } from '../text/index.js';
import type { Session } from '../types.js';
import { importerOf } from './load/awaited.js';
import { placesOf, requestOf } from './places.js';

/** Room for a function, its caller and what they set up. A model that needs more can ask for it. */
const MOST_TOKENS = 300;
/** Of minified code, which has no lines to go by. */
const MINIFIED_LENGTH = 200;
const CACHE_HEADER = /cache|^(?:age|server-timing)$/;

/** The source behind a finding, in as much room as it is given. `hasLine`: it holds the line to look at. */
type Source = (maxTokens: number) => { readonly text: string; readonly hasLine: boolean };

function minifiedLine(session: Session, place: CodeLocation): string | undefined {
  const { code } = session.analysis;
  // In a script with a map, what has no mapping is the bundler's.
  const source = code.bundle(place.url) ? undefined : code.source(place);
  const quote = source && quoteCode(session, source, place, MINIFIED_LENGTH);
  return quote && `Code at ${position(session, place)}:\n${place.line}:${place.column}|${quote}`;
}

/** Whether a slow response could have come from a cache, and where its server says that the time went. */
function cacheLine(session: Session, { key, url, responseHeaders }: NetworkRequest): string | undefined {
  if (!responseHeaders?.size || session.analysis.code.ownership.isThirdParty(url)) return undefined;
  const headers = session.redactor.headers(responseHeaders);
  const shown = [...headers]
    .filter(([name]) => CACHE_HEADER.test(name))
    .map(([name, value]) => `${name}: ${plain(session, value)}`);
  return `Headers of [${key}]: ${[...shown, ...(headers.has('server-timing') ? [] : ['no server-timing recorded'])].join(' | ')}`;
}

/** So that a model does not ask for what is not there. */
function absenceLine(session: Session, place: CodeLocation): string | undefined {
  const { code, trace } = session.analysis;
  if (code.source(place)) return undefined;
  const how = trace.kind === 'page' ? '--source-maps DIR or --root DIR' : '--root DIR';
  return `No tool can show ${urlLabel(session, place.file)}: its source is not held (the user can pass ${how}).`;
}

/** What a fix of a finding would change: the tag that asks for its file, and the lines of the user's code. */
export function sourceOf(session: Session, finding: Finding): Source {
  const { cause } = finding;
  const places = placesOf(session, finding);
  const [first] = places;
  const request = requestOf(finding);
  const tag = request && finding.navigation && tagOf(session, finding.navigation, request);
  const importer = request && !tag && importerOf(request);
  const readable: Place[] = places.filter((place) => !isMinifiedPlace(place));
  if (importer && session.analysis.code.ownership.ofScript(importer.url) === 'own')
    readable.unshift({ url: importer.url, file: importer.url, line: 0, functionLine: 0 });

  // Minified code is worth its tokens only where it sends a request: a URL and an `await` can still be read.
  const minified = request && first && isMinifiedPlace(first) ? minifiedLine(session, first) : undefined;
  const fixed = [
    cause.kind === 'server' && cacheLine(session, cause.request),
    tag && `HTML ${tag}`,
    minified,
    first && absenceLine(session, first),
  ].filter(Boolean);
  const passages = passagesFor(session, readable);
  const costly = isWork(cause) && cause.isAtLine ? cause.location : undefined;
  const rowOf = ({ file, from }: Excerpt) => (file === costly?.file ? costly.line - from : -1);
  const title = (excerpt: Excerpt) =>
    `Code in ${urlLabel(session, excerpt.file)}${excerpt.lines[rowOf(excerpt)] ? ` (see line ${costly?.line})` : ''}:`;

  return (maxTokens) => {
    const room = Math.min(maxTokens, MOST_TOKENS) - session.countTokens(fixed.join('\n'));
    if (room < 0) return { text: '', hasLine: false };
    const quoted = [...quotationOf(session, passages, room, title)];
    const rows = quoted.flatMap(([excerpt, taken]) => [title(excerpt), ...quotedRows(excerpt, taken)]);
    return {
      text: [...fixed, ...rows].join('\n'),
      hasLine: quoted.some(([excerpt, taken]) => taken.has(rowOf(excerpt))),
    };
  };
}
