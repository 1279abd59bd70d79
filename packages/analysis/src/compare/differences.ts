import { max, median, min, sum } from 'simple-statistics';
import { changeOf, cliffsDelta, mapSides, mediansOf, type Series, seriesOf } from './amounts.js';
import { driftOf } from './drift.js';
import { countSpeaksForTime } from './elements.js';
import type { Comparison, Difference, Measure, RunSummary, Sides } from './model.js';
import { adjustedPValues, splitCount } from './rank-test.js';
import { asShares, mayConfirm } from './shares.js';
import {
  isWork,
  LARGE_SHARE,
  type Limits,
  limitsOf,
  NO_LIMITS,
  sizeOfRise,
  type Threshold,
} from './thresholds.js';

/** The chance of any false regression in each family of tests: times, shares and the rest. False improvements get as much. */
const ALPHA = 0.005;
/** Four runs a side can be dealt in 70 ways. Fewer ways allow no test worth the name. */
const FEWEST_SPLITS = 70;
const ENOUGH_RUNS = 5;

interface Row extends Series<Measure>, Limits {
  readonly isTested: boolean;
  /** The change that the machine's speed accounts for. */
  readonly drift: number;
}

type Judged = Difference & Pick<Row, 'threshold'>;
type Tests = Map<Row, { rise: number; fall: number }>;

export const methodFor = ({ base, head }: Sides<number>): Comparison['method'] =>
  splitCount(base + head, head) >= FEWEST_SPLITS ? 'rank-test' : 'thresholds';

/** Code that did not run took no time, but a metric, a timing or a request that is missing has no value at all. */
const absentIsZero = (measure: Measure) =>
  isWork(measure) || (measure.subject.type === 'request' && measure.unit === 'bytes');

function rowsOf(runs: Sides<readonly RunSummary[]>, counts: Sides<number>): Row[] {
  const isBusy = [...runs.base, ...runs.head].some(({ diagnostics }) => diagnostics.includes('busy-machine'));
  const measures = mapSides(runs, (side) => side.map((run) => run.measures));
  const all = seriesOf(measures, absentIsZero);
  const times = all.find(({ item }) => item.id === 'busyTime');
  const drift = driftOf(runs);
  return all.flatMap((series) => {
    const { item, base, head, isCpu } = series;
    if (base.length === 0 || head.length === 0) return [];
    const isTested =
      methodFor(counts) === 'rank-test' && base.length + head.length === counts.base + counts.head;
    const isJudged = item.id !== 'elements' || (isTested && times && countSpeaksForTime(series, times));
    const limits = isJudged ? limitsOf(item, { isTested, isCpu, isBusy }) : NO_LIMITS;
    // Blocking time gains all that its tasks do, and not only a share of itself.
    const stretched = item.id === 'blockingTime' && times ? times.base : base;
    return { ...series, ...limits, isTested, drift: isCpu ? drift * median(stretched) : 0 };
  });
}

function testFamily(rows: readonly Row[], counts: Sides<number>): Tests {
  // Leaving out what could not pass its threshold under any labelling of the runs changes no p-value.
  const tested = rows.filter(({ base, head, threshold, isTested }) => {
    const values = [...base, ...head];
    return isTested && sizeOfRise(min(values), max(values), threshold) >= 1;
  });
  const rises = adjustedPValues(
    tested.map(({ base, head, threshold }) => ({ values: [...base, ...head], threshold })),
    counts.head,
  );
  const falls = adjustedPValues(
    tested.map(({ base, head, threshold }) => ({ values: [...head, ...base], threshold })),
    counts.base,
  );
  return new Map(tested.map((row, index) => [row, { rise: rises[index], fall: falls[index] }]));
}

/** Tested along with times, an exact rise in bytes would lose to whichever noisy time lines up by chance. */
const testRows = (rows: readonly Row[], counts: Sides<number>): Tests =>
  new Map(
    [true, false].flatMap((isTime) => [
      ...testFamily(
        rows.filter(({ item }) => (item.unit === 'time') === isTime),
        counts,
      ),
    ]),
  );

/** Lowers the `p` of each large rise in a function's CPU time to that of its share of the main thread's. */
function confirmByShares(rows: readonly Row[], tests: Tests, counts: Sides<number>): void {
  const totals = rows.find(({ item, isTested, isCpu }) => item.id === 'busyTime' && isTested && isCpu);
  if (!totals) return;
  const shares = new Map<Row, Row>(
    rows
      .filter(({ item, isCpu }) => isWork(item) && isCpu)
      .map((row) => {
        const threshold: Threshold = [row.threshold[0], LARGE_SHARE];
        return [{ ...row, ...asShares(row, totals), threshold }, row] as const;
      }),
  );
  for (const [share, { rise }] of testFamily([...shares.keys()], counts)) {
    const row = shares.get(share) as Row;
    const test = tests.get(row);
    const isLarge = sizeOfRise(median(row.base), median(row.head), share.threshold) >= 1;
    if (test && isLarge && mayConfirm(row, totals)) test.rise = Math.min(test.rise, rise);
  }
}

