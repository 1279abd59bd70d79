import type { EventId, EventTable, Untrusted } from '../model.js';
import { firstIndex } from '../search.js';
import { withoutFragment } from './core.js';
import { asList, asNumber, asText } from './fields.js';
import type { CallSite, NetworkRequest } from './model.js';

export type StackTrace = {
  functionName: string;
  url: string;
  lineNumber: number;
  columnNumber: number;
  scriptId: string | number;
}[];

export interface InitiatorData {
  initiator: { type: string; fetchType: string; url: string };
  stackTrace: StackTrace;
}

/** Reads the `stackTrace` of an event's `args`, whose lines and columns count from 1. */
export const callSites = (stack: Untrusted<StackTrace> | undefined): CallSite[] =>
  asList(stack).map((call) => ({
    name: asText(call.functionName),
    url: asText(call.url),
    line: (asNumber(call.lineNumber) ?? 0) - 1,
    column: (asNumber(call.columnNumber) ?? 0) - 1,
    scriptId: asNumber(call.scriptId) ?? (Number(asText(call.scriptId)) || 0),
  }));

/** Finds what made each request. Requests must be added in time order. */
export class Initiators {
  readonly #events: EventTable;
  readonly #stylesheetParses: readonly EventId[];
  readonly #byUrl = new Map<string, NetworkRequest>();

  constructor(events: EventTable) {
    this.#events = events;
    this.#stylesheetParses = events.named('ParseAuthorStyleSheet');
  }

  add(request: NetworkRequest): void {
    // Scripts are known by the URL that was asked for, documents and stylesheets by the one that answered.
    for (const { url } of [...request.redirects.slice(0, 1), request]) {
      this.#byUrl.set(withoutFragment(url), request);
      this.#byUrl.set(`${request.frameId} ${withoutFragment(url)}`, request);
    }
  }

  of(send: EventId, frameId: string, data: Untrusted<InitiatorData>): NetworkRequest['initiator'] {
    const stack = callSites(data.stackTrace);
    const stated = asText(data.initiator?.url) || stack.find((call) => call.url)?.url;
    const importer = stated ? undefined : this.#stylesheetBeingParsed(send);
    const url = stated ?? importer;
    const key = url && withoutFragment(url);
    return {
      type: asText(data.initiator?.type) || (stack.length > 0 ? 'script' : importer ? 'parser' : 'other'),
      fetchType: asText(data.initiator?.fetchType) || (importer ? 'css' : ''),
      url,
      request: key ? (this.#byUrl.get(`${frameId} ${key}`) ?? this.#byUrl.get(key)) : undefined,
      stack,
    };
  }

  /** Versions that name no initiator still request an `@import` while they parse the sheet that holds it. */
  #stylesheetBeingParsed(send: EventId): string | undefined {
    const events = this.#events;
    const parses = this.#stylesheetParses;
    const time = events.start[send];
    const parse = parses[firstIndex(parses.length, (index) => events.start[parses[index]] > time) - 1];
    if (parse === undefined || events.thread(parse) !== events.thread(send)) return undefined;
    if (events.start[parse] + events.duration[parse] < time) return undefined;
    return asText(events.args<{ data: { styleSheetUrl: string } }>(parse).data?.styleSheetUrl) || undefined;
  }
}
