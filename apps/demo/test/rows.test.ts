import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eachBar } from '../src/timeline/draw/scene.js';
import { barNear, barOf, layoutRows, neighbour, packRows, rowCount } from '../src/timeline/rows.js';

const rowsOf = (bars: [row: number, start: number, end: number][]) =>
  layoutRows({
    count: bars.length,
    row: (id) => bars[id][0],
    start: (id) => bars[id][1],
    end: (id) => bars[id][2],
  });

const calls = rowsOf([
  [0, 0, 100],
  [1, 0, 20],
  [1, 30, 90],
  [0, 150, 160],
]);

test('bars are found by id, and by a time within reach', () => {
  expect(barOf(calls, 2)).toMatchObject({ row: 1, start: 30, end: 90 });
  expect(barOf(calls, 9)).toBeUndefined();
  expect([10, 22, 25, 29, 200].map((time) => barNear(calls, 1, time, 3)?.id)).toEqual([
    1,
    1,
    undefined,
    2,
    undefined,
  ]);
  expect(barNear(calls, 2, 10)).toBeUndefined();
});

test('arrows lead to the neighbours, the caller and the longest callee', () => {
  const from = (id: number) =>
    (['left', 'right', 'up', 'down'] as const).map(
      (direction) => neighbour(calls, barOf(calls, id)!, direction)?.id,
    );
  expect(from(0)).toEqual([undefined, 3, undefined, 2]);
  expect(from(2)).toEqual([1, undefined, 0, undefined]);
});

test('packing takes the first row that has room, after the gap', () => {
  const spans = [0, 5, 12, 15].map((start) => ({ start, end: start + 10 }));
  const rowsAt = (gap: number) => spans.map((_, id) => barOf(packRows(spans, gap), id)!.row);
  expect(rowsAt(0)).toEqual([0, 1, 0, 1]);
  expect(rowsAt(3)).toEqual([0, 1, 2, 0]);
  expect(rowCount(packRows([]))).toBe(0);
});

test('drawing visits each pixel at most once, and misses no bar by more than a pixel', () => {
  const lengths = fc.array(fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 60 })), {
    minLength: 1,
    size: 'large',
  });
  const property = fc.property(
    lengths,
    fc.nat(500),
    fc.integer({ min: 1, max: 9000 }),
    (pairs, start, length) => {
      let time = 0;
      const bars = pairs.map(([gap, duration]): [number, number, number] => {
        time += gap + duration;
        return [0, time - duration, time];
      });
      const width = 50;
      const visits = new Array(width).fill(0);
      eachBar({ view: { start, end: start + length }, width }, rowsOf(bars), 0, (_, left, right) => {
        for (let x = left; x < right; x++) visits[x]++;
      });
      expect(visits).toHaveLength(width);
      expect(Math.max(...visits)).toBeLessThanOrEqual(1);
      for (const [, from, to] of bars) {
        const x = Math.floor((((from + to) / 2 - start) * width) / length);
        if (x >= 0 && x < width) expect(visits.slice(Math.max(0, x - 1), x + 2)).toContain(1);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a million bars cost one visit a pixel', () => {
  const rows = layoutRows({ count: 1e6, row: () => 0, start: (id) => id, end: (id) => id + 1 });
  let visits = 0;
  eachBar({ view: { start: 0, end: 1e6 }, width: 1000 }, rows, 0, () => visits++);
  expect(visits).toBe(1000);
});
