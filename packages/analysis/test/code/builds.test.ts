import { analyze, type LocalFiles } from '@tracebrief/analysis';
import { describe, expect, test } from 'vitest';
import { sampleEvents, task } from '../../../trace/test/build.js';
import { APP } from './app.js';
import { BUNDLERS, type Bundle, marksOf } from './bundlers.js';
import { frameAt, type TestScript, traceWith } from './recorded.js';

const SCRIPT = 'https://app.test/dist/app.js';
/** The next version of the app starts with one more statement. */
const EDITED = APP.replace(
  'function declared',
  "if (globalThis.isOffline) {\n  console.warn('The rows may be out of date');\n}\n$&",
);

/** A recording in which every function of a build was sampled, with what it says of `Basket.load`. */
async function read(ran: Bundle, script: Partial<TestScript>, files?: Partial<LocalFiles>) {
  const marks = marksOf(ran);
  const samples = marks.map(({ frame: { name, line, column } }, at): [number, object[]] => [
    at + 1,
    [{ functionName: name, url: SCRIPT, scriptId: 1, lineNumber: line, columnNumber: column }],
  ]);
  const trace = await traceWith([{ url: SCRIPT, ...script }], [task(0, 50), ...sampleEvents(samples as any)]);
  const { code, diagnostics } = await analyze(trace, {
    files: files && { sourceMap: () => undefined, source: () => undefined, ...files },
  });
  const { frame } = marks.find(({ name }) => name === 'Basket.load')!;
  const location = code.locate(frameAt(SCRIPT, frame.line, frame.column, frame.name));
  const mismatches = diagnostics.filter(({ code }) => code === 'source-map-mismatch');
  return {
    ...location,
    text: code.source(location)?.text,
    mismatches: mismatches.map(({ message }) => message),
  };
}

const USED = { name: 'Basket.load', file: 'src/app.tsx', line: 23, mismatches: [] };
const REFUSED = { name: 'load', file: SCRIPT, mismatches: [expect.stringContaining('app.js')] };
const localFile = (name: string, text: string) => ({
  source: (url: string) => (url.endsWith(name) ? text : undefined),
});

describe.each(Object.keys(BUNDLERS))('%s', async (bundler) => {
  const [ran, next] = [await BUNDLERS[bundler](), await BUNDLERS[bundler](EDITED)];

  test.each([
    ["the script's text", ran.code],
    ['the sampled functions alone', undefined],
  ])("%s tells its own map from the next build's", async (_, code) => {
    expect(await read(ran, { code, map: ran.map })).toMatchObject(USED);
    expect(await read(ran, { code, map: next.map })).toMatchObject(REFUSED);
  });

  test('a local script of the next build is not used, and nor is its map', async () => {
    const filesOf = ({ code, map }: Bundle) => ({
      ...localFile('app.js', code),
      sourceMap: () => JSON.stringify(map),
    });
    expect(await read(ran, {}, filesOf(ran))).toMatchObject(USED);
    expect(await read(ran, {}, filesOf(next))).toMatchObject({ ...REFUSED, text: undefined });
    expect(await read(ran, {}, localFile('app.js', next.code))).toMatchObject({
      ...REFUSED,
      text: undefined,
    });
  });

  test('a source that was edited since is not used, but the lines of its map are', async () => {
    const script = { code: ran.code, map: { ...ran.map, sourcesContent: undefined } };
    expect(await read(ran, script, localFile('app.tsx', APP))).toMatchObject({ ...USED, text: APP });
    expect(await read(ran, script, localFile('app.tsx', EDITED))).toMatchObject({
      line: 23,
      text: undefined,
      mismatches: [expect.stringContaining('app.tsx')],
    });
  });
});

test('debug ids decide where both have one, even between builds with the same code', async () => {
  const ran = await BUNDLERS['esbuild, minified']();
  const id = '85314830-023f-4cf1-a267-535f4e37bb17';
  const withId = (debugId: string) =>
    read(ran, { code: `${ran.code}//# debugId=${id}\n`, map: { ...ran.map, debugId } });
  expect(await withId(id.toUpperCase())).toMatchObject(USED);
  expect(await withId(id.replace('8', '9'))).toMatchObject(REFUSED);
});

test('a local map of the right build replaces a wrong one in the trace', async () => {
  const [ran, next] = await Promise.all([APP, EDITED].map(BUNDLERS['esbuild, minified']));
  const files = { sourceMap: () => JSON.stringify(ran.map) };
  expect(await read(ran, { code: ran.code, map: next.map }, files)).toMatchObject(USED);
});
