import type { Comparison, Measure, Metric } from './model.js';

/** A change counts when it is at least this amount, and at least this share of the smaller side. */
export type Threshold = readonly [amount: number, share: number];

const MS = 1000;

type Kind = Metric | 'work' | 'requestTime';

/** With a rank test to rule out noise, then without one. */
const THRESHOLDS: Record<Kind, readonly [Threshold, Threshold]> = {
  lcp: [
    [100 * MS, 0.1],
    [300 * MS, 0.3],
  ],
  fcp: [
    [100 * MS, 0.1],
    [300 * MS, 0.3],
  ],
  inp: [
    [40 * MS, 0.1],
    [100 * MS, 0.5],
  ],
  cls: [
    [0.02, 0.1],
    [0.05, 0.3],
  ],
  blockingTime: [
    [40 * MS, 0.1],
    [150 * MS, 0.5],
  ],
  busyTime: [
    [100 * MS, 0.1],
    [300 * MS, 0.5],
  ],
  bytes: [
    [10_000, 0.05],
    [20_000, 0.1],
  ],
  work: [
    [20 * MS, 0.1],
    [100 * MS, 0.5],
  ],
  requestTime: [
    [100 * MS, 0.2],
    [500 * MS, 0.5],
  ],
};

export function thresholdOf(
  { subject, unit }: Omit<Measure, 'value'>,
  method: Comparison['method'],
): Threshold {
  const ofRequest = unit === 'bytes' ? 'bytes' : 'requestTime';
  const kind = subject.type === 'metric' ? subject.metric : subject.type === 'request' ? ofRequest : 'work';
  return THRESHOLDS[kind][method === 'rank-test' ? 0 : 1];
}

/** How many times over the threshold a rise is. Under 1, it is too small to matter. */
export const sizeOfRise = (from: number, to: number, [amount, share]: Threshold): number =>
  (to - from) / Math.max(amount, share * Math.min(from, to));
