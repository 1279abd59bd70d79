import type {
  Interaction,
  LayoutShift,
  Micros,
  Navigation,
  NetworkRequest,
  SliceRef,
  TimeRange,
} from '@tracebrief/trace';
import type { CodeLocation } from '../code/model.js';

/** One cause, with all the harm that it does. */
export interface Finding extends Omit<Suspect, 'effect'> {
  /** `problem`: it is a main reason why a vital is not good, or it costs a user as much. */
  readonly severity: 'problem' | 'note';
  /** Worst first. `chain` and `window` are those of the first. */
  readonly effects: readonly Effect[];
  /** Of the events in its chain, the cause's first, and then in its effects. */
  readonly keys: readonly string[];
}

/** What the check of one symptom found. Suspects with the same cause become one finding. */
export interface Suspect {
  readonly cause: Cause;
  readonly effect: Effect;
  /** From the symptom to the cause. */
  readonly chain: readonly Link[];
  readonly window: TimeRange;
}

export type Cause =
  | { readonly type: 'work'; readonly hotspot: Hotspot }
  /** One phase of a request. `rivals` held the connections or shared the bandwidth, and `rivalsBy` sent most of them. */
  | {
      readonly type: RequestDelay;
      readonly request: NetworkRequest;
      readonly rivals: readonly NetworkRequest[];
      readonly rivalsBy: Caller | undefined;
    }
  | {
      readonly type: 'lateDiscovery';
      readonly request: NetworkRequest;
      readonly hiddenBy: 'script' | 'stylesheet' | 'lazy' | 'parser';
    }
  /** Each of `requests` was found by the one before it. */
  | { readonly type: 'renderBlocking' | 'waterfall'; readonly requests: readonly NetworkRequest[] }
  /** Content was ready to paint but waited for a font, for a timer, or for what the trace does not show. */
  | { readonly type: 'heldPaint'; readonly by: NetworkRequest | Scheduling | undefined }
  | { readonly type: 'shift'; readonly mover: Mover };

export type RequestDelay = 'redirects' | 'connection' | 'server' | 'download';

/** What moved content that was already on screen. */
export type Mover =
  | {
      readonly type: 'image' | 'font' | 'stylesheet';
      readonly url: string;
      readonly request?: NetworkRequest;
    }
  | { readonly type: 'iframe'; readonly url: string; readonly caller?: Caller }
  | { readonly type: 'animation'; readonly name: string; readonly properties: readonly string[] }
  | { readonly type: 'script'; readonly caller: Caller }
  | { readonly type: 'unknown' };

export type Effect = {
  /** The cause's part of the symptom. */
  readonly time: Micros;
  /** `time`, weighed by how much this symptom hurts. It ranks findings and is not a measurement. */
  readonly cost: number;
  readonly isProblem: boolean;
} & Symptom;

export type Symptom =
  | {
      readonly type: 'lcp' | 'fcp' | 'softNavigation';
      readonly navigation: Navigation;
      readonly total: Micros;
    }
  /** `count` is how many slow interactions this cause has a part in. */
  | { readonly type: 'interaction'; readonly interaction: Interaction; readonly count: number }
  | {
      readonly type: 'shift';
      readonly navigation: Navigation;
      readonly score: number;
      readonly shifts: readonly LayoutShift[];
    }
  /** `total` runs from when the page wanted the request to when it had the response. */
  | { readonly type: 'request'; readonly request: NetworkRequest; readonly total: Micros }
  /** `blocking` is the time beyond 50 ms in those tasks. */
  | { readonly type: 'longTasks'; readonly tasks: number; readonly blocking: Micros }
  /** `share` is of the time from its first task to its last. */
  | { readonly type: 'smallTasks'; readonly tasks: number; readonly share: number }
  | { readonly type: 'droppedFrames'; readonly frames: number }
  | { readonly type: 'worker'; readonly navigation: Navigation | undefined }
  /** `share` is of the time that the thread was busy. */
  | { readonly type: 'profile'; readonly share: number };

