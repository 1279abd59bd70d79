import {
  decodeCompact,
  decodeOutline,
  indexDepthFirst,
  serializeTree,
  TREE_FORMATS,
  treeLegend,
} from '@tracebrief/serialize';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyTree, chain, node, SEEDED } from './trees.js';

const example = node('main', 350, [
  node(
    'animate',
    20,
    [
      node('calculatePosition', 10, [node('getBounds', 30)]),
      node('applyStyles', 10),
      node('applyStyles', 10),
      node('calculateLayout', 20, [node('measure', 10), node('reflow', 10)]),
      node('applyStyles', 10),
      node('applyStyles', 10),
      node('applyStyles', 10),
    ],
    { selected: true, url: 'https://a.test/app.js' },
  ),
]);

describe("the article's tree, in which animate has seven children", () => {
  const animateBlock = (format: any) => serializeTree(example, format).split('\n\n')[2];
  const FIELDS = 'Node: 2 - animate\nSelected: true\nDuration: 150\nSelf Time: 20\nURL: 0\n';

  test('json', () => {
    const objects = JSON.parse(serializeTree(example, 'json'));
    expect(objects).toHaveLength(12);
    expect(objects[1]).toEqual({
      id: 2,
      name: 'animate',
      selected: true,
      duration: 150,
      selfTime: 20,
      children: [3, 5, 6, 7, 10, 11, 12],
    });
  });

  test('keyed', () => {
    expect(serializeTree(example, 'keyed')).toMatch(/^allUrls = \["https:\/\/a.test\/app.js"\]\n/);
    expect(animateBlock('keyed')).toBe(`${FIELDS}Children:
  3 - calculatePosition
  5 - applyStyles
  6 - applyStyles
  7 - calculateLayout
  10 - applyStyles
  11 - applyStyles
  12 - applyStyles`);
  });

  test('keyed-ids', () => {
    expect(animateBlock('keyed-ids')).toBe(`${FIELDS}Children: 3, 5, 6, 7, 10, 11, 12`);
  });

  test('keyed-ranges', () => {
    expect(animateBlock('keyed-ranges')).toBe(`${FIELDS}Children: 3-9`);
  });

  test('compact', () => {
    expect(serializeTree(example, 'compact')).toBe(`@0 https://a.test/app.js
1;main;500;350;;2
2;animate;150;20;0;3-9;S
3;calculatePosition;40;10;;10
4;applyStyles;10;10;;
5;applyStyles;10;10;;
6;calculateLayout;40;20;;11-12
7;applyStyles;10;10;;
8;applyStyles;10;10;;
9;applyStyles;10;10;;
10;getBounds;30;30;;
11;measure;10;10;;
12;reflow;10;10;;`);
  });

  test('outline', () => {
    expect(serializeTree(example)).toBe(`@0 https://a.test/app.js
0 main 500/350
1 animate 150/20 @0 *
2 calculatePosition 40 @
3 getBounds 30
2 applyStyles 10 @
2 applyStyles 10 @
2 calculateLayout 40 @
3 measure 10
3 reflow 10
2 applyStyles 10 @
2 applyStyles 10 @
2 applyStyles 10 @`);
  });
});

test('each URL is listed once, and a shared folder once', () => {
  const [a, b] = ['https://a.test/js/a.js', 'https://a.test/js/b.js'];
  const tree = node(
    'f',
    1,
    [node('g', 2, [], { url: a }), node('h', 3, [], { url: b, line: 7, count: 4, key: 'k1' })],
    { url: b },
  );
  expect(serializeTree(tree)).toBe(`@0 ${a}\n@1 …/b.js\n0 f 6/1 @1\n1 g 2 @0\n1 h:7 ×4 [k1] 3`);
});

test("outline leaves out a total that is the parent's, and a small self time", () => {
  const tree = node('task', 1, [
    node('call', 0, [node('run', 0, [node('loop', 40, [node('step', 0.1, [node('add', 58.9)])])])]),
  ]);
  expect(serializeTree(tree)).toBe('0 task 100\n1 call 99\n2 run\n3 loop =/40\n4 step 59\n5 add 58.9');
});

test('outline keeps a name that looks like a time apart from a row with none', () => {
  const name = fc.string({ unit: fc.constantFrom(...'a 1e-+./:@*='), maxLength: 7 });
  const self = fc.constantFrom(0, 0, 0.1, 0.2, 30);
  fc.assert(
    fc.property(fc.array(fc.tuple(name, self), { minLength: 1, maxLength: 6 }), (rows) => {
      const [tree] = rows.reduce<any[]>((children, [name, self]) => [node(name, self, children)], []);
      expect(decodeOutline(serializeTree(tree))).toEqual(tree);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('each format has a legend of its own', () => {
  expect(new Set(TREE_FORMATS.map(treeLegend)).size).toBe(TREE_FORMATS.length);
});

describe.each([
  ['compact', decodeCompact],
  ['outline', decodeOutline],
] as const)('%s', (format, decode) => {
  test('decodes to the tree that was written', () => {
    fc.assert(
      fc.property(anyTree, (tree) => {
        expect(decode(serializeTree(tree, format))).toEqual(tree);
      }),
      SEEDED,
    );
  });

  test('has one printable line a node, whatever the names hold', () => {
    fc.assert(
      fc.property(anyTree, (tree) => {
        const rows = serializeTree(tree, format)
          .split(/[\p{Cc}\p{Zl}]/u)
          .filter((line) => !line.startsWith('@'));
        expect(rows).toHaveLength(indexDepthFirst(tree).length);
        if (format === 'compact') for (const row of rows) expect([6, 7]).toContain(row.split(';').length);
      }),
      SEEDED,
    );
  });

  test('takes a tree 100,000 deep', () => {
    expect(indexDepthFirst(decode(serializeTree(chain(100_000), format))).at(-1)).toMatchObject({
      depth: 100_000,
      node: { name: 'leaf' },
    });
  });
});

test.each([
  '',
  'hello',
  '2;a;1;1;;',
  '1;a;1;1;0;',
  '1;a;2;1;;2-3\n2;b;1;1;;',
  '1;a;1;1;;1',
  '1;a;1;1;;\n2;b;1;1;;',
])('decodeCompact refuses %j', (text) => expect(() => decodeCompact(text)).toThrow(SyntaxError));

test.each(['', 'hello', '1 a 1', '0 a 1 @0', '0 a 1\n2 b 1', '0 a 1\n0 b 1', '0 a', '0 a /1'])(
  'decodeOutline refuses %j',
  (text) => expect(() => decodeOutline(text)).toThrow(SyntaxError),
);
