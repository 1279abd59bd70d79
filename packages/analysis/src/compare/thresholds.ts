import type { Measure, Metric } from './model.js';

/** A change counts when it is at least this amount, and at least this share of the smaller side. */
export type Threshold = readonly [amount: number, share: number];

const MS = 1000;
const NEVER: Threshold = [Infinity, 0];

/** The share by which the main thread's work must grow to matter. */
export const LEAST_MORE_WORK = 0.05;

type Kind = Metric | 'timing' | 'work' | 'requestTime';
type Measured = Pick<Measure, 'subject' | 'unit'>;

/** `tested` holds with a rank test to rule out noise, `cautious` without one, and `cpu` for tested CPU time. */
const THRESHOLDS: Record<Kind, { tested: Threshold; cautious: Threshold; cpu?: Threshold }> = {
  lcp: { tested: [100 * MS, 0.1], cautious: [300 * MS, 0.3] },
  fcp: { tested: [100 * MS, 0.1], cautious: [300 * MS, 0.3] },
  inp: { tested: [40 * MS, 0.1], cautious: [100 * MS, 0.5] },
  cls: { tested: [0.02, 0.1], cautious: [0.05, 0.3] },
  timing: { tested: [40 * MS, 0.1], cautious: [200 * MS, 0.3] },
  blockingTime: { tested: [40 * MS, 0.1], cautious: [150 * MS, 0.5], cpu: [40 * MS, 0.1] },
  busyTime: { tested: [100 * MS, 0.1], cautious: [300 * MS, 0.5], cpu: [20 * MS, LEAST_MORE_WORK] },
  // 3,000 elements take about 15 ms. A few runs cannot show that a count is steady.
  elements: { tested: [3000, LEAST_MORE_WORK], cautious: NEVER },
  bytes: { tested: [10_000, 0.05], cautious: [20_000, 0.1] },
  work: { tested: [20 * MS, 0.1], cautious: [100 * MS, 0.5], cpu: [15 * MS, 0.1] },
  requestTime: { tested: [100 * MS, 0.2], cautious: [500 * MS, 0.5] },
};

/** A change of this share is too large to call unchanged, even where the runs cannot confirm it. */
export const LARGE_SHARE = 0.4;

export const isWork = ({ subject }: Measured): boolean =>
  subject.type === 'function' || subject.type === 'activity';

/** A figure of the whole run, which functions and requests explain. */
export const isHeadline = ({ subject }: Pick<Measure, 'subject'>): boolean =>
  subject.type === 'metric' || subject.type === 'timing';

function kindOf({ subject, unit }: Measured): Kind {
  if (subject.type === 'request') return unit === 'bytes' ? 'bytes' : 'requestTime';
  return subject.type === 'metric' ? subject.metric : subject.type === 'timing' ? 'timing' : 'work';
}

export interface Limits {
  /** Makes a regression. */
  readonly threshold: Threshold;
  /** Makes a change inconclusive, if in a rank test its effect is at least `leaning`. */
  readonly large: Threshold;
  readonly leaning: number;
}

/** For a figure that is shown and decides nothing. */
export const NO_LIMITS: Limits = { threshold: NEVER, large: NEVER, leaning: 1 };

export function limitsOf(
  measure: Measured,
  { isTested, isCpu, isBusy }: Record<'isTested' | 'isCpu' | 'isBusy', boolean>,
): Limits {
  const kind = kindOf(measure);
  const { tested, cautious, cpu } = THRESHOLDS[kind];
  const ofCpu = isCpu ? cpu : undefined;
  // A wait also passes through threads whose CPU time we do not have, and a busy machine stretches those.
  const isStretched = isBusy && measure.unit === 'time' && !ofCpu;
  const least = isStretched ? cautious : tested;
  // Among dozens of small functions and requests, and on a busy machine, something always leans by chance.
  const isNoisy = kind === 'requestTime' || (isTested && (kind === 'work' || isBusy));
  return {
    threshold: isTested ? (ofCpu ?? least) : cautious,
    large: [(isNoisy ? cautious : least)[0], Math.max(LARGE_SHARE, least[1])],
    leaning: isStretched ? 0.9 : 0.5,
  };
}

/** How many times over the threshold a rise is. Under 1, it is too small to matter. */
export const sizeOfRise = (from: number, to: number, [amount, share]: Threshold): number =>
  (to - from) / Math.max(amount, share * Math.min(from, to));
