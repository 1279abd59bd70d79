import { encode } from '@jridgewell/sourcemap-codec';
import { analyze } from '@tracebrief/analysis';
import { isSourceMap } from '@tracebrief/analysis/internal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleEvents, task } from '../../../trace/test/build.js';
import { codeOf, frameAt, siteAt, type TestScript, traceWith } from './recorded.js';

const SCRIPT = 'https://app.test/assets/app.js';
const SOURCE = '// é\nconst addItem = (item) => item;';
/** Column 4 of the script is `(item)` in the source. */
const mapOf = (source = '../src/cart.js', rest?: object) => ({
  version: 3,
  sources: [source],
  sourcesContent: [SOURCE],
  mappings: encode([[[4, 0, 1, 16]]]),
  ...rest,
});
const FRAME = frameAt(SCRIPT, 0, 4, 'a');
const FOUND = { name: 'addItem', file: 'src/cart.js', line: 2, column: 17, mapped: true };
const json = JSON.stringify(mapOf());

test.each([
  ['in base64', `data:application/json;charset=utf-8;base64,${Buffer.from(json).toString('base64')}`],
  ['percent-encoded', `data:application/json,${encodeURIComponent(json)}`],
])('reads an inline map %s', async (_, sourceMapUrl) => {
  expect((await codeOf([{ url: SCRIPT, sourceMapUrl }])).locate(FRAME)).toMatchObject(FOUND);
});

const inlineComment = (map: object) =>
  `//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
const SERVED = 'i = (t) => t;';

test.each([
  ['Vite', `${SERVED}\n${inlineComment(mapOf())}`],
  [
    "webpack's eval",
    `${SERVED}\n//# sourceURL=[module]\n${inlineComment(mapOf())}\n//# sourceURL=webpack-internal:///./cart.js\n\n}`,
  ],
  ['a Windows tool', `${SERVED}\r\n${inlineComment(mapOf())}\r\n`],
])("reads a map that Chrome elided from the script's text, as %s writes it", async (_, code) => {
  expect((await codeOf([{ url: SCRIPT, code, sourceMapUrlElided: true }])).locate(FRAME)).toMatchObject(
    FOUND,
  );
});

test('each version of a module that was replaced while the page ran has its own map', async () => {
  const code = await codeOf(
    ['old.js', 'new.js'].map((file) => ({
      url: SCRIPT,
      code: `${SERVED}\n${inlineComment(mapOf(file))}`,
      sourceMapUrlElided: true,
    })),
  );
  expect([1, 2].map((scriptId) => code.locate({ ...FRAME, scriptId }).file)).toEqual(['old.js', 'new.js']);
});

