// Source text in an export, redacted as in a reply but with every line and column in its place.
import type { EventId } from '@tracebrief/trace';
import { asList, asText, withoutFragment } from '@tracebrief/trace/internal';
import { redactedDocument } from '../code/document.js';
import { isMarkup, redactedCode } from '../code/redacted-text.js';
import { stars } from '../redaction/spans.js';
import type { Session } from '../types.js';
import type { FieldFilter, Fields } from './fields.js';

function redactedFile(session: Session, url: string, text: string): string {
  const source = { file: withoutFragment(url), text };
  return isMarkup(session, source) ? redactedDocument(session, text, stars) : redactedCode(session, source);
}

/** The `args` of an event that names a script or holds its text. */
export function scriptArgs(session: Session, filter: FieldFilter, event: EventId): Fields {
  const { events, sources } = session.analysis.trace;
  const { data = {} } = events.args<{ data: Fields }>(event);
  const kept = { ...filter.keep(data), isolate: filter.id(String(data.isolate)) };
  if (data.sourceText === undefined) return { data: kept };
  // A large script comes in parts. It is redacted whole, so that no secret is split, and goes in the first.
  const { pid } = events.thread(event);
  const script = sources.scripts.find((each) => each.pid === pid && each.scriptId === Number(data.scriptId));
  const sourceText = script && !data.splitIndex ? redactedFile(session, script.url, script.text() ?? '') : '';
  return { data: { ...kept, sourceText } };
}

function redactedMap(session: Session, map: Fields): Fields {
  const { redactor } = session;
  const each = (list: unknown, redact: (text: string) => string) =>
    Array.isArray(list) ? list.map((item) => (typeof item === 'string' ? redact(item) : null)) : undefined;
  const numbers = (list: unknown) => (Array.isArray(list) ? list.map(Number) : undefined);
  return {
    version: 3,
    sourceRoot: redactor.url(asText(map.sourceRoot)) || undefined,
    sources: each(map.sources, redactor.url),
    sourcesContent: each(map.sourcesContent, redactor.source),
    names: each(map.names, redactor.text),
    mappings: /[^\w+/,;]/.test(asText(map.mappings)) ? undefined : map.mappings && asText(map.mappings),
    ignoreList: numbers(map.ignoreList ?? map.x_google_ignoreList),
    sections:
      map.sections &&
      asList(map.sections as { offset?: Fields; map?: Fields }[]).map(({ offset, map: part }) => ({
        offset: { line: Number(offset?.line), column: Number(offset?.column) },
        map: redactedMap(session, part ?? {}),
      })),
  };
}

/** The fields of `metadata` that hold documents, stylesheets and source maps. */
export function sourceMetadata(session: Session, filter: FieldFilter): Fields {
  const listed = (name: string) => asList(session.analysis.trace.metadata.field<Fields[]>(name));
  return {
    resources: listed('resources')
      .filter(({ mimeType }) => /^$|html|css|script|json/.test(asText(mimeType)))
      .map(({ url, frame, mimeType, content }) => ({
        ...filter.keep({ url, frame, mimeType }),
        content: redactedFile(session, asText(url), asText(content)),
      })),
    sourceMaps: listed('sourceMaps').map(({ url, sourceMapUrl, sourceMap }) => ({
      ...filter.keep({ url, sourceMapUrl }),
      sourceMap: redactedMap(session, (sourceMap ?? {}) as Fields),
    })),
  };
}
