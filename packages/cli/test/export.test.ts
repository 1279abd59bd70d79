import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { instant, pageStart, task } from '../../trace/test/build.js';
import { runCli, tempFolder } from './run.js';

const TRACE = JSON.stringify([
  ...pageStart('https://app.test/?session=plum'),
  task(0, 100),
  task(200, 300),
  instant('Screenshot', 250, undefined, { args: { snapshot: 'AAAA' } }),
]);

test('reads stdin, cuts to a window, and warns of the screenshots that it was asked to keep', async () => {
  const cwd = tempFolder();
  const flags = ['--window', '150-', '--screenshots'];
  const { code, stderr } = await runCli(['export', '-', '-o', 'out.json.gz', ...flags], {
    cwd,
    stdin: TRACE,
  });
  expect([code, stderr]).toEqual([0, expect.stringContaining('screenshots are not redacted')]);
  const json = gunzipSync(readFileSync(join(cwd, 'out.json.gz'))).toString();
  expect(json.match(/"dur":\d+|"snapshot":"\w+"|session=[^"]+/g)).toEqual([
    'session=***',
    '"dur":300000',
    '"snapshot":"AAAA"',
  ]);
});

test.each([
  [['-o', 'in.json'], 'is the input'],
  [['-o', 'out.json', '--finding', '9'], 'no finding 9'],
  [['-o', 'out.json', '--window', '900-950'], 'window is empty'],
  [['-o', 'out.json', '--window', 'soon'], 'Expected milliseconds'],
])('%j gets one line and no file', async (flags, message) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'in.json'), TRACE);
  const { code, stderr } = await runCli(['export', 'in.json', ...flags], { cwd });
  expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'in.json'), 'utf8')]).toEqual([['in.json'], TRACE]);
});