/** Noether's sample size for a rank test at `ALPHA` that finds this effect four times in five. */
function runsToConfirm({ base, head, isTested }: Row, effect: number): number {
  if (!isTested && Math.abs(effect) === 1) return Math.max(ENOUGH_RUNS, base.length, head.length);
  const needed = (2.58 + 0.84) ** 2 / (1.5 * Math.max(0.5, Math.abs(effect)) ** 2);
  return Math.max(Math.ceil(needed), 2 * Math.min(base.length, head.length));
}

function judge(row: Row, tests: Tests, alpha: number): Judged {
  const { base, head } = mapSides(row, median);
  const { id, subject, unit } = row.item;
  const effect = cliffsDelta(row);
  const p = tests.get(row)?.[head > base ? 'rise' : 'fall'];
  const difference = { id, subject, unit, ...mediansOf(row), effect, p, threshold: row.threshold };
  // The machine can explain a change away, but cannot make one.
  const steady = median([base, head, head - row.drift]);
  const reaches = (threshold: Threshold) => Math.abs(sizeOfRise(base, steady, threshold)) >= 1;
  if (reaches(row.threshold) && (p === undefined ? Math.abs(effect) === 1 : p <= alpha))
    return { ...difference, verdict: head > base ? 'regression' : 'improvement' };
  const leans = !row.isTested || effect * Math.sign(head - base) >= row.leaning;
  const isNearMiss = p !== undefined && p <= 2 * ALPHA && reaches(row.threshold);
  if (isNearMiss || (leans && reaches(row.large)))
    return { ...difference, verdict: 'inconclusive', runsNeeded: runsToConfirm(row, effect) };
  return { ...difference, verdict: 'unchanged' };
}

/** Code and bytes move around in a refactoring. Where the rises and the falls cancel, neither counts. */
function settleMoves(differences: Judged[]): Judged[] {
  const isTransfer = ({ subject, unit }: Difference) => subject.type === 'request' && unit === 'bytes';
  const moved = [isWork, isTransfer].flatMap((inGroup) => {
    const group = differences.filter(inGroup);
    const cameOrWent = ({ base, head }: Difference) => base === 0 || head === 0;
    // A fall that may be noise must not cancel a rise that is confirmed.
    const changed = group.filter((each) =>
      each.verdict === 'inconclusive' ? cameOrWent(each) : each.verdict !== 'unchanged',
    );
    // Pieces that came or went count even when small: one function can be split into many.
    const involved = group.filter((each) => changed.includes(each) || cameOrWent(each));
    const [base, head] = (['base', 'head'] as const).map((side) =>
      sum(involved.map((each) => (each.cpu ?? each)[side])),
    );
    // A rise that is under its threshold has not moved unless something else fell.
    const cancels = Math.abs(head - base) * 2 < sum(involved.map((each) => Math.abs(changeOf(each))));
    return changed.length > 0 && cancels && Math.abs(sizeOfRise(base, head, changed[0].threshold)) < 1
      ? changed
      : [];
  });
  return differences.map((each) => (moved.includes(each) ? { ...each, verdict: 'moved' } : each));
}

/** Every measure that both sides have: in the summaries' order, and with the largest change first. */
export function differencesOf(
  runs: Sides<readonly RunSummary[]>,
): Record<'inOrder' | 'ranked', Difference[]> {
  const counts = mapSides(runs, (side) => side.length);
  const rows = rowsOf(runs, counts);
  const tests = testRows(rows, counts);
  confirmByShares(rows, tests, counts);
  // With few runs, even the clearest result has a larger p.
  const alpha = Math.max(ALPHA, 1.5 / splitCount(counts.base + counts.head, counts.head));
  const judged = settleMoves(rows.map((row) => judge(row, tests, alpha)));
  // Times, bytes and scores are ranked together by how many times over its least amount each changed.
  const weight = (each: Judged) => Math.abs(changeOf(each)) / each.threshold[0];
  const bare = (all: Judged[]) => all.map(({ threshold: _, ...difference }) => difference);
  return { inOrder: bare(judged), ranked: bare(judged.toSorted((a, b) => weight(b) - weight(a))) };
}
