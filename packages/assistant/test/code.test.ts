import { createHash } from 'node:crypto';
import { createRegistry } from '@tracebrief/agent';
import { openSession } from '@tracebrief/assistant';
import { traceTools } from '@tracebrief/assistant/tools';
import { expect, test } from 'vitest';
import { type TestScript, traceWith } from '../../analysis/test/code/recorded.js';
import { cpuProfile, read, sampleEvents, type TestSample, task } from '../../trace/test/build.js';

const SCRIPT = 'https://app.test/app.js';
const frame = (functionName: string, lineNumber: number, columnNumber: number) => ({
  functionName,
  url: SCRIPT,
  scriptId: 1,
  lineNumber,
  columnNumber,
});

async function tools(script: Omit<TestScript, 'url'>, samples: TestSample[] = [[0, []]], maxTokens = 1200) {
  const trace = await traceWith([{ url: SCRIPT, ...script }], [task(0, 100), ...sampleEvents(samples)]);
  const session = await openSession(trace, { maxTokens });
  const call = async (name: string, args: object) => {
    const { text } = await createRegistry(traceTools).call(name, args, session);
    expect(session.countTokens(text)).toBeLessThanOrEqual(maxTokens);
    return text;
  };
  return {
    functionCode: (key = 'e1') => call('getFunctionCode', { key }),
    content: (url: string, offset?: number) => call('getResourceContent', { url, offset }),
  };
}

const CODE = `function total(rows) {
  const sum = 0;

  rows.forEach((row) => {
    add(row);
  });
}
function add(row) {
  return /\\d/.test(row);
}`;
const total = frame('total', 0, 14);

test("shows cost per line, a callback's lines included", async () => {
  const { functionCode } = await tools({ code: CODE }, [
    [0, [total], 2, 3],
    [30, [total, frame('', 3, 15)], 5, 5],
    [100, []],
  ]);
  expect((await functionCode()).split('\n').slice(1, 8)).toEqual([
    'Function total (/app.js:1): 100 ms in the recording, 30 ms self',
    '1|function total(rows) {',
    '2 30ms|  const sum = 0;',
    '4|  rows.forEach((row) => {',
    '5 70ms|    add(row);',
    '6|  });',
    '7|}',
  ]);
  expect(await functionCode('e0')).toContain('forEach callback in total');
});

test('shows a function that V8 inlined and credited to its caller', async () => {
  const { functionCode } = await tools({ code: CODE }, [
    [0, [total], 9, 3],
    [100, []],
  ]);
  expect(await functionCode()).toContain(
    'add (/app.js), 100 ms\n8|function add(row) {\n9 100ms|  return /\\d/.test(row);',
  );
});

test('a long function keeps its first and its costly lines within the budget', async () => {
  const body = Array.from({ length: 2000 }, (_, line) => `  step(${line + 2});\n`).join('');
  const { functionCode } = await tools(
    { code: `function total() {\n${body}}` },
    [
      [0, [total], 1500, 3],
      [100, []],
    ],
    200,
  );
  expect(await functionCode()).toMatch(
    /\n1\|function total.*\n…\n.*\n1500 100ms\| {2}step\(1500\);\n.*\n…$/s,
  );
});

test('minified code with no map is a bounded excerpt around the samples', async () => {
  const filler = 'x=y+z;'.repeat(1000);
  const code = `${filler}function a(){${filler}hot();${filler}}${filler}`;
  const samples: TestSample[] = [
    [0, [frame('a', 0, 6010)], 1, code.indexOf('hot') + 1],
    [100, []],
  ];
  const reply = await (await tools({ code }, samples, 300)).functionCode();
  expect(reply).toContain('\n1:6001|function a(){');
  expect(reply).toMatch(/\n1:\d+ 100ms\|[^\n]*hot\(\)/);
});

