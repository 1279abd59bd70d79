import { changeOf, cliffsDelta, mapSides, mediansOf, seriesOf } from './amounts.js';
import type { Cause, Difference, Part, RunSummary, Sides } from './model.js';
import { isWork } from './thresholds.js';

/** A part explains a regression if it grew by this share of it, in nearly every pair of runs. */
const LEAST_SHARE = 0.25;
const LEAST_EFFECT = 0.8;
const MOST_OF_A_TYPE = 2;
const TYPES: readonly Part['type'][] = ['finding', 'path', 'work', 'package'];

/** The findings, steps of a path, work and packages that grew with each metric or user timing that got worse. */
export function causesOf(runs: Sides<readonly RunSummary[]>, regressions: readonly Difference[]): Cause[] {
  const grown = seriesOf(
    mapSides(runs, (side) => side.map(({ parts }) => parts)),
    () => true,
  )
    .filter((series) => cliffsDelta(series) >= LEAST_EFFECT)
    .map((series) => ({ part: series.item, ...mediansOf(series) }))
    .sort((a, b) => changeOf(b) - changeOf(a));

  // A function can get worse by too little to move the thread's total. The same parts explain both.
  const work = regressions.find(({ id }) => id === 'busyTime') ?? regressions.find(isWork);
  const explained = [
    ...regressions.filter((each) => each !== work),
    ...(work ? [{ ...work, id: 'busyTime', subject: { type: 'metric', metric: 'busyTime' } } as const] : []),
  ];
  const causes = explained.flatMap((regression) =>
    TYPES.flatMap((type) =>
      grown
        .filter(({ part }) => part.of === regression.id && part.type === type)
        .filter((each) => changeOf(each) >= changeOf(regression) * LEAST_SHARE)
        .slice(0, MOST_OF_A_TYPE)
        .map(({ part: { text, fix }, ...medians }) => ({
          of: regression.subject,
          unit: regression.unit,
          type,
          text,
          fix,
          ...medians,
        })),
    ),
  );
  return causes.filter(({ text }, index) => causes.findIndex((other) => other.text === text) === index);
}
