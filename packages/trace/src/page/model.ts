import type { Diagnostic, EventId, Thread } from '../model.js';
import type { Micros, TimeRange } from '../units.js';

/** What happened in the browser tab. Each list is in time order and built on first use. */
export interface Page {
  /** The main frame's URL, where the file says. */
  readonly url: string | undefined;
  /** At least one for a page. A span with no navigation is an entry too. */
  readonly navigations: readonly Navigation[];
  readonly requests: readonly NetworkRequest[];
  readonly interactions: readonly Interaction[];
  readonly layoutShifts: readonly LayoutShift[];
  readonly userTimings: readonly UserTiming[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface Navigation extends TimeRange {
  readonly index: number;
  /** `none`: the part of a recording before its first navigation, or all of it. */
  readonly kind: 'hard' | 'soft' | 'none';
  readonly url: string;
  readonly frameId: string | undefined;
  readonly mainThread: Thread | undefined;
  readonly document: NetworkRequest | undefined;
  /** Times from `start`. */
  readonly firstPaint: Micros | undefined;
  readonly fcp: Micros | undefined;
  readonly lcp: LargestPaint | undefined;
  /** The interaction that sets INP. */
  readonly inp: Interaction | undefined;
  readonly cls: number;
  /** Worst first. */
  readonly shiftClusters: readonly ShiftCluster[];
}

export interface LargestPaint {
  readonly event: EventId;
  /** From the navigation's start. */
  readonly value: Micros;
  readonly type: 'image' | 'text';
  readonly nodeName: string | undefined;
  readonly request: NetworkRequest | undefined;
  /** A text paint has no load delay or load duration. */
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
  /** Its `ResourceSendRequest`. */
  readonly event: EventId;
  readonly url: string;
  readonly method: string;
  readonly frameId: string;
  /** Chrome's name: Document, Script, Stylesheet, Image, Font, Fetch, XHR, ... */
  readonly resourceType: string;
  readonly mimeType: string;
  readonly status: number | undefined;
  readonly protocol: string;
  readonly failed: boolean;
  readonly finished: boolean;
  readonly fromCache: boolean;
  readonly initialPriority: string;
  readonly priority: string;
  readonly fetchPriorityHint: string;
  readonly isLinkPreload: boolean;
  readonly renderBlocking: boolean;
  readonly transferBytes: number;
  readonly decodedBytes: number;
  /** Names in lower case. Undefined where the recording has none. */
  readonly responseHeaders: ReadonlyMap<string, string> | undefined;
  readonly redirects: readonly (TimeRange & { readonly url: string })[];
  /** Consecutive: they add up to `end - start`. */
  readonly phases: {
    readonly redirects: Micros;
    readonly queueing: Micros;
    /** DNS, TCP and TLS. */
    readonly connecting: Micros;
    /** From sending the request to the first byte. */
    readonly waiting: Micros;
    readonly download: Micros;
    /** From the last byte until the page's thread took the response. */
    readonly mainThread: Micros;
  };
  readonly initiator: {
    /** parser, script, preload, ... */
    readonly type: string;
    readonly url: string | undefined;
    readonly request: NetworkRequest | undefined;
    /** Innermost call first. */
    readonly stack: readonly CallSite[];
  };
}

export interface Interaction extends TimeRange {
  /** `i` and the position in `page.interactions`. */
  readonly key: string;
  readonly event: EventId;
  readonly thread: Thread;
  /** The DOM event: click, keydown, ... */
  readonly type: string;
  readonly processingStart: Micros;
  readonly processingEnd: Micros;
}

export interface LayoutShift {
  /** `s` and the position in `page.layoutShifts`. */
  readonly key: string;
  readonly event: EventId;
  readonly thread: Thread;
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

export interface ShiftCluster extends TimeRange {
  readonly score: number;
  readonly shifts: readonly LayoutShift[];
}

/** A mark, a measure, a console timer or an entry of a custom track. */
export interface UserTiming extends TimeRange {
  /** `u` and the position in `page.userTimings`. */
  readonly key: string;
  readonly event: EventId;
  readonly name: string;
  readonly track: string | undefined;
  /** The entry's `detail` as JSON text. */
  readonly detail: string | undefined;
}
