import type { TreeNode } from '@tracebrief/serialize';
import fc from 'fast-check';

export const node = (name: string, selfTime: number, children: TreeNode[] = [], rest = {}): TreeNode => ({
  name,
  duration: children.reduce((total, child) => total + child.duration, selfTime),
  selfTime,
  ...rest,
  children,
});

export function chain(depth: number): TreeNode {
  let tree = node('leaf', 1);
  for (let level = 0; level < depth; level++) tree = node('call', 1, [tree]);
  return tree;
}

const PIECES = [
  ';',
  '\n',
  '\r',
  '"',
  '\\',
  '\\n',
  '\\u{41}',
  ' ',
  ' 42',
  ':7',
  '/',
  ' ×3',
  ' [k]',
  ' @0',
  ' *',
  ';S',
  '…',
  '価格',
  'سعر',
  '🛒',
  '\u2028',
  '\u202e',
  '\x1b',
  '\ud800',
  'a',
  '1e+21',
];
const text = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join('')),
  fc.string({ unit: 'binary', maxLength: 8 }),
);
const url = fc.oneof(
  text,
  text.map((file) => `https://a.test/js/${file}`),
);

const fields = fc.record(
  {
    name: text,
    selfTime: fc.oneof(fc.nat(500), fc.double({ min: 0, max: 500, noNaN: true })),
    url,
    line: fc.nat(),
    count: fc.nat(),
    key: text,
    selected: fc.constant(true),
  },
  { requiredKeys: ['name', 'selfTime'], noNullPrototype: true },
);

/** Trees whose durations add up, with names that hold every mark of the formats. */
export const anyTree = fc.letrec<{ tree: TreeNode }>((tie) => ({
  tree: fc
    .tuple(
      fields,
      fc.oneof(
        { maxDepth: 4 },
        fc.constant([]),
        fc.array(tie('tree'), { maxLength: 5 }),
        fc.array(tie('tree'), { maxLength: 3 }),
      ),
    )
    .map(([{ name, selfTime, ...rest }, children]) => node(name, selfTime, [...children], rest)),
})).tree;

export const SEEDED = { seed: 1, numRuns: 300 };
