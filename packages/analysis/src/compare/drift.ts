import { max, median, min, sum } from 'simple-statistics';
import { mapSides } from './amounts.js';
import type { Measure, RunSummary, Sides } from './model.js';

/** Less CPU time than this says little about a machine's speed. */
const LEAST_TIME = 20_000;
/** Fewer runs a side do not show how much the speed varies. */
const FEWEST_RUNS = 4;
/** Within this share, two builds render the same elements. */
const SAME_COUNT = 0.01;

const isStyleOrLayout = ({ subject }: Measure) =>
  subject.type === 'activity' && (subject.name === 'UpdateLayoutTree' || subject.name === 'Layout');

const isScript = ({ subject }: Measure) => subject.type === 'function';

const totals = (runs: Sides<readonly RunSummary[]>, amountOf: (measure: Measure) => number) =>
  mapSides(runs, (side) => side.map(({ measures }) => sum(measures.map(amountOf))));

const ratioOf = ({ base, head }: Sides<number[]>) => median(head) / median(base);

/**
 * The share by which the machine was slower for the head than for the base, or below 0 faster. Page code hardly ever
 * changes the time of both its scripts and the layout of the same elements, and a machine's neighbours always do. It
 * is 0 without such evidence, and never more than the speed is seen to vary within a side.
 */
export function driftOf(runs: Sides<readonly RunSummary[]>): number {
  if (Math.min(runs.base.length, runs.head.length) < FEWEST_RUNS) return 0;
  const elements = totals(runs, ({ id, value }) => (id === 'elements' ? value : 0));
  const gauges = [isStyleOrLayout, isScript].map((counts) =>
    totals(runs, (measure) => (counts(measure) ? (measure.cpu ?? 0) : 0)),
  );
  const isMeasured = gauges.every(({ base, head }) => min([...base, ...head]) >= LEAST_TIME);
  if (!isMeasured || !(Math.abs(ratioOf(elements) - 1) <= SAME_COUNT)) return 0;
  const [rendering] = gauges;
  const spread = max([rendering.base, rendering.head].map((side) => max(side) / min(side)));
  const ratios = gauges.map(ratioOf);
  if (min(ratios) > 1) return Math.min(...ratios, spread) - 1;
  return max(ratios) < 1 ? Math.max(...ratios, 1 / spread) - 1 : 0;
}
