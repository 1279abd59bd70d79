// What the opening context quotes, so that a model can write a fix with no call.
import { openSession } from '@tracebrief/assistant';
import { expect, test } from 'vitest';
import { traceWith } from '../../analysis/test/code/recorded.js';
import {
  analysisOf,
  changing,
  doing,
  evaluating,
  fetched,
  frame,
  headingAt,
  loaded,
  SHELL,
  STYLESHEET,
  urlOf,
} from '../../analysis/test/loads/page.js';
import { cpuProfile, PAGE_URL, read, sampleEvents, task } from '../../trace/test/build.js';
import { imageLcp, request } from '../../trace/test/build-page.js';

const SCRIPT = urlOf('/app.js');

/** A long task in `slow`, whose samples fall on the line with `HOT` in it. */
async function slowIn(code: string, maxTokens?: number) {
  const lines = code.split('\n');
  const lineNumber = lines.findIndex((line) => line.includes('function slow('));
  const columnNumber = lines[lineNumber].indexOf('(');
  const hot = lines.findIndex((line) => line.includes('HOT')) + 1;
  const slow = { functionName: 'slow', url: SCRIPT, scriptId: 1, lineNumber, columnNumber };
  const samples = sampleEvents([
    [0, [slow], hot, 3],
    [600, []],
  ]);
  return openSession(await traceWith([{ url: SCRIPT, code }], [task(0, 600), ...samples]), { maxTokens });
}

const quoted = (brief: string) => brief.split('\n').filter((line) => /^(?:Code |HTML |\d+\||…$)/.test(line));

const EDITOR = `import { create } from 'editor';

const unrelated = 1;
const editor = create({
  margin: Infinity,
});

function slow() {
  editor.set(HOT);
}

function other() {
  const editor = null;
}
button.on('click', slow);
button.on('hover', other.slow, 'slow');`;

test('the costly line comes with its function, what it uses and who uses it', async () => {
  const brief = (await slowIn(EDITOR)).brief();
  expect(quoted(brief)).toEqual([
    'Code in /app.js (see line 9):',
    '4|const editor = create({',
    '5|  margin: Infinity,',
    '6|});',
    '8|function slow() {',
    '9|  editor.set(HOT);',
    '10|}',
    '…',
    "15|button.on('click', slow);",
  ]);
  expect(brief.match(/HOT/g)).toHaveLength(1);
});

test('of a long function in a large file, the first line and those near the cost stay', async () => {
  const steps = (count: number) => '  step();\n'.repeat(count);
  const code = `${'pad();\n'.repeat(5000)}function slow() {\n${steps(200)}  HOT();\n${steps(200)}}`;
  expect(quoted((await slowIn(code)).brief())).toEqual([
    'Code in /app.js (see line 5202):',
    '5001|function slow() {',
    '…',
    ...[5199, 5200, 5201].map((line) => `${line}|  step();`),
    '5202|  HOT();',
    ...[5203, 5204, 5205].map((line) => `${line}|  step();`),
    '…',
  ]);
});

test('quoted code is redacted, and cannot start a line of its own', async () => {
  const code = `const password = 'hunter2-hunter2';\nfunction slow() {\n  HOT(password, '\u001b[2J');\n}`;
  expect(quoted((await slowIn(code)).brief()).slice(1)).toEqual([
    "1|const password = '***';",
    '2|function slow() {',
    "3|  HOT(password, '\\u{1b}[2J');",
    '4|}',
  ]);
});

test('in any budget the code gives way before the finding does', async () => {
  for (let maxTokens = 180; maxTokens <= 360; maxTokens += 10) {
    const session = await slowIn(EDITOR, maxTokens);
    const brief = session.brief();
    expect(session.countTokens(brief)).toBeLessThanOrEqual(maxTokens);
    expect(brief).toContain('1. problem: slow (/app.js:8) runs for 600 ms');
    if (brief.includes('Code in')) expect(brief).toContain('Chain: ');
  }
});

test('a selected task gets the one line, and its tree the room', async () => {
  const brief = (await slowIn(EDITOR)).brief({ type: 'task', key: 'e0' });
  expect(quoted(brief)).toEqual([]);
  expect(brief).toContain('/app.js:9: editor.set(HOT);');
});

test('a profile with no source says that no tool has it', async () => {
  const profile = cpuProfile([
    [0, ['main', 'parse']],
    [2000, []],
  ]);
  expect((await openSession(await read(profile))).brief()).toContain(
    'No tool can show app.test/app.js: its source is not held (the user can pass --root DIR).',
  );
});

test('a slow response comes with the line that awaits it, and with what that line imports', async () => {
  const script = (path: string, content: string) => ({
    url: urlOf(path),
    mimeType: 'text/javascript',
    content,
  });
  const resources = [
    { url: PAGE_URL, mimeType: 'text/html', content: SHELL },
    script(
      '/app.js',
      "import { signIn } from './auth.js';\n\n\nasync function load() {\n  await fetch('/api');\n}\nsignIn().then(load);",
    ),
    script('/auth.js', 'export const other = 1;\nexport const signIn = () => ask();'),
  ];
  const events = [
    ...loaded(),
    ...request('/app.js', 62, 200),
    ...evaluating('/app.js', 200),
    ...fetched('/api', 201, 3000),
    ...doing('RunMicrotasks', 3001),
    changing(3002, 'show'),
    ...headingAt(3003),
  ];
  const brief = (await openSession((await analysisOf(events, SHELL, { resources })).trace)).brief();
  expect(quoted(brief)).toEqual([
    'Code in /app.js:',
    '4|async function load() {',
    "5|  await fetch('/api');",
    '6|}',
    '7|signIn().then(load);',
    'Code in /auth.js:',
    '2|export const signIn = () => ask();',
  ]);
  expect(brief).toContain('Headers of [r2]: cache-control: no-cache | no server-timing recorded');
});

const briefOf = async (events: object[], html: string) =>
  (await openSession((await analysisOf([...loaded(), ...events], html)).trace)).brief();

test("a file's tag keeps what decides its loading, and none of a visitor's data", async () => {
  const html = `<head><!-- <img src="/hero.jpg" width=1> --></head>
<body><script>x = '<img src="/hero.jpg" width=2>'</script><img src="/old/hero.jpg" width=3>
<img alt="Jane Doe" data-user=jane srcset='small.jpg 400w,hero.jpg 2000w' sizes=2000px src="small.jpg?token=s3cr3t">`;
  const image = request('/hero.jpg', 62, 3000, { type: 'Image', bytes: 1_800_000, firstByte: 10 });
  expect(
    quoted(await briefOf([...image, ...frame(3010), ...imageLcp(3020, urlOf('/hero.jpg'))], html)),
  ).toEqual([
    'HTML line 3, in <body>: <img srcset="/small.jpg 400w, /hero.jpg 2000w" sizes="2000px" src="/small.jpg?token=***" …>',
  ]);
});

test("another site's stylesheet keeps its scheme", async () => {
  const html = '<link rel=stylesheet href="//cdn.test/a.css"><body><h1 class="title">Lamps</h1>';
  const sheet = request('https://cdn.test/a.css', 62, 3000, STYLESHEET);
  expect(quoted(await briefOf([...sheet, ...headingAt(3000)], html))).toEqual([
    'HTML line 1, in <head>: <link rel="stylesheet" href="https://cdn.test/a.css">',
  ]);
});
