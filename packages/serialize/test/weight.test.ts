import {
  decodeCompact,
  decodeOutline,
  fitTree,
  foldTree,
  indexBreadthFirst,
  serializeTree,
  TREE_FORMATS,
  treeLegend,
} from '@tracebrief/serialize';
import { expect, test } from 'vitest';

const BYTES = { weight: 'bytes' } as const;
const src = { name: 'src', bytes: 700, children: [{ name: 'a.js', bytes: 400 }] };
const folder = { name: 'app', children: [src, { name: 'logo.png', bytes: 300 }] };

test('a leaf needs no children, and a parent no weight', () => {
  expect(serializeTree(folder, 'outline', BYTES)).toBe(
    '0 app 1000\n1 src 700/300\n2 a.js 400\n1 logo.png 300',
  );
  expect(fitTree({ name: 'run', duration: 5 }, { maxTokens: 50 })).toBe('0 run 5');
  expect(indexBreadthFirst(folder).map(({ node }) => node.name)).toEqual(['app', 'src', 'logo.png', 'a.js']);
});

test.each(TREE_FORMATS)('%s calls a weight by its own name', (format) => {
  const text = `${treeLegend(format, BYTES)}\n${fitTree(folder, { ...BYTES, format, maxTokens: 500 })}`;
  expect(text).toMatch(/bytes/i);
  expect(text).not.toMatch(/duration|time/i);
});

test('a tree comes back with the name that it went in with', () => {
  const leaf = (name: string, bytes: number) => ({ name, bytes, children: [] });
  const children = [{ ...src, children: [leaf('a.js', 400)] }, leaf('logo.png', 300)];
  const whole = { name: 'app', bytes: 1000, children };
  expect(decodeOutline(serializeTree(folder, 'outline', BYTES), BYTES)).toEqual(whole);
  expect(decodeCompact(serializeTree(folder, 'compact', BYTES), BYTES)).toEqual(whole);
  expect(foldTree(folder, { ...BYTES, maxTokens: 500 })).toEqual(whole);
});

const loop: any = { name: 'loop', children: [] };
loop.children.push(loop);
test.each([
  [{ name: 'a', size: 1 }, '"a" has no number as its duration'],
  [{ name: 'a', duration: Number.NaN }, '"a" has no number'],
  [{ duration: 1 }, 'needs a name'],
  [{ name: 'a', duration: 1, children: [{ name: 'b', duration: 2 }] }, "must include its children's 2"],
  [{ name: 'a', children: [null] }, 'A child of "a" is missing'],
  [loop, 'its own ancestor'],
])('a bad tree is told what is wrong: %#', (tree, message) => {
  expect(() => serializeTree(tree)).toThrow(message);
});

test('an unknown format lists the known ones', () => {
  expect(() => treeLegend('yaml' as any)).toThrow('No format "yaml". The formats are json,');
});
