import type { FileText } from '@tracebrief/analysis';
import { cached } from '@tracebrief/analysis/internal';
import { escapeLine } from '@tracebrief/serialize';
import type { Redactor } from '../redaction/index.js';
import { hide, stars } from '../redaction/spans.js';
import type { Session } from '../types.js';

/** An inline source map holds the original sources, encoded so that no secret in them could be seen. */
const INLINE_MAP = /(?<=[#@] sourceMappingURL=data:)[^\s'"`]+/g;

/** One at the end of the file is cut. Any other is masked, so that the offsets after it hold. */
export const withoutInlineMaps = (text: string) =>
  text.replace(INLINE_MAP, (map, at: number) =>
    text.length - at - map.length < 8 ? '…' : '*'.repeat(map.length),
  );

/** Whether a document's text is markup, and not a script of it, which a trace may hold alone. */
export const isMarkup = ({ redactor }: Session, { file, text }: FileText): boolean =>
  redactor.isDocument(file) && /^\s*<|<(?:!doctype|html|body)\b/i.test(text);

/** Scripts and event handlers. To miss one only blanks it, so this needs no HTML parser. */
const CODE_IN_MARKUP =
  /<script\b(?![^>]{0,200}type=["']?[\w/+-]*(?:json|template|html))[^>]{0,2000}>([\s\S]*?)(?=<\/script|$)|\son[a-z]{3,20}="([^"]*)/gi;

function codeOfMarkup(html: string, redact: (code: string) => string): string {
  let code = '';
  const blankUpTo = (end: number) =>
    html.slice(code.length, end).replace(/[^\r\n]+/g, ({ length }) => ' '.repeat(length));
  for (const { index, 0: match, 1: script, 2: handler } of html.matchAll(CODE_IN_MARKUP)) {
    const own = script ?? handler;
    code += blankUpTo(index + match.length - own.length) + redact(own);
  }
  return code + blankUpTo(html.length);
}

/** As `redactedText`, without keeping the result. */
export function redactedCode(session: Session, source: FileText): string {
  const { analysis, redactor } = session;
  const text = withoutInlineMaps(source.text);
  if (redactor.isDocument(source.file)) {
    const script = (code: string) => hide(code, redactor.find.script(code), stars);
    return isMarkup(session, source) ? codeOfMarkup(text, script) : script(text);
  }
  const originals = analysis.code
    .texts()
    .filter(({ url }) => url === source.file)
    .flatMap((held) => held.originals());
  return redactor.source(
    text,
    originals.map((original) => original.text),
  );
}

const redactedFiles = () => new Map<Redactor, Map<FileText, string>>();

/**
 * A whole file's code, redacted before any of it is cut out, so that no cut can split a secret. Of a document,
 * all but its scripts is blank. Offsets hold.
 */
export function redactedText(session: Session, source: FileText): string {
  const texts = cached(session.analysis.memo(redactedFiles), session.redactor, () => new Map());
  return cached(texts, source, () => redactedCode(session, source));
}

/** Redaction reads this far to each side, to see a secret's name and its end without reading a whole bundle. */
const CONTEXT = 5000;

/** A part of a file's code, redacted at a cost that does not grow with the file. */
export function redactedPart(session: Session, source: FileText, start: number, end: number): string {
  // What is data in a document shows only from the start of its script.
  if (session.redactor.isDocument(source.file)) return redactedText(session, source).slice(start, end);
  const from = Math.max(0, start - CONTEXT);
  const around = withoutInlineMaps(source.text.slice(from, end + CONTEXT));
  return session.redactor.source(around).slice(start - from, end - from);
}

/** For a quote, in which columns need not hold. */
export const withShortMasks = (code: string): string => code.replace(/\*{4,}/g, '***');

/** One line of code as it is written, backslashes included, but for what could end the line or hide in it. */
export const codeLine = (line: string): string => line.trimEnd().replace(/[^\\\t]+/g, escapeLine);

/** What to do when a trace holds no text for a file. */
export const howToGetSource = ({ analysis }: Session): string =>
  analysis.trace.kind === 'page'
    ? 'To include source, use tracebrief record, or save from DevTools with resource content and source maps; or pass --source-maps DIR or --root DIR.'
    : 'A profile holds no source: pass --root DIR, the folder that has the files.';
