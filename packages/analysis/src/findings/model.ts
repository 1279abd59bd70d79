import type {
  Interaction,
  LayoutShift,
  Micros,
  Navigation,
  NetworkRequest,
  TimeRange,
} from '@tracebrief/trace';
import type { Caller } from '../attribution/index.js';
import type { LoadCause, Related } from '../fixes/load/model.js';
import type { Movement, ShiftCause } from '../fixes/shift/model.js';
import type { WorkCause } from '../fixes/work/index.js';
import type { Basis } from '../graph/model.js';
import type { WorkSymptom } from '../symptoms/work-suspect.js';
import type { InputPhase, Step } from './steps.js';

export type Cause = WorkCause | LoadCause | ShiftCause;

export type FindingKind = Cause['kind'];

/** `projected`: it would be slow on a slower network and processor than the recording's. */
export type FindingBasis = Basis | 'projected';

/** What a fix alone would gain. Savings do not add up: once one bottleneck goes, the next one counts. */
export interface Saving {
  /** `interaction` is one that is not the worst, `wait` a user's for content that LCP does not measure. */
  readonly metric: 'LCP' | 'FCP' | 'INP' | 'interaction' | 'wait' | 'request' | 'TBT' | 'CPU';
  readonly time: Micros;
  /** The metric before the fix. */
  readonly total: Micros;
}

/** What the check of one symptom found. Those with the same cause become one finding. */
export interface Suspect {
  readonly cause: Cause;
  readonly basis: FindingBasis;
  readonly effect: Effect;
  readonly saving: Saving | undefined;
  /** How the cause leads to the symptom. */
  readonly chain: readonly Link[];
  /** Other causes of the same wait. */
  readonly related?: readonly Related[];
  readonly window: TimeRange;
}

/** One cause, with all the harm that it does. All but `effects` and `severity` is of the first effect. */
export interface Finding extends Omit<Suspect, 'effect'> {
  /** `problem`: it is a main reason why a vital is not good, or it costs a user as much. */
  readonly severity: 'problem' | 'note';
  /** Worst first. */
  readonly effects: readonly Effect[];
  readonly navigation: Navigation | undefined;
  /** Of the events in its chain, the cause's first, and then in its effects. */
  readonly keys: readonly string[];
}

export type Effect = {
  /** The cause's part of the symptom. */
  readonly time: Micros;
  /** The saving, weighed by how much this symptom hurts. It ranks findings and is not a measurement. */
  readonly cost: number;
  readonly isProblem: boolean;
} & (Symptom | WorkSymptom);

type Symptom =
  /**
   * `redirected` is timed from a page that redirected by script, `hiddenContent` ends with content that LCP missed,
   * and `projected` is LCP on a slow phone.
   */
  | {
      readonly type: 'lcp' | 'fcp' | 'softNavigation' | 'redirected' | 'hiddenContent' | 'projected';
      readonly navigation: Navigation;
      readonly total: Micros;
    }
  /** `count` is how many slow interactions this cause has a part in, or `isAtLeast` that many. */
  | {
      readonly type: 'interaction';
      readonly interaction: Interaction;
      readonly count: number;
      readonly isAtLeast: boolean;
    }
  | {
      readonly type: 'shift';
      readonly navigation: Navigation;
      readonly score: number;
      readonly shifts: readonly LayoutShift[];
    }
  /** `total` runs from when the page wanted the request to when it had the response. */
  | { readonly type: 'request'; readonly request: NetworkRequest; readonly total: Micros };

export type Link =
  /** `by` is the code that sent its request. */
  | { readonly type: 'step'; readonly step: Step; readonly by?: Caller }
  | { readonly type: 'phase'; readonly phase: InputPhase; readonly time: Micros }
  | { readonly type: 'work'; readonly cause: WorkCause; readonly basis?: Basis }
  /** The code whose change to the page ended the wait. */
  | { readonly type: 'change'; readonly by: Caller; readonly basis: Basis }
  | ({ readonly type: 'movement' } & Movement);