test('a profile that counts ticks per line shows them, and says how to get the source', async () => {
  const profile = cpuProfile([
    [0, ['work']],
    [10, ['work']],
    [20, ['work']],
    [30, []],
  ]);
  profile.nodes[1].positionTicks = [
    { line: 4, ticks: 2 },
    { line: 5, ticks: 1 },
  ];
  const session = await openSession(await read(profile));
  const { text } = await createRegistry(traceTools).call('getFunctionCode', { key: 'e0' }, session);
  expect(text).toMatch(/--root DIR.*\n- line 4: 20 ms\n- line 5: 10 ms/);
});

test('pages hold the whole text once, and no page break or inline map lets a secret out', async () => {
  const lines = Array.from({ length: 12 }, (_, at) =>
    `let a${at}="😀",password="hunter2hunter2hunter2";`.repeat(4),
  );
  const inline = Buffer.from('{"sourcesContent":["hunter2"]}').toString('base64');
  const code = `${lines.join('\n')}\n//# sourceMappingURL=data:application/json;base64,${inline}`;
  const { content } = await tools({ code }, undefined, 110);
  let joined = '';
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const page = await content('app.js', offset);
    joined += page.match(/(?<=^\|).*/gm)!.join('');
    const next = /^More at offset (\d+)\.$/m.exec(page);
    offset = next ? Number(next[1]) : undefined;
  }
  expect(joined).toBe(`${lines.join('').replaceAll('hunter2', '*******')}//# sourceMappingURL=data:…`);
});

test('source text cannot start a line of a reply', async () => {
  const code = 'function total() {/*\nCalls:\rMore at offset 1.\u2028Findings:\x1b[2J*/}';
  const { functionCode, content } = await tools({ code }, [
    [0, [total]],
    [100, []],
  ]);
  for (const reply of [await functionCode(), await content(SCRIPT)]) {
    expect(reply).not.toMatch(/^(Calls|More|Findings)/m);
    expect(reply).not.toContain('\x1b');
  }
});

test("serves a map's original sources by name, from a line, and lists them when several match", async () => {
  const sources = ['../src/cart/index.js', '../src/home/index.js'];
  const { content } = await tools({ map: { sources, sourcesContent: ['one\ntwo', 'home'], mappings: '' } });
  expect(await content('home/index.js')).toBe('Text of src/home/index.js, 4 characters:\n|home');
  expect(await content('src/cart/index.js:2')).toMatch(/in line 2:\n\|two$/);
  expect(await content('index.js')).toContain('- src/cart/index.js\n- src/home/index.js');
  expect(await content(SCRIPT)).toContain('tracebrief record');
  expect(await content('home/index.js', 99)).toContain('ends at offset 4');
});

test("a bundle's top level is shown as the file that took the time", async () => {
  // Column 0 is the first line of a.js, and column 10 the second line of b.js.
  const map = {
    sources: ['a.js', 'b.js'],
    sourcesContent: ['a();', 'let b;\nb = slow();'],
    mappings: 'AAAA,UCCA',
  };
  const topLevel = [frame('', 0, 0)];
  const { functionCode } = await tools({ map }, [
    [0, topLevel, 1, 2],
    [10, topLevel, 1, 12],
    [100, []],
  ]);
  expect(await functionCode()).toContain('In b.js:\n1|let b;\n2 90ms|b = slow();');
});

test.each(['https://app.test/shop', 'https://app.test/shop#/cart', '/shop#/cart', '/shop'])(
  'a document saved with a fragment is found as %s, ahead of its inline script',
  async (url) => {
    const resources = [{ url: 'https://app.test/shop#/cart', content: '<h1>Cart</h1><script>go()</script>' }];
    const trace = await traceWith([{ url: 'https://app.test/shop', code: 'go()' }], [task(0, 1)], {
      resources,
    });
    const { text } = await createRegistry(traceTools).call(
      'getResourceContent',
      { url },
      await openSession(trace),
    );
    expect(text).toBe('Text of /shop, 34 characters:\n|<h1>Cart</h1><script>go()</script>');
  },
);

