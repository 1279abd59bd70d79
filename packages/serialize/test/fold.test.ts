import {
  fitTree,
  foldTree,
  indexDepthFirst,
  safeTokenCount,
  serializeTree,
  TREE_FORMATS,
} from '@tracebrief/serialize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyTree, chain, node, SEEDED } from './trees.js';

const lines = (maxTokens: number) => ({ maxTokens, countTokens: (text: string) => text.split('\n').length });

const tree = (selected = false) =>
  node(
    'root',
    10,
    [
      node('a', 5, [node('tiny', 1, [], { selected })]),
      node('b', 100, [node('c', 200)]),
      node('d', 50),
      node('e', 4),
    ],
    { key: 'k' },
  );

test('the longest nodes stay in call order, and the others become one row', () => {
  expect(fitTree(tree(), lines(5))).toBe('0 root [k] 370\n1 b 300/100\n2 c 200\n1 d 50\n1 +2 more [k] 10');
});

test('the selected node stays, however short', () => {
  expect(fitTree(tree(true), lines(4))).toBe('0 root [k] 370\n1 a 6\n2 tiny 1 *\n1 +3 more [k] 354');
});

test('nothing is folded when there is room, except below minShare', () => {
  expect(fitTree(tree(), lines(99))).toBe(serializeTree(tree()));
  expect(fitTree(tree(), { ...lines(99), minShare: 0.5 })).toContain('2 c 200\n1 +3 more [k] 60');
});

test('rounded numbers still add up', () => {
  const thirds = node('root', 0, [node('a', 100.4), node('b', 100.3), node('c', 100.3)]);
  expect(fitTree(thirds, lines(9))).toBe('0 root 301\n1 a 101\n1 b 100\n1 c 100');
});

test('any tree fits any budget that holds its root, and its totals add up', () => {
  fc.assert(
    fc.property(anyTree, fc.constantFrom(...TREE_FORMATS), fc.nat(400), (whole, format, spare) => {
      const maxTokens = safeTokenCount(fitTree(whole, { format, maxTokens: 0 })) + spare;
      const folded = foldTree(whole, { format, maxTokens });
      expect(safeTokenCount(serializeTree(folded, format))).toBeLessThanOrEqual(maxTokens);
      expect(Math.abs(folded.duration - whole.duration)).toBeLessThanOrEqual(whole.duration / 40 + 1e-6);
      for (const { node } of indexDepthFirst(folded)) {
        const parts = node.children.reduce((total, child) => total + child.duration, node.selfTime);
        expect(parts).toBeCloseTo(node.duration, 5);
      }
    }),
    SEEDED,
  );
});

test('a lazy source is read only as far as it is shown', () => {
  let described = 0;
  const endless = {
    root: 2 ** 40,
    children: (size: number) => [size / 2, size / 4],
    duration: (size: number) => size,
    describe: (size: number) => ({ name: `n${described++}`, selfTime: size / 4 }),
  };
  expect(fitTree(endless, lines(20)).split('\n').length).toBeGreaterThan(17);
  expect(described).toBeLessThan(40);
});

test('a tree 100,000 deep folds', () => {
  expect(fitTree(chain(100_000), lines(3))).toBe('0 call 100001\n1 call 100000\n2 +1 more 99999');
});
