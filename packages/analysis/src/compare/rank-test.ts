import { combinations, median, sample } from 'simple-statistics';
import { sizeOfRise, type Threshold } from './thresholds.js';

/** One measure in every run: those of the side that it may have risen from, then the others. */
interface Series {
  readonly values: readonly number[];
  readonly threshold: Threshold;
}

/**
 * How clearly a series rose. Zeros when the rise is under its threshold. Noise grows with a measure, so of two with
 * the same ranks the clearer is the one that grew by the larger factor.
 */
type Evidence = readonly [rankSum: number, factor: number];

/** Up to 7 runs against 7 every way to deal the runs is tried. Beyond that, this many random ones. */
const MAX_SPLITS = 4000;

export function splitCount(runs: number, chosen: number): number {
  let count = 1;
  for (let taken = 1; taken <= chosen; taken++) count = (count * (runs - chosen + taken)) / taken;
  return count;
}

function splits(runs: number[], observed: number[]): number[][] {
  if (splitCount(runs.length, observed.length) <= MAX_SPLITS) return combinations(runs, observed.length);
  // Seeded (Park and Miller's generator), so that the same runs always give the same verdict.
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return [observed, ...Array.from({ length: MAX_SPLITS - 1 }, () => sample(runs, observed.length, random))];
}

/** Tied values share the mean of their ranks. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 + 1);
}

const stronger = (a: Evidence, b: Evidence) => a[0] - b[0] || a[1] - b[1];

/**
 * For each series, the p-value of a one-sided Wilcoxon rank-sum test that its last `risen` values are higher,
 * adjusted for all the series by Westfall and Young's method: the share of all ways to deal the runs to two
 * sides in which any series at all looks as clear. Bonferroni's would not do: 5 runs against 5 cannot give a
 * p under 1/252, so with a few dozen functions nothing could ever be found.
 */
export function adjustedPValues(series: readonly Series[], risen: number): number[] {
  const runs = [...(series[0]?.values.keys() ?? [])];
  const ranks = series.map(({ values }) => ranksOf(values));
  const rankSum = (index: number, upper: number[]) => upper.reduce((sum, run) => sum + ranks[index][run], 0);

  function evidence(index: number, upper: number[]): Evidence {
    const { values, threshold } = series[index];
    const lower = values.filter((_, run) => !upper.includes(run));
    const [from, to] = [median(lower), median(upper.map((run) => values[run]))];
    if (sizeOfRise(from, to, threshold) < 1) return [0, 0];
    return [rankSum(index, upper), (to - from) / (from + threshold[0])];
  }

  function strongest(upper: number[]): Evidence {
    let best: Evidence = [0, 0];
    for (const index of series.keys()) {
      const next = rankSum(index, upper) < best[0] ? best : evidence(index, upper);
      if (stronger(next, best) > 0) best = next;
    }
    return best;
  }

  const observed = runs.slice(-risen);
  const byChance = series.length > 0 ? splits(runs, observed).map(strongest) : [];
  return series.map((_, index) => {
    const seen = evidence(index, observed);
    return byChance.filter((other) => stronger(other, seen) >= 0).length / byChance.length;
  });
}
