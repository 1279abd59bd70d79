import { median } from '../table.js';
import { CHECKS, type Check, missesOf, percent, type Score } from './score.js';

export const share = (passes: readonly boolean[]): string =>
  `${passes.filter(Boolean).length} of ${passes.length}`;

export const isRight = (score: Score): boolean => missesOf(score).length === 0;

/** A label and a figure for each check that applies to some case. DevTools' errors go beside ours. */
export function summaryRows(scores: readonly Score[], peerSavingErrors: number[] = []): string[][] {
  const checks = Object.entries(CHECKS).flatMap(([check, label]) => {
    const faults = scores.map((score) => score.faults[check as Check]).filter((fault) => fault !== undefined);
    return faults.length === 0 ? [] : [[label, share(faults.map((fault) => fault === null))]];
  });
  const savings = scores.flatMap(({ savingError }) => savingError ?? []);
  const projections = scores.flatMap(({ projectionError }) => projectionError ?? []);
  const medians = [savings, peerSavingErrors].flatMap((errors) =>
    errors.length === 0 ? [] : percent(median(errors)),
  );
  return [
    ['Right by every check', share(scores.map(isRight))],
    ...checks,
    ...(savings.length === 0 ? [] : [['Median error of the saving', ...medians]]),
    ...(projections.length === 0
      ? []
      : [
          ['Median error of the projected LCP', percent(median(projections))],
          ['Worst error of the projected LCP', percent(Math.max(...projections))],
        ]),
  ];
}
