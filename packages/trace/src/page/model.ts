import type { Diagnostic, EventId, Thread } from '../model.js';
import type { Micros, TimeRange } from '../units.js';

/** What happened in the browser tab. Each list is in time order and built on first use. */
export interface Page {
  /** The main frame's URL, where the file says. */
  readonly url: string | undefined;
  /** Every frame that the file names, those of other tabs too. */
  readonly frames: ReadonlyMap<string, PageFrame>;
  /** At least one for a page. A span with no navigation is an entry too. */
  readonly navigations: readonly Navigation[];
  readonly requests: readonly NetworkRequest[];
  readonly interactions: readonly Interaction[];
  readonly layoutShifts: readonly LayoutShift[];
  readonly userTimings: readonly UserTiming[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface PageFrame {
  /** Of its first document that is not blank. */
  readonly url: string;
  readonly parent: string | undefined;
}

/** From one navigation of the main frame up to the next, or to the end of the recording. */
export interface Navigation extends TimeRange {
  readonly index: number;
  /** `none`: the page was already loaded, before the recording began or in the back/forward cache. */
  readonly kind: 'hard' | 'soft' | 'none';
  /**
   * Where the browser had the page ready. A prerendered one starts when it is shown, so its document and
   * other requests can lie before `start`.
   */
  readonly readyFrom: 'prerender' | 'back-forward-cache' | undefined;
  readonly url: string;
  readonly frameId: string | undefined;
  readonly mainThread: Thread | undefined;
  readonly document: NetworkRequest | undefined;
  /** The tab's requests that were under way at some point of this span. */
  readonly requests: readonly NetworkRequest[];
  /** Times from `start`. */
  readonly firstPaint: Micros | undefined;
  readonly fcp: Micros | undefined;
  readonly lcp: LargestPaint | undefined;
  /** The longest interaction. One that starts a soft navigation counts on both sides of it. */
  readonly inp: Interaction | undefined;
  readonly cls: number;
  /** Worst first. */
  readonly shiftClusters: readonly ShiftCluster[];
}

/** An element that was the largest on the page when it was painted. */
export interface PaintCandidate {
  readonly event: EventId;
  /** From the navigation's start. */
  readonly value: Micros;
  readonly type: 'image' | 'text';
  readonly nodeId: number | undefined;
  readonly nodeName: string | undefined;
  /** Its visible area in square pixels. */
  readonly size: number | undefined;
}

export interface LargestPaint extends PaintCandidate {
  /** The navigation's previous candidates, first to last. */
  readonly earlier: readonly PaintCandidate[];
  /** The element has `loading="lazy"`. */
  readonly lazy: boolean;
  readonly request: NetworkRequest | undefined;
  /** Never negative, and they add up to `value`. A paint with no request has no load delay or load duration, and a soft navigation has no subparts. */
  readonly subparts:
    | { ttfb: Micros; loadDelay?: Micros; loadDuration?: Micros; renderDelay: Micros }
    | undefined;
}

/** A position in a call stack that an event recorded. Lines and columns count from 0. */
export interface CallSite {
  readonly name: string;
  readonly url: string;
  readonly line: number;
  readonly column: number;
  readonly scriptId: number;
}

/** From the first hop's start to the last byte. */
export interface NetworkRequest extends TimeRange {
  /** `r` and the position in `page.requests`. */
  readonly key: string;
  /** Chrome's id. A document's is also its navigation's. */
  readonly id: string;
  /** Its first `ResourceSendRequest`. */
  readonly event: EventId;
  readonly url: string;
  readonly method: string;
  readonly frameId: string;
  /** Chrome's name: Document, Script, Stylesheet, Image, Font, Fetch, XHR, ... */
  readonly resourceType: string;
  /** False in versions that record no type and no initiator but a stack: both are then inferred where they can be. */
  readonly detailed: boolean;
  readonly mimeType: string;
  readonly status: number | undefined;
  readonly protocol: string;
  readonly failed: boolean;
  readonly finished: boolean;
  /** From the memory, disk or prefetch cache. */
  readonly fromCache: boolean;
  readonly fromServiceWorker: boolean;
  readonly initialPriority: string;
  readonly priority: string;
  readonly fetchPriorityHint: string;
  readonly isLinkPreload: boolean;
  /** It holds up the first paint. */
  readonly renderBlocking: boolean;
  /** Chrome's own word: blocking, in_body_parser_blocking, non_blocking, ... Empty where it is not recorded. */
  readonly blockingStatus: string;
  readonly transferBytes: number;
  readonly decodedBytes: number;
  /** Names in lower case. Undefined where the recording has none. */
  readonly responseHeaders: ReadonlyMap<string, string> | undefined;
  /** When the response arrived, in milliseconds since 1970. */
  readonly responseDate: number | undefined;
  /** The URLs that answered with a redirect, in order. */
  readonly redirects: readonly (TimeRange & { readonly url: string })[];
  /** When the network was done with it. `end` is when the page's thread took it. */
  readonly lastByte: Micros;
  /** The last hop, as the network stack timed it. Undefined if it never reached the network. */
  readonly network: NetworkTiming | undefined;
  /** Consecutive: they add up to `end - start`. */
  readonly phases: {
    readonly redirects: Micros;
    readonly queueing: Micros;
    /** DNS, TCP and TLS. */
    readonly connecting: Micros;
    /** From sending the request to the end of the final headers. */
    readonly waiting: Micros;
    readonly download: Micros;
    /** From the last byte until the page's thread took the response. */
    readonly mainThread: Micros;
  };
  readonly initiator: {
    /** parser, script, preload, ... */
    readonly type: string;
    /** What asked for it: link, script, img, css, fetch, ... */
    readonly fetchType: string;
    /** The document, stylesheet or script. */
    readonly url: string | undefined;
    /** Always an earlier one, so a chain of initiators ends. */
    readonly request: NetworkRequest | undefined;
    /** Innermost call first. */
    readonly stack: readonly CallSite[];
  };
}

export interface NetworkTiming {
  /** Points in time. */
  readonly sent: Micros;
  /** Where TTFB ends. Early hints count, and emulated latency comes after it. */
  readonly firstByte: Micros;
  /** When a document's interim response (103) came, if the final one came well after it. Inferred from that gap. */
  readonly earlyHints: Micros | undefined;
  /** Of the final response. The body comes after this. */
  readonly headersEnd: Micros;
  /** Where a service worker took part: when it was asked to start, was running, got the request and answered. */
  readonly workerStart?: Micros;
  readonly workerReady?: Micros;
  readonly workerFetchStart?: Micros;
  readonly workerRespondWithSettled?: Micros;
  /** From the end of the request to the final response. Undefined where they were not timed, as in PageSpeed Insights. */
  readonly serverResponse: Micros | undefined;
  /** 0 on a connection that was already open. `connect` includes `tls`. */
  readonly dns: Micros;
  readonly connect: Micros;
  readonly tls: Micros;
}

/** The input events that one frame answered, from the first input to that frame. */
export interface Interaction extends TimeRange {
  /** `i` and the position in `page.interactions`. */
  readonly key: string;
  readonly event: EventId;
  readonly thread: Thread;
  /** The DOM event whose handlers ran longest: click, keydown, ... */
  readonly type: string;
  readonly processingStart: Micros;
  readonly processingEnd: Micros;
}

/** A shift that counts towards CLS: one that follows the user's input is left out. */
export interface LayoutShift {
  /** `s` and the position in `page.layoutShifts`. */
  readonly key: string;
  readonly event: EventId;
  readonly thread: Thread;
  readonly frameId: string;
  readonly time: Micros;
  /** Weighted by its frame's share of the viewport. */
  readonly score: number;
  /** Rectangles are x, y, width, height. */
  readonly nodes: readonly {
    id: number;
    name: string | undefined;
    from: readonly number[];
    to: readonly number[];
  }[];
}

/** From its first shift to its last. */
export interface ShiftCluster extends TimeRange {
  readonly score: number;
  readonly shifts: readonly LayoutShift[];
}

/** A mark, a measure, a console timer or an entry of a custom track. */
export interface UserTiming extends TimeRange {
  /** `u` and the position in `page.userTimings`. */
  readonly key: string;
  readonly event: EventId;
  readonly kind: 'mark' | 'measure' | 'timer' | 'timeStamp';
  readonly name: string;
  readonly track: string | undefined;
  readonly trackGroup: string | undefined;
  /** The entry's `detail` as JSON text. */
  readonly detail: string | undefined;
}