test('an error page or JSON with no sources is not a source map', () => {
  expect([json, '<!doctype html>', '{"error":404}', 'null'].map(isSourceMap)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('asks for local files only when a frame needs them, and for a source by its resolved URL', async () => {
  const asked: unknown[] = [];
  const code = await codeOf(
    [{ url: SCRIPT, sourceMapUrl: 'app.js.map' }, { url: 'https://app.test/other.js' }],
    {
      sourceMap: (script) =>
        asked.push(script) && `)]}'\n${JSON.stringify(mapOf(undefined, { sourcesContent: null }))}`,
      source: (url) => (asked.push(url) && url !== SCRIPT ? SOURCE : undefined),
    } as any,
  );
  expect(asked).toEqual([]);
  expect(code.locate(FRAME)).toMatchObject(FOUND);
  expect(asked).toEqual([
    { url: SCRIPT, sourceMapUrl: 'app.js.map' },
    SCRIPT,
    'https://app.test/src/cart.js',
  ]);
});

test('an index map shifts columns on the first line of a section only', async () => {
  const twoLines = mapOf('b.js', { mappings: encode([[[4, 0, 1, 16]], [[4, 0, 1, 16]]]) });
  const sections = [
    { offset: { line: 0, column: 0 }, map: mapOf('a.js') },
    { offset: { line: 0, column: 100 }, map: twoLines },
  ];
  const code = await codeOf([{ url: SCRIPT, map: { version: 3, sections } }]);
  const places = [
    [0, 4],
    [0, 104],
    [1, 4],
  ].map(([line, column]) => code.locate(frameAt(SCRIPT, line, column)));
  expect(places.map(({ name, file }) => `${name} ${file}`)).toEqual([
    'addItem a.js',
    'addItem b.js',
    'addItem b.js',
  ]);
});

test.each([
  ['webpack://shop/./src/cart.js?ab12', undefined, 'src/cart.js', 'own'],
  ['turbopack:///[project]/src/cart.js', undefined, 'src/cart.js', 'own'],
  ['cart.js', { sourceRoot: 'src' }, 'src/cart.js', 'own'],
  ['app.js', undefined, 'assets/app.js', 'own'],
  ['..\\..\\node_modules\\kit\\a.js', undefined, 'node_modules/kit/a.js', 'library'],
  ['webpack:///webpack/bootstrap', undefined, 'webpack/bootstrap', 'library'],
  ['vendor/a.js', { ignoreList: [0] }, 'vendor/a.js', 'library'],
  ['vendor/b.js', { x_google_ignoreList: [0] }, 'vendor/b.js', 'library'],
])('the source %s', async (source, rest, file, owner) => {
  const code = await codeOf([{ url: SCRIPT, map: mapOf(source, rest) }]);
  expect(code.locate(FRAME)).toMatchObject({ file, owner });
  expect(code.ownerOf(FRAME)).toBe(owner);
});

test.each([
  ['past the end of its source', { mappings: encode([[[4, 0, 90, 0]]]) }],
  [
    'into the body of another function',
    {
      mappings: encode([
        [
          [4, 0, 1, 27],
          [6, 0, 1, 28],
        ],
      ]),
    },
  ],
  ['at a source that it does not list', { mappings: encode([[[4, 7, 1, 16]]]) }],
  ['nowhere', { mappings: '!!,;é', names: 4, sourcesContent: [7] }],
])('a map that points %s leaves the name as served', async (_, rest) => {
  expect((await codeOf([{ url: SCRIPT, map: mapOf(undefined, rest) }])).locate(FRAME).name).toBe('a');
});

test("a bundle on the site's CDN is its own code, and other sites' scripts are not", async () => {
  const owners = {
    'https://cdn.test/main.js': 'own',
    'https://cdn.test/no-map.js': 'own',
    'https://static.app.test/a.js': 'own',
    'https://ads.test/tag.js': 'thirdParty',
    'https://js.intercomcdn.com/frame.js': 'thirdParty',
    'https://unpkg.com/kit@1.2.0/kit.js': 'library',
    'chrome-extension://abc/content.js': 'thirdParty',
    'https://app.test/node_modules/.vite/deps/react.js': 'library',
    'node:fs': 'library',
    '': 'builtin',
  };
  const code = await codeOf(
    Object.keys(owners).map((url) => ({ url, map: /main|frame|kit/.test(url) ? mapOf() : undefined })),
  );
  expect(
    Object.fromEntries(Object.keys(owners).map((url) => [url, code.ownerOf(frameAt(url, 0, 4))])),
  ).toEqual(owners);
});

test('a CDN script that only names a map is own code when the site serves no script itself', async () => {
  const onCdn = { url: 'https://cdn.test/main.js', sourceMapUrl: 'main.js.map' };
  const frame = frameAt(onCdn.url, 0, 4);
  expect((await codeOf([onCdn])).ownerOf(frame)).toBe('own');
  expect((await codeOf([onCdn, { url: SCRIPT }])).ownerOf(frame)).toBe('thirdParty');
});

test.each<[TestScript, number, string[]]>([
  [{ url: SCRIPT, sourceMapUrl: 'app.js.map' }, 4, ['missing-source-map']],
  [{ url: SCRIPT }, 9000, ['missing-source-map']],
  [{ url: SCRIPT, sourceMapUrl: 'data:,<html>' }, 4, ['unreadable-source-map']],
  [{ url: SCRIPT, sourceMapUrlElided: true }, 4, ['missing-source-map']],
  [{ url: SCRIPT }, 4, []],
  [{ url: 'https://app.test/' }, 9000, []],
  [{ url: 'https://app.test/codec.wasm?v=2' }, 9000, []],
  [{ url: 'wasm://wasm/0a1b' }, 9000, []],
  [{ url: SCRIPT, map: mapOf() }, 9000, []],
  [{ url: 'https://ads.test/tag.js' }, 9000, []],
])('%#: diagnostics say which of the own scripts lack a map', async (script, columnNumber, codes) => {
  const frame = { functionName: 'a', url: script.url, scriptId: 1, lineNumber: 0, columnNumber };
  const trace = await traceWith(
    [script],
    [
      task(0, 5),
      ...sampleEvents([
        [1, [frame]],
        [4, []],
      ]),
    ],
  );
  const { diagnostics } = await analyze(trace);
  expect(diagnostics.slice(trace.diagnostics.length).map(({ code }) => code)).toEqual(codes);
});

test('a lookup anywhere in a long map finds the segment that a search of the whole list finds', async () => {
  const step = fc.tuple(
    fc.integer({ min: 1, max: 40 }),
    fc.nat(1),
    fc.nat(5000),
    fc.nat(90),
    fc.constantFrom(1, 4, 5),
  );
  const maps = fc.array(fc.array(step, { maxLength: 200, size: 'max' }), { minLength: 1, maxLength: 8 });
  const check = async (steps: number[][][]) => {
    const lines = steps.map((line) => {
      let column = 0;
      return line.map(([width, source, sourceLine, sourceColumn, length]) => {
        column += width;
        return [column, source, sourceLine, sourceColumn, 0].slice(0, length);
      });
    });
    const map = { sources: ['0', '1'], names: ['n'], mappings: encode(lines as any) };
    const code = await codeOf([{ url: SCRIPT, map }]);
    const placeAt = (line: number, column: number) => {
      const place = code.locatePosition(siteAt(SCRIPT, line, column));
      return place.mapped ? [Number(place.file), place.line - 1, place.column - 1] : [];
    };
    for (const [line, segments] of lines.entries()) {
      expect(segments.map(([column]) => placeAt(line, column))).toEqual(
        segments.map((each) => each.slice(1, 4)),
      );
      expect(segments.map(([column]) => placeAt(line, column - 1))).toEqual(
        segments.map((_, at) => segments[at - 1]?.slice(1, 4) ?? []),
      );
    }
  };
  await fc.assert(fc.asyncProperty(maps, check), { seed: 1, numRuns: 30 });
});
