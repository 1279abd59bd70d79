import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { safeTokenCount } from '@tracebrief/serialize';
import { expect, test } from 'vitest';
import { PAGE_URL, pageStart, sampleEvents, task } from '../../trace/test/build.js';
import { connectMcp } from './mcp-client.js';
import { runCli, tempFolder } from './run.js';

/** Folders `base` and `head`, with a run for each time that the function took. */
function project(sides: Record<string, number[]>, { name = 'sortRows', query = '' } = {}) {
  const cwd = tempFolder();
  const frame = {
    functionName: name,
    url: `${PAGE_URL}table.js${query}`,
    scriptId: 1,
    lineNumber: 6,
    columnNumber: 0,
  };
  for (const [side, times] of Object.entries(sides)) {
    mkdirSync(join(cwd, side));
    for (const [run, ms] of times.entries()) {
      const traceEvents = [
        ...pageStart(),
        task(0, ms),
        ...sampleEvents([
          [0, [frame]],
          [ms, []],
        ]),
      ];
      writeFileSync(join(cwd, side, `${run}.json`), JSON.stringify({ traceEvents }));
    }
  }
  return {
    cwd,
    compare: (...flags: string[]) =>
      runCli(['compare', '--base', 'base', '--head', 'head', ...flags], { cwd }),
  };
}

const SLOWER = { base: [10, 11, 12, 13, 14], head: [40, 41, 42, 43, 44] };

test('a regression exits 1 and is named with its statistics', async () => {
  const { code, stdout } = await project(SLOWER).compare('--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    regressions: [
      { name: 'sortRows', file: '/table.js', line: 7, base: 12, head: 42, change: 30, p: 1 / 252 },
    ],
    improvements: [],
    method: 'rank-test',
  });
});

test('an improvement exits 0; one pair says that it is cautious', async () => {
  const { code, stdout } = await project({ base: [400], head: [20] }).compare();
  expect(code).toBe(0);
  expect(stdout).toContain('### No regression. Improved: `sortRows` (`/table.js:7`) -380 ms');
  expect(stdout).toContain('only large changes count');
});

test('names stay text in Markdown, and no format shows a secret', async () => {
  const { compare } = project(SLOWER, {
    name: 'a|`@all`\n# b\x1b[2J',
    query: '?access_token=hunter2hunter2',
  });
  const { stdout } = await compare();
  const row = stdout.split('\n').find((line) => line.startsWith('| `a'))!;
  expect(row.split('|')).toHaveLength(7);
  expect(row.replace(/`[^`]*`/g, '')).not.toMatch(/@|#/);
  expect(stdout).not.toContain('\x1b');
  for (const output of [stdout, (await compare('--json')).stdout]) expect(output).not.toContain('hunter2');
});

test('the common options go with every kind of output', async () => {
  const { compare } = project(SLOWER);
  const common = ['--max-tokens', '60', '--format', 'compact'];
  const [markdown, json] = await Promise.all([
    compare('--markdown', ...common),
    compare('--json', ...common),
  ]);
  expect(markdown.stdout).toMatch(/^### Regression: `sortRows`/);
  expect(safeTokenCount(markdown.stdout)).toBeLessThanOrEqual(60);
  expect(JSON.parse(json.stdout).regressions).toHaveLength(1);
});

test('bad input exits 2, not 1', async () => {
  const { compare } = project({ base: [10], head: [] });
  expect(await compare()).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^tracebrief: head: .*\n$/),
  });
});

test('compareTraces fits its budget and reads only under the roots', async () => {
  const { cwd } = project(SLOWER);
  const { call } = await connectMcp(cwd, { flags: ['--max-tokens', '120'] });
  const files = (side: string) => SLOWER.base.map((_, run) => `${side}/${run}.json`);
  const { text } = await call('compareTraces', { base: files('base'), head: files('head') });
  expect(text).toMatch(/^Regression: sortRows \(\/table\.js:7\) \+30 ms/);
  expect(safeTokenCount(text)).toBeLessThanOrEqual(120);

  const outside = join(project(SLOWER).cwd, 'head/0.json');
  expect(await call('compareTraces', { base: files('base'), head: [outside] })).toEqual({
    isError: true,
    text: expect.stringContaining('outside the folders'),
  });
});
