import { median, sum } from 'simple-statistics';
import type { Amount, Sides } from './model.js';

export const mapSides = <From, To>(sides: Sides<From>, map: (side: From) => To): Sides<To> => ({
  base: map(sides.base),
  head: map(sides.head),
});

/** Amounts with one id become one, under the name of the largest. Largest first. */
export function merged<Each extends Amount>(
  amounts: Each[],
  combine = (a: number, b: number) => a + b,
): Each[] {
  const byId = new Map<string, Each>();
  for (const next of amounts.sort((a, b) => b.value - a.value)) {
    const known = byId.get(next.id);
    const cpu = known?.cpu === undefined ? undefined : combine(known.cpu, next.cpu ?? next.value);
    byId.set(next.id, known ? { ...known, value: combine(known.value, next.value), cpu } : next);
  }
  return [...byId.values()].sort((a, b) => b.value - a.value);
}

/** One amount in every run. */
export interface Series<Each> extends Sides<number[]> {
  /** As the last run has it, so lines and URLs are the head's. */
  readonly item: Each;
  /** `base` and `head` are CPU times if every run has those, and else these. */
  readonly elapsed: Sides<number[]>;
  readonly isCpu: boolean;
}

export function seriesOf<Each extends Amount>(
  runs: Sides<readonly (readonly Each[])[]>,
  absentIsZero: (item: Each) => boolean,
): Series<Each>[] {
  const sides = mapSides(runs, (side) => side.map((items) => new Map(items.map((item) => [item.id, item]))));
  const all = [...sides.base, ...sides.head];
  return [...new Map(all.flatMap((run) => [...run])).values()].map((item) => {
    const values = (clock: 'value' | 'cpu') =>
      mapSides(sides, (side) =>
        side.flatMap((run) => run.get(item.id)?.[clock] ?? (absentIsZero(item) ? 0 : [])),
      );
    const isCpu = all.every((run) => !run.has(item.id) || run.get(item.id)?.cpu !== undefined);
    return { item, isCpu, elapsed: values('value'), ...values(isCpu ? 'cpu' : 'value') };
  });
}

export const mediansOf = (series: Series<unknown>) => ({
  ...mapSides(series.elapsed, median),
  cpu: series.isCpu ? mapSides(series, median) : undefined,
});

/** The change that a verdict is about. */
export function changeOf(medians: Sides<number> & { cpu: Sides<number> | undefined }): number {
  const { base, head } = medians.cpu ?? medians;
  return head - base;
}

export const cliffsDelta = ({ base, head }: Sides<number[]>): number =>
  sum(head.flatMap((after) => base.map((before) => Math.sign(after - before)))) / (base.length * head.length);
