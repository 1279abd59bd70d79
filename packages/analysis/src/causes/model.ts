import type {
  Interaction,
  LayoutShift,
  Micros,
  Navigation,
  NetworkRequest,
  TimeRange,
} from '@tracebrief/trace';
import type { Caller, Scheduling } from '../attribution/index.js';
import type { WorkCause } from '../fixes/work/index.js';
import type { WorkSymptom } from '../symptoms/work-suspect.js';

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
  | { readonly type: 'work'; readonly hotspot: WorkCause }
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
  | WorkSymptom;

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
  | { readonly type: 'work'; readonly hotspot: WorkCause }
  | {
      readonly type: 'element';
      readonly shift: LayoutShift;
      readonly name: string | undefined;
      readonly pixels: number;
    };
