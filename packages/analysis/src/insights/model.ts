import type { Micros, Navigation, TimeRange } from '@tracebrief/trace';
import type { Analysis } from '../analysis.js';

/** `informative` is reported but never a failure. */
export type InsightState = 'pass' | 'fail' | 'informative';

/** Something that an insight needs and the recording does not hold. */
export type Gap =
  | 'pageLoad'
  | 'firstPaint'
  | 'largestPaint'
  | 'imageRequest'
  | 'documentRequest'
  | 'requests'
  | 'requestTiming'
  | 'responseHeaders'
  | 'resourceTypes'
  | 'protocols'
  | 'initiators'
  | 'blockingStatus'
  | 'interactions'
  | 'layoutEvents'
  | 'fontEvents'
  | 'imagePaints'
  | 'viewportEvents'
  | 'charsetCheck'
  | 'selectorStats'
  | 'scriptText'
  | 'sourceMaps';

/** Upper bounds, from what was measured. Nothing is simulated. */
export interface Savings {
  readonly fcp?: Micros;
  readonly lcp?: Micros;
  readonly inp?: Micros;
  readonly bytes?: number;
}

/** An event that an insight rests on. */
export interface Evidence extends TimeRange {
  readonly key: string;
}

export interface Verdict<Data> {
  readonly state: InsightState;
  /** Absent where there was nothing to examine. */
  readonly data?: Data;
  /** Weightiest first. */
  readonly evidence?: readonly Evidence[];
  /** By default the time that the evidence covers or, with none, the navigation. */
  readonly window?: TimeRange;
  readonly savings?: Savings;
  readonly lacks?: Gap;
}

export type InsightRule<Data> = (analysis: Analysis, navigation: Navigation) => Verdict<Data>;

export const unchecked = (lacks: Gap): Verdict<never> => ({ state: 'pass', lacks });

export const failIf = (condition: boolean): InsightState => (condition ? 'fail' : 'pass');

export const informIf = (condition: boolean): InsightState => (condition ? 'informative' : 'pass');
