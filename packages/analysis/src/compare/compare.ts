import { max, median, min, sum } from 'simple-statistics';
import type { Comparison, Difference, Measure, RunSummary } from './model.js';
import { adjustedPValues, splitCount } from './rank-test.js';
import { sizeOfRise, type Threshold, thresholdOf } from './thresholds.js';
import { warningsOf } from './warnings.js';

/** The chance of any false regression in one comparison. False improvements get as much again. */
const ALPHA = 0.025;

interface Row {
  readonly measure: Omit<Measure, 'value'>;
  readonly base: number[];
  readonly head: number[];
  readonly threshold: Threshold;
}

function rowsOf(
  base: readonly RunSummary[],
  head: readonly RunSummary[],
  method: Comparison['method'],
): Row[] {
  const index = ({ measures }: RunSummary) => new Map(measures.map((measure) => [measure.id, measure]));
  const sides = [base.map(index), head.map(index)];
  // Later runs overwrite earlier ones, so lines and URLs are the head's.
  const measures = new Map(sides.flat().flatMap((run) => [...run]));
  return [...measures.values()].flatMap(({ value: _, ...measure }) => {
    // Code that did not run took no time, but a metric or a request that is missing has no value at all.
    const { subject, unit, id } = measure;
    const absentIsZero = subject.type !== 'metric' && !(subject.type === 'request' && unit === 'time');
    const [base, head] = sides.map((runs) =>
      runs.flatMap((run) => run.get(id)?.value ?? (absentIsZero ? 0 : [])),
    );
    if (base.length === 0 || head.length === 0) return [];
    const isWhole = base.length + head.length === sides[0].length + sides[1].length;
    return { measure, base, head, threshold: thresholdOf(measure, isWhole ? method : 'thresholds') };
  });
}

function cliffsDelta({ base, head }: Row): number {
  return (
    sum(head.flatMap((after) => base.map((before) => Math.sign(after - before)))) /
    (base.length * head.length)
  );
}

/** For each row that has a value in every run, its p-values for a rise and for a fall. */
function testRows(rows: readonly Row[], runs: Comparison['runs']): Map<Row, { rise: number; fall: number }> {
  // Leaving out what could not pass its threshold under any labelling of the runs changes no p-value.
  const tested = rows.filter(({ base, head, threshold }) => {
    const values = [...base, ...head];
    return values.length === runs.base + runs.head && sizeOfRise(min(values), max(values), threshold) >= 1;
  });
  const rises = adjustedPValues(
    tested.map(({ base, head, threshold }) => ({ values: [...base, ...head], threshold })),
    runs.head,
  );
  const falls = adjustedPValues(
    tested.map(({ base, head, threshold }) => ({ values: [...head, ...base], threshold })),
    runs.base,
  );
  return new Map(tested.map((row, index) => [row, { rise: rises[index], fall: falls[index] }]));
}

function judge(row: Row, test: { rise: number; fall: number } | undefined): Difference {
  const [base, head] = [median(row.base), median(row.head)];
  const effect = cliffsDelta(row);
  const p = test && (head > base ? test.rise : test.fall);
  const isLarge = Math.abs(sizeOfRise(base, head, row.threshold)) >= 1;
  const isReal = p === undefined ? Math.abs(effect) === 1 : p <= ALPHA;
  const verdict = !isLarge || !isReal ? 'unchanged' : head > base ? 'regression' : 'improvement';
  return { ...row.measure, base, head, effect, p, verdict };
}

/** Code and bytes move around in a refactoring. Where the rises and the falls cancel, neither counts. */
function settleMoves(differences: Difference[], method: Comparison['method']): Difference[] {
  const isWork = ({ subject }: Difference) => subject.type === 'function' || subject.type === 'activity';
  const isTransfer = ({ subject, unit }: Difference) => subject.type === 'request' && unit === 'bytes';
  const moved = [isWork, isTransfer].flatMap((inGroup) => {
    const group = differences.filter(inGroup);
    const changed = group.filter(({ verdict }) => verdict !== 'unchanged');
    if (changed.length === 0) return [];
    // Pieces that came or went count even when small: one function can be split into many.
    const involved = group.filter((each) => changed.includes(each) || each.base === 0 || each.head === 0);
    const [base, head] = [sum(involved.map((each) => each.base)), sum(involved.map((each) => each.head))];
    return Math.abs(sizeOfRise(base, head, thresholdOf(changed[0], method))) < 1 ? changed : [];
  });
  return differences.map((each) => (moved.includes(each) ? { ...each, verdict: 'moved' } : each));
}

/** Compares runs of the same steps before (`base`) and after (`head`) a change. Each side needs one at least. */
export function compareRuns(base: readonly RunSummary[], head: readonly RunSummary[]): Comparison {
  if (base.length === 0 || head.length === 0) throw new RangeError('Each side of a comparison needs a run.');
  const runs = { base: base.length, head: head.length };
  const method = splitCount(runs.base + runs.head, runs.head) * ALPHA >= 1 ? 'rank-test' : 'thresholds';
  const rows = rowsOf(base, head, method);
  const tests = method === 'rank-test' ? testRows(rows, runs) : undefined;
  const differences = settleMoves(
    rows.map((row) => judge(row, tests?.get(row))),
    method,
  );

  // Times, bytes and scores are ranked together by how many times over its least amount each changed.
  const weight = (each: Difference) => Math.abs(each.head - each.base) / thresholdOf(each, method)[0];
  const withVerdict = (verdict: Difference['verdict']) =>
    differences.filter((each) => each.verdict === verdict).sort((a, b) => weight(b) - weight(a));
  return {
    method,
    runs,
    metrics: differences.filter(({ subject }) => subject.type === 'metric'),
    regressions: withVerdict('regression'),
    improvements: withVerdict('improvement'),
    moved: withVerdict('moved'),
    warnings: warningsOf(base, head),
  };
}
