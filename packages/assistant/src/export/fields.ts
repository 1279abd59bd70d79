// Which fields of an event leave in an export. Numbers and flags are measurements; text has to be listed here.
import { cached } from '@tracebrief/analysis/internal';
import type { CallSite, Frame } from '@tracebrief/trace';
import { asList, asNumber, asText, callSites } from '@tracebrief/trace/internal';
import type { Session } from '../types.js';

const URLS =
  'url URL imageUrl documentLoaderURL styleSheetUrl scriptName sourceUrl sourceMapUrl origin fileName containingFileName configFilePath path file';
/** Chrome's own ids, which join events. They look random and open nothing. */
const IDS =
  'frame frameId frameID page parent navigationId requestId loaderId workerId sessionId processPseudoId scriptId id traceId child_frame_token frame_token';
const TEXTS = [
  // Requests
  'priority fetchPriorityHint fetchType requestMethod resourceType renderBlocking mimeType protocol serviceWorkerResponseSource',
  // Elements, styles and paints
  'nodeName debug_name loadingAttr loadingAttribute srcsetAttribute imageType display displayName unsupportedProperties selector',
  'changedAttribute changedClass changedPseudo content disposition',
  // Timings and their tracks
  'name message start end track trackGroup color',
  // Kinds, states and reasons
  'type interactionType state reason cacheKind frameType contextType',
  // Metadata
  'source dataOrigin startTime networkThrottling emulatedDeviceTitle cutShort formFactor p75',
].join(' ');
/** Large, and of use only to views that need what an export leaves out. */
const UNNEEDED = 'sampleTraceId quads clip tileData';

const CHROME_ID = /^(?:[\dA-F]{32}|[\da-f]{16}|(?:0x[\da-f]{1,16})|[\d.]{1,24})$/;
const FIELD_NAME = /^[A-Za-z][\w ()-]{0,50}$/;
const MAX_DEPTH = 12;

type Rule = (value: unknown, depth: number) => unknown;
export type Fields = Record<string, unknown>;

/** The name under which a function is known to its author. V8's own stands where nothing better is known. */
export function originalName({ analysis, redactor }: Session, place: Frame | CallSite): string {
  if (!place.url) return redactor.text(place.name);
  const { name } = analysis.code.locate(place);
  return /^\((?:anonymous|top level)\)$/.test(name) ? '' : redactor.text(name);
}

export interface FieldFilter {
  /** What may leave of an object, at any depth. */
  keep(fields: object): Fields;
  /** As `keep`, for the `args` of an event with this name. */
  keepArgs(name: string, args: { data?: Fields }): Fields;
  id(value: string): string;
  text(value: string): string;
}

export function createFieldFilter(session: Session): FieldFilter {
  const { redactor, analysis } = session;
  const texts = new Map<string, string>();
  const text = (value: string) => cached(texts, value, () => redactor.text(value));
  const id = (value: string) => (CHROME_ID.test(value) ? value : text(value));

  const names = new Map<string, string>();
  const nameAt = (kind: 'call' | 'function', site: CallSite) =>
    cached(names, `${kind} ${site.line} ${site.column} ${site.scriptId} ${site.name} ${site.url}`, () =>
      originalName(session, kind === 'call' ? site : { ...site, kind, detail: '' }),
    );

  /** A rule for a field whose text goes through `redact`, or with none is left out. */
  function ruleOf(redact?: (value: string) => string): Rule {
    const rule: Rule = (value, depth) => {
      if (typeof value === 'string') return redact?.(value);
      if (typeof value !== 'object' || value === null) return value;
      if (depth > MAX_DEPTH) return undefined;
      if (!Array.isArray(value)) return keep(value, depth + 1);
      return value.map((item) => rule(item, depth + 1)).filter((item) => item !== undefined);
    };
    return rule;
  }

  const headers: Rule = (value) => {
    const all = new Map<string, string>();
    for (const header of asList(value as Fields[])) {
      const name = asText(header.name).toLowerCase();
      all.set(name, all.has(name) ? `${all.get(name)}, ${asText(header.value)}` : asText(header.value));
    }
    return Array.from(redactor.headers(all), ([name, kept]) => ({ name, value: kept }));
  };
  const stackTrace: Rule = (value) =>
    callSites(value as []).map((site) => ({
      functionName: nameAt('call', site),
      url: redactor.url(site.url),
      scriptId: String(site.scriptId),
      lineNumber: site.line + 1,
      columnNumber: site.column + 1,
    }));
  // A page's `detail` is its own JSON. A compiler's says what it worked on.
  const detail = ruleOf(analysis.trace.kind === 'page' ? redactor.detail : text);
  const drop: Rule = () => undefined;
  const unlisted = ruleOf();

  const listed = (keys: string, rule: Rule) => keys.split(' ').map((key): [string, Rule] => [key, rule]);
  const rules = new Map([
    ...listed(URLS, ruleOf(redactor.url)),
    ...listed(IDS, ruleOf(id)),
    ...listed(TEXTS, ruleOf(text)),
    ...listed('detail devtools', detail),
    ...listed('headers', headers),
    ...listed('stackTrace', stackTrace),
    ...listed(UNNEEDED, drop),
  ]);

  function keep(fields: object, depth = 0): Fields {
    const kept: Fields = {};
    for (const key in fields) {
      const rule =
        rules.get(key) ??
        cached(rules, key, () => (FIELD_NAME.test(key) && text(key) === key ? unlisted : drop));
      const value = rule((fields as Fields)[key], depth);
      if (value !== undefined) kept[key] = value;
    }
    return kept;
  }

  function keepArgs(name: string, args: { data?: Fields }): Fields {
    const kept: { data?: Fields } = keep(args);
    const { data } = args;
    if (!data || typeof kept.data !== 'object') return kept;
    if (name === 'FunctionCall') {
      const [site] = callSites([
        {
          ...data,
          url: asText(data.url ?? data.scriptName),
          lineNumber: asNumber(data.lineNumber ?? data.scriptLine),
        },
      ]);
      kept.data.functionName = nameAt('function', site);
    } else if (/^(?:CommitLoad|FrameCommittedInBrowser|TracingStartedIn|FrameAttached)/.test(name)) {
      // Pages keep data in `window.name`.
      for (const frame of [kept.data, ...asList(kept.data.frames as Fields[])])
        if ('name' in frame) frame.name = '';
    }
    return kept;
  }

  return { keep, keepArgs, id, text };
}
