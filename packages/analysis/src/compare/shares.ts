import { median } from 'simple-statistics';
import { cliffsDelta, mapSides } from './amounts.js';
import type { Sides } from './model.js';

/** The effect from which runs lean one way. */
const LEANING = 0.5;

/**
 * A function's times as if each run's main thread had taken the median time. Its share of a run varies far less than
 * its time, since the machine's speed cancels out.
 */
export function asShares(times: Sides<number[]>, totals: Sides<number[]>): Sides<number[]> {
  const usual = median([...totals.base, ...totals.head]);
  const sides = { base: 'base', head: 'head' } as const;
  return mapSides(sides, (side) => times[side].map((time, run) => (time * usual) / (totals[side][run] || 1)));
}

/** A share also grows when other work shrinks, so it may only confirm a rise that the times lean to themselves. */
export const mayConfirm = (times: Sides<number[]>, totals: Sides<number[]>): boolean =>
  cliffsDelta(times) >= LEANING && cliffsDelta(totals) > -LEANING;