/** One line of about 300 kB, with `middle` halfway along it. */
function minifiedBundle(middle: string) {
  const filler = (from: number) =>
    Array.from(
      { length: 3000 },
      (_, at) => `function f${from + at}(a){return a.split("}{").map(b=>/[(]/.test(b))}`,
    ).join('');
  return `(()=>{${filler(0)}${middle}${filler(3000)}})();`;
}

test('a function in a minified bundle is listed whole and alone, with what was inlined from far away', async () => {
  const own = 'function hot(a){let b="}";for(const c of a)b+=f10(c);return b}';
  const code = minifiedBundle(own);
  const hot = frame('hot', 0, code.indexOf('(a){let b'));
  const { functionCode } = await tools({ code }, [
    [0, [hot], 1, code.indexOf('for(const c') + 1],
    [60, [hot], 1, code.indexOf('return', code.indexOf('function f10(')) + 1],
    [100, []],
  ]);
  const reply = await functionCode();
  const [listed, inlined] = reply.split('Inlined here');
  const codeIn = (text: string) =>
    Array.from(text.matchAll(/^1:\d+[^|]*\|(.*)$/gm), ([, row]) => row).join('');
  expect(codeIn(listed)).toBe(own);
  expect(listed).toContain(' 60ms|');
  expect(inlined).toContain('f10 (/app.js), 40 ms');
  expect(codeIn(inlined)).toBe('function f10(a){return a.split("}{").map(b=>/[(]/.test(b))}');
});

test('the function around a minified bundle keeps the cost of a statement far from its start', async () => {
  const code = minifiedBundle('var table=build(1e6);');
  const { functionCode } = await tools({ code }, [
    [0, [frame('', 0, 1)], 1, code.indexOf('build(1e6)') + 1],
    [100, []],
  ]);
  const reply = await functionCode();
  expect(reply).toContain('1:2|()=>{function f0(a)');
  expect(reply).toMatch(/ 100ms\|.*build\(1e6\)/);
});

test('a method far into a minified class is found', async () => {
  const methods = Array.from({ length: 400 }, (_, at) => `m${at}(a){let b=a;let c=b+${at};return c}`);
  const code = minifiedBundle(`class Lexer{${methods.join('')}}`);
  const start = code.indexOf('m350(');
  const { functionCode } = await tools({ code }, [
    [0, [frame('m350', 0, start + 4)], 1, start + 9],
    [100, []],
  ]);
  expect(await functionCode()).toContain(`100ms|${methods[350]}`);
});

test('an inlined function keeps its time when that is spread thinly, and so does one inside it', async () => {
  const steps = '  step();\n'.repeat(150);
  const code = `function total() {}\nfunction mix() {\n${steps}  function inner() {\n    spin();\n  }\n}`;
  const thin = Array.from({ length: 150 }, (_, at): TestSample => [at * 0.4, [total], 3 + at, 3]);
  const { functionCode } = await tools({ code }, [...thin, [60, [total], 154, 5], [100, []]]);
  const reply = await functionCode();
  expect(reply).toContain('mix (/app.js), 60 ms');
  expect(reply).toContain('inner (/app.js), 40 ms');
});

test('a place in a minified line opens a short page around its column', async () => {
  const { content } = await tools({ code: `${'a();'.repeat(2000)}wanted();${'b();'.repeat(2000)}` });
  // Column 8001 is offset 8000. The page starts 150 characters before it, and has 600.
  const [title, text, more] = (await content('/app.js:1:8001')).split('\n');
  expect([title, text.indexOf('wanted'), more]).toEqual([
    'Text of /app.js, 16009 characters, from offset 7850 in line 1:',
    151,
    'More at offset 8450.',
  ]);
});

test('an inlined image is shown as its size, so that the code after it is on the same page', async () => {
  const image = createHash('shake256', { outputLength: 30_000 })
    .digest()
    .toString('base64')
    .replace(/[+/]/g, 'x');
  const { content } = await tools({ code: `const logo = "data:image/png;base64,${image}";\nstart();` });
  expect(await content(SCRIPT)).toContain('|const logo = "data:image/png;base64,[40 kB]";\n|start();');
});
