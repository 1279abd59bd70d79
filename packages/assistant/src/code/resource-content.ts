import type { FileText } from '@tracebrief/analysis';
import { fitLargest } from '@tracebrief/serialize';
import { findByKey } from '@tracebrief/trace';
import { withoutFragment } from '@tracebrief/trace/internal';
import { type Span, standIn } from '../redaction/spans.js';
import { bareKey, bytes, LookupError, listSection, matchUrl, quoted, urlLabel } from '../text/index.js';
import type { Session } from '../types.js';
import { offsetOfLine } from './excerpt.js';
import { codeLine, howToGetSource, isMarkup, redactedText } from './redacted-text.js';

/** A page ends at a line's end if that loses no more than this share of it. */
const LINE_SLACK = 0.25;
const MAX_CANDIDATES = 10;
/** Hidden text this long is data, such as an inlined image, and would fill page after page. */
const LONG_MASK = /\*{500,}/g;
/** For a place in a minified line. Such code costs a token for two characters, and only what is near it helps. */
const AROUND_COLUMN = { before: 150, length: 600 };

/** The held texts that a URL, a file name or a request's key stands for. */
function findTexts(session: Session, wanted: string): FileText[] {
  const { trace, code } = session.analysis;
  const keyed = findByKey(trace, bareKey(wanted));
  const named = code
    .texts()
    .filter(({ url }) => url.endsWith(`/${wanted}`) && session.redactor.url(url) === url);
  const exact = code
    .texts()
    .filter(({ url }) => url === (keyed?.type === 'request' ? withoutFragment(keyed.request.url) : wanted));
  const matches =
    exact.length > 0 || keyed
      ? exact
      : named.length > 0
        ? named
        : matchUrl(session, code.texts(), wanted.split('#', 1)[0]);

  const byFile = new Map<string, FileText>();
  for (const held of matches) {
    const source = byFile.has(held.url) ? undefined : held.read();
    if (source) byFile.set(held.url, source);
    if (byFile.size > MAX_CANDIDATES) break;
  }
  if (byFile.size > 0) return [...byFile.values()];

  const [request] =
    keyed?.type === 'request' ? [keyed.request] : matchUrl(session, trace.page.requests, wanted);
  if (matches.length === 0 && request && !/html|css|script/.test(request.mimeType)) {
    throw new LookupError(
      `A trace holds the text of scripts, stylesheets and documents only. For this request, call getEventByKey with ${request.key}.`,
    );
  }
  const known = matches[0] ?? request;
  throw new LookupError(
    known
      ? `The trace holds no text for ${urlLabel(session, known.url)}. ${howToGetSource(session)}`
      : `No script, stylesheet, document or source file matches ${quoted(session, wanted)}. Use a URL or file name from an earlier reply.`,
  );
}

/** Each line starts with a bar, so that the text cannot pass for a part of the reply. */
function page(text: string, title: string, start: number, length: number): string {
  let end = Math.min(text.length, start + length);
  if (end < text.length) {
    const lineEnd = text.lastIndexOf('\n', end - 1) + 1;
    if (lineEnd > start && end - lineEnd < length * LINE_SLACK) end = lineEnd;
    else if (/[\uDC00-\uDFFF]/.test(text[end])) end++;
  }
  const shown = text.slice(start, end).replace(LONG_MASK, ({ length }) => `[${bytes(length)}]`);
  const lines = shown.replace(/\n$/, '').split(/\r?\n/);
  const more = end < text.length ? [`More at offset ${end}.`] : [];
  return [title, ...lines.map((line) => `|${codeLine(line)}`), ...more].join('\n');
}

/** Data becomes its size. Its line breaks stay, so that the lines after it keep their numbers. */
const sizeOrMask = (hidden: string, span: Span) =>
  (span[2] === 'data' ? `[${bytes(new TextEncoder().encode(hidden).length)}]` : standIn(hidden, span)) +
  hidden.replace(/[^\n]+/g, '');

/** The reply of getResourceContent. `offset` counts characters. */
export async function resourceContent(session: Session, url: string, offset = 0): Promise<string> {
  // Replies show places as `file:line`, and models pass them back as they are.
  const [, name, line, column] = /^(.*\.\w+):(\d+)(?::(\d+))?$/.exec(url.trim()) ?? [undefined, url.trim()];
  const sources = findTexts(session, /^\w+:\/\/[^/]*$/.test(name) ? url : name);
  if (sources.length > 1) {
    return session.reply(
      listSection(session, {
        title: 'Several files match. Ask for one:',
        items: sources,
        row: ({ file }) => `- ${urlLabel(session, file)}`,
      }),
    );
  }

  const [source] = sources;
  const text = isMarkup(session, source)
    ? (await import('./document.js')).redactedDocument(session, source.text, sizeOrMask)
    : redactedText(session, source);
  const label = urlLabel(session, source.file);
  const isInLongLine = !offset && Number(column) > AROUND_COLUMN.before;
  const inLine = isInLongLine ? Number(column) - 1 - AROUND_COLUMN.before : 0;
  const start = offset || (line ? (offsetOfLine(text, Number(line)) ?? text.length + 1) + inLine : 0);
  if (start > 0 && start >= text.length) {
    throw new LookupError(`${label} ends at offset ${text.length}. Give a smaller offset.`);
  }
  const from = start > 0 ? `, from offset ${start} in line ${text.slice(0, start).split('\n').length}` : '';
  const title = `Text of ${label}, ${text.length} characters${from}:`;
  const { countTokens } = session;
  // At least one character a page, so that paging always ends.
  return session.reply((maxTokens) =>
    fitLargest(
      Math.min(text.length - start, isInLongLine ? AROUND_COLUMN.length : Infinity),
      (length) => page(text, title, start, Math.max(1, length)),
      {
        maxTokens,
        countTokens,
      },
    ),
  );
}
