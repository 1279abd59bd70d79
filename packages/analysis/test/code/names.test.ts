import { encode } from '@jridgewell/sourcemap-codec';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { APP } from './app.js';
import { BUNDLERS, marksOf } from './bundlers.js';
import { codeOf, frameAt, siteAt } from './recorded.js';

const SCRIPT = 'https://app.test/dist/app.js';

describe.each(Object.keys(BUNDLERS))('%s', (bundler) => {
  test('every function gets its original name, file and line from the position that V8 reports', async () => {
    const bundle = await BUNDLERS[bundler]();
    const code = await codeOf([{ url: SCRIPT, map: bundle.map }]);
    const marks = marksOf(bundle);
    expect(marks).toHaveLength(31);

    for (const { name, line, frame, site } of marks) {
      const [file, owner] =
        name === 'run' ? ['src/node_modules/kit/index.js', 'library'] : ['src/app.tsx', 'own'];
      const expected = { name, file, owner, functionLine: line, mapped: true, url: SCRIPT };
      expect(code.locatePosition(siteAt(SCRIPT, site.line, site.column))).toMatchObject(expected);
      // terser dissolves this one into its caller, so only a position inside it can tell it.
      if (bundler.includes('terser') && name === '(anonymous) in listen') continue;
      expect(code.locate(frameAt(SCRIPT, frame.line, frame.column, frame.name))).toMatchObject({
        ...expected,
        line,
      });
    }
  });
});

test('with no sources in the map, renamed functions get their names from its list of names', async () => {
  const bundle = await BUNDLERS['esbuild, minified']();
  const code = await codeOf([{ url: SCRIPT, map: { ...bundle.map, sourcesContent: undefined } }]);
  const names = ['declared', 'arrow', 'bare', 'expression', 'short'];
  for (const { name, line, frame } of marksOf(bundle).filter((mark) => names.includes(mark.name))) {
    expect(code.locate(frameAt(SCRIPT, frame.line, frame.column, frame.name))).toMatchObject({ name, line });
    names.splice(names.indexOf(name), 1);
  }
  expect(names).toEqual([]);
});

/** The name of the function around `HERE`, through a map that points straight at it. */
async function nameAround(source: string, file = 'a.tsx') {
  const lines = source.slice(0, Math.max(0, source.indexOf('HERE'))).split('\n');
  const mappings = encode([[[0, 0, lines.length - 1, lines.at(-1)!.length]]]);
  const code = await codeOf([{ url: SCRIPT, map: { sources: [file], sourcesContent: [source], mappings } }]);
  return code.locatePosition(siteAt(SCRIPT, 0, 0)).name;
}

test.each([
  ['const a = () => 1\nconst b = () => 2\nHERE()', '(top level)'],
  ['const pick = (x) => x ? f(x) : HERE, other = 1', 'pick'],
  ['function outer() { const f = test ? () => 1 : HERE }', 'outer'],
  ['function outer() { if (a) { for (;;) { switch (b) { case f(1): { HERE } } } } }', 'outer'],
  ['function outer() { const s = "}", r = /[}]/, t = `$' + '{"}"}`; /* } */ HERE }', 'outer'],
  ['function make(): () => void { HERE }', 'make'],
  ['function shape(): { a: 1 } | undefined { HERE }', 'shape'],
  ['const View: React.FC<{ a: 1 }> = ({ a }) => <p>:) {HERE}</p>', 'View'],
  ['const load = async <T extends object>(a: T): Promise<T[]> => { HERE }', 'load'],
  ['class Store<A = string> extends Base<{ a: 1 }> { private async save<T>(a: T) { HERE } }', 'Store.save'],
  ['class Queue { #drain() { HERE } }', 'Queue.#drain'],
  ['const list = { [Symbol.iterator]() { HERE } }', '[Symbol.iterator]'],
  ['function App() { const rows = useMemo<Row[]>(() => HERE, []) }', 'useMemo callback in App'],
  ['const selectRows = createSelector(a, (rows) => HERE)', 'createSelector callback in selectRows'],
  ['const Row = React.memo(withTheme((props) => HERE))', 'Row'],
  ['module.exports.größe = function () { HERE }', 'größe'],
  ['export default function () { HERE }', 'default'],
  ['@Component({}) class List { @Input() sort(@Inject(A) a: A) { HERE } }', 'List.sort'],
  ['const pick = ((a) => HERE) satisfies Picker', 'pick'],
  ['export default class extends Base { run() { HERE } }', 'default.run'],
  [`function page() {\n  a = \`\n${'const inText = () => {\n'.repeat(200)}\`;\n  HERE\n}`, 'page'],
  [
    `(function () {\n${'  function filler() {\n    return 1;\n  }\n'.repeat(5000)}  function late() {\n    HERE\n  }\n})()`,
    'late',
  ],
  [
    `(()=>{${'function a(){return 1}'.repeat(9000)}function long(){${'b=1;var c;'.repeat(800)}HERE}var d})()`,
    'long',
  ],
  ['function crlf() {\r\n  a();\r\n  HERE\r\n}', 'crlf'],
  [`${'function filler() {\n  return 1;\n}\n'.repeat(3000)}const late = () => {\n  HERE\n};`, 'late'],
])('%#: the function around a position', async (source, name) => {
  expect(await nameAround(source)).toBe(name);
});

