/** For each vital, the most that is good and the most that is not poor. Times are microseconds. */
export const VITAL_LIMITS = {
  LCP: { good: 2_500_000, fair: 4_000_000 },
  FCP: { good: 1_800_000, fair: 3_000_000 },
  INP: { good: 200_000, fair: 500_000 },
  CLS: { good: 0.1, fair: 0.25 },
} as const;