export type Phase =
  | 'ttfb'
  | 'loadDelay'
  | 'loadDuration'
  | 'renderDelay'
  | 'inputDelay'
  | 'processing'
  | 'presentation'
  | 'lateSend'
  | keyof NetworkRequest['phases'];

export type Link =
  | { readonly type: 'phase'; readonly phase: Phase; readonly time: Micros }
  /** `by` is the code that asked for it. */
  | {
      readonly type: 'request';
      readonly request: NetworkRequest;
      readonly time: Micros;
      readonly by?: Caller;
    }
  /** The DOM event whose listener ran the work that follows. */
  | { readonly type: 'listener'; readonly event: string }
  /** The code whose change to the page ended the wait, or that asked a UI framework for the work that follows. */
  | { readonly type: 'change' | 'update'; readonly by: Caller }
  /** `time` is the wait that was asked for, where that is on the path. */
  | { readonly type: 'scheduled'; readonly scheduling: Scheduling; readonly time?: Micros }
  | { readonly type: 'work'; readonly hotspot: Hotspot }
  | {
      readonly type: 'element';
      readonly shift: LayoutShift;
      readonly name: string | undefined;
      readonly pixels: number;
    };

/** The user's or a third party's code that was running when something happened. */
export interface Caller {
  readonly code: CodeLocation;
  /** The function above `code`, which says more when `code` is a shared helper. */
  readonly outer: CodeLocation | undefined;
  readonly ref: SliceRef | undefined;
}

/** How a task came to run. */
export interface Scheduling {
  readonly how: 'timeout' | 'interval' | 'animationFrame' | 'idleCallback' | 'message' | 'postTask';
  /** The delay that a timer was given. */
  readonly delay: Micros | undefined;
  /** Undefined if it was scheduled before the recording began. */
  readonly at: { readonly time: Micros; readonly thread: SliceRef['thread'] } | undefined;
  readonly by: Caller | undefined;
}

export interface Call {
  readonly code: CodeLocation;
  /** Its longest slice. */
  readonly ref: SliceRef;
  readonly time: Micros;
}

/** The one place that a share of a thread's time is owed to. */
export interface Hotspot extends TimeRange {
  /**
   * `script` to `thirdParty`: a function of the user or a third party, by what most of its time went to.
   * The rest: work with no such function above it.
   */
  readonly kind:
    | 'script'
    | 'reflow'
    | 'gc'
    | 'rerender'
    | 'thirdParty'
    | 'framework'
    | 'library'
    | 'rendering'
    | 'parsing'
    | 'browser';
  /** The function. For `rendering` the code that changed the page, where known; for `framework` a component. */
  readonly code: CodeLocation | undefined;
  /** The line of that function where most samples fell. */
  readonly hotLine: CodeLocation | undefined;
  /** V8 inlined the function, so `ref` is a call of the last of `callers`. */
  readonly inlined?: boolean;
  /** Who serves a third party's script. */
  readonly entity: string | undefined;
  /** Its longest slice. */
  readonly ref: SliceRef;
  readonly time: Micros;
  /** The tasks that it ran in. */
  readonly tasks: readonly SliceRef['slice'][];
  /** Calls that the samples tell apart. There may have been more. */
  readonly calls: number;
  /** The user's functions that lead to it: its callers from the outermost, or what set off a render. */
  readonly callers: readonly Call[];
  /** The parts of `time` that are worth knowing of, largest first. */
  readonly parts: readonly Part[];
}

export type Part =
  /** `elements` is the most that one pass touched. */
  | {
      readonly type: 'reflow' | 'style' | 'layout';
      readonly time: Micros;
      readonly count: number;
      readonly elements: number;
    }
  | { readonly type: 'gc' | 'regexp'; readonly time: Micros; readonly count: number }
  | { readonly type: 'callee'; readonly time: Micros; readonly call: Call };