test('only the script of a single-file component is read as code', async () => {
  const component = `<template><p>it's {{ a }</p></template>\n<script setup lang="ts">\nconst save = (a: A) => HERE\n</script>`;
  expect(await nameAround(component, 'Cart.vue')).toBe('save');
});

test('damaged source never throws', async () => {
  const cut = fc.nat(APP.length);
  const noise = fc.constantFrom(
    '',
    '(',
    ')',
    '{',
    '}',
    '=>',
    '`',
    '<a>',
    ':',
    'class ',
    '=',
    ']',
    'function',
  );
  await fc.assert(
    fc.asyncProperty(cut, cut, noise, noise, async (from, to, first, second) => {
      const source = `${first}${APP.slice(from)}${second}HERE${APP.slice(0, to)}${first}`;
      expect(await nameAround(source)).not.toBe('');
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a script with no map names its callbacks too, unless it is minified', async () => {
  const code = await codeOf([
    { url: SCRIPT, code: `function total(a) {\n  a.map((b) => b);\n}\n${' '.repeat(900)}a.map(b=>b)` },
  ]);
  expect(code.locate(frameAt(SCRIPT, 1, 8))).toMatchObject({
    name: 'map callback in total',
    line: 2,
    mapped: false,
  });
  expect(code.locate(frameAt(SCRIPT, 3, 906))).toMatchObject({ name: '(anonymous)', line: 4, column: 907 });
  expect(code.locate(frameAt(SCRIPT, 0, 0)).name).toBe('(top level)');
});

test('a callback and a method say what they are within', async () => {
  const code = await codeOf([
    { url: SCRIPT, code: 'class Cart {\n  total() {\n    a.map((b) => b);\n  }\n}' },
  ]);
  expect(code.locatePosition(siteAt(SCRIPT, 2, 4))).toMatchObject({ anonymous: false, within: 'Cart' });
  expect(code.locate(frameAt(SCRIPT, 2, 10))).toMatchObject({ anonymous: true, within: 'Cart.total' });
});

describe.each([true, false])('a function with no mapping at its start (script text held: %s)', (isHeld) => {
  test.each([
    ['function Sa', 'Sa', 'Sa'],
    ['4224:function', '4224', '(top level)'],
  ])('%s is placed by its body, not by the module before it', async (header, served, name) => {
    const text = `first();${header}(e){second()}`;
    const mappings = encode([
      [
        [0, 0, 0, 9, 0],
        [text.indexOf('second'), 1, 1, 0],
      ],
    ]);
    const map = {
      sources: ['a.js', 'b.js'],
      sourcesContent: ['function first() {}', '\nsecond()'],
      names: ['first'],
      mappings,
    };
    const code = await codeOf([{ url: SCRIPT, code: isHeld ? text : undefined, map }]);
    expect(code.locate(frameAt(SCRIPT, 0, text.indexOf('(e)'), served))).toMatchObject({
      name,
      file: 'b.js',
      line: 2,
    });
  });
});
