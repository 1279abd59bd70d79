import type { AsyncSpan, EventId, EventTable } from '../model.js';
import { type Micros, micros } from '../units.js';
import { compareText, type TraceCore } from './core.js';
import { asNumber, asText } from './fields.js';
import type { UserTiming } from './model.js';

type Entry = Omit<UserTiming, 'key'>;

const KIND_BY_CATEGORY = [
  ['blink.user_timing', 'measure'],
  ['blink.console', 'timer'],
] as const;

/** Resource timing that old versions mix in with marks. The browser's other marks name a frame. */
const BROWSER_MARK =
  /^(?:(?:worker|redirect|fetch|domainLookup|connect|secureConnection|request|response)(?:Start|End))$/;

/** `performance.mark` refuses these names. Each parsed document adds a dozen, so they go before `args` are read. */
const DOCUMENT_MARK =
  /^(?:navigationStart|dom(?:Loading|Interactive|Complete)|(?:unload|load|domContentLoaded)Event(?:Start|End))$/;

/** React starts a component's name with a zero-width space, to keep it apart from the page's own measures. */
const visibleName = (name: string) => name.replace(/^\u200b/, '');

export function readUserTimings(
  { events, origin }: TraceCore,
  otherSpans: readonly AsyncSpan[],
): UserTiming[] {
  return [...marksAndMeasures(events), ...timeStamps(events, origin), ...spansAsTracks(events, otherSpans)]
    .sort(
      (a, b) =>
        a.start - b.start ||
        b.end - a.end ||
        compareText(a.name, b.name) ||
        compareText(a.kind, b.kind) ||
        compareText(a.track ?? '', b.track ?? ''),
    )
    .map((entry, index) => ({ key: `u${index}`, ...entry }));
}

function* marksAndMeasures(events: EventTable): Generator<Entry> {
  for (const [category, spanKind] of KIND_BY_CATEGORY) {
    const entries = events
      .inCategory(category)
      .filter((event) => events.phase(event) !== 'R' || !DOCUMENT_MARK.test(events.name(event)));
    for (const { event, endEvent, start, end } of events.asyncSpans(entries)) {
      const name = events.name(event);
      const args = events.args<{ frame: string; detail: string; data: { detail: string } }>(event);
      const isMark = endEvent === undefined;
      if (isMark && (spanKind === 'timer' || args.frame || BROWSER_MARK.test(name))) continue;
      const detail = asText(args.detail ?? args.data?.detail) || undefined;
      const kind = isMark ? 'mark' : spanKind;
      yield { event, kind, name: visibleName(name), start, end, detail, ...trackOf(detail) };
    }
  }
}

/** A producer's own async spans, with a track for each category. */
const spansAsTracks = (events: EventTable, spans: readonly AsyncSpan[]): Entry[] =>
  spans.map(({ event, start, end }) => ({
    event,
    kind: 'measure',
    name: events.name(event),
    start,
    end,
    track: events.category(event) || undefined,
    trackGroup: undefined,
    detail: undefined,
  }));

/** A mark or measure joins a custom track through `detail.devtools`. */
function trackOf(detail: string | undefined): Pick<Entry, 'track' | 'trackGroup'> {
  let devtools: { track?: unknown; trackGroup?: unknown } | undefined;
  try {
    if (detail?.includes('"devtools"')) devtools = JSON.parse(detail).devtools;
  } catch {
    // Not JSON, so it names no track.
  }
  return {
    track: asText(devtools?.track) || undefined,
    trackGroup: asText(devtools?.trackGroup) || undefined,
  };
}

interface TimeStampData {
  name: string;
  message: string;
  /** A timestamp, or the name of an earlier `console.timeStamp`. */
  start: number | string;
  end: number | string;
  track: string;
  trackGroup: string;
  devtools: string;
}

function* timeStamps(events: EventTable, origin: number): Generator<Entry> {
  const byName = new Map<string, EventId>();
  const resolve = (point: unknown): Micros | undefined => {
    const timestamp = asNumber(point);
    if (timestamp !== undefined) return micros(timestamp - origin);
    const named = typeof point === 'string' ? byName.get(point) : undefined;
    return named === undefined ? undefined : events.start[named];
  };
  for (const event of events.named('TimeStamp')) {
    const { data } = events.args<{ data: TimeStampData }>(event);
    if (!data) continue;
    const name = asText(data.name ?? data.message);
    const start = resolve(data.start) ?? events.start[event];
    const end = micros(Math.max(start, resolve(data.end) ?? events.start[event]));
    byName.set(name, event);
    yield {
      event,
      kind: 'timeStamp',
      name: visibleName(name),
      start,
      end,
      track: asText(data.track) || undefined,
      trackGroup: asText(data.trackGroup) || undefined,
      detail: asText(data.devtools) || undefined,
    };
  }
}
