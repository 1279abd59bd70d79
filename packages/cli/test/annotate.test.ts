import { once } from 'node:events';
import { linkSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { connect } from '../../agent/test/connect.js';
import { complete, cpuProfile, pageStart, sampleEvents, task } from '../../trace/test/build.js';
import { runCli, startCli, tempFolder } from './run.js';

/** Out of time order, so that a label's index can only be a place in the file. */
const EVENTS = [
  task(200, 300),
  ...pageStart(),
  task(0, 100),
  complete('TimerFire', 200, 300),
  task(600, 1),
  task(700, 90),
  complete('CpuProfiler::StartProfiling', 701, 80, undefined, { cat: 'v8' }),
  ...sampleEvents([
    [0, ['parseRows']],
    [100, []],
    [200, ['drawChart']],
    [500, []],
  ]),
];

function project(json: unknown = { traceEvents: EVENTS }) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, 'in.json'), JSON.stringify(json));
  return {
    cwd,
    annotate: (flags: string[] = [], env = {}) =>
      runCli(['annotate', 'in.json', '-o', 'out.json', ...flags], { cwd, env }),
    output: () => JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')),
  };
}

const labelsOf = (json: any) => json.metadata.modifications.annotations.entryLabels;

test('with no model, labels the costliest tasks by their hot function and keeps every event', async () => {
  const { annotate, output } = project();
  expect((await annotate()).code).toBe(0);
  expect(output().traceEvents).toEqual(EVENTS);
  expect(labelsOf(output())).toEqual([
    { entry: 'r-0', label: 'drawChart (app.js): 300 ms' },
    { entry: 'r-6', label: 'parseRows (app.js): 100 ms' },
  ]);
});

test('keeps the labels and other changes that a user made', async () => {
  const annotations = {
    entryLabels: [{ entry: 'r-0', label: 'mine' }],
    labelledTimeRanges: [{ label: 'range' }],
  };
  const metadata = {
    source: 'DevTools',
    modifications: { annotations, entriesModifications: { hiddenEntries: ['r-8'] } },
  };
  const { annotate, output } = project({ traceEvents: EVENTS, metadata });
  expect((await annotate()).stderr).toContain('has a label already');
  expect(output().metadata).toMatchObject({
    ...metadata,
    modifications: {
      ...metadata.modifications,
      annotations: { ...annotations, entryLabels: [annotations.entryLabels[0], { entry: 'r-6' }] },
    },
  });
});

test('a model labels the chosen call from its tree alone, and the label goes on the event around it', async () => {
  const { server, flags, env } = await connect('gemini', [{ text: 'Draws the chart' }]);
  const { annotate, output } = project();
  // Slices in time order: the first task, parseRows, the second task, TimerFire, drawChart.
  expect((await annotate([...flags, '--task', 'e4'], env)).stdout).toBe('[e4] Draws the chart\n');
  expect(labelsOf(output())).toEqual([{ entry: 'r-7', label: 'Draws the chart' }]);
  expect(JSON.stringify(server.requests)).toContain('drawChart');
  expect(JSON.stringify(server.requests)).not.toContain('parseRows');
});

test('a failing model exits 3 and leaves an earlier output as it was', async () => {
  const { flags, env } = await connect('gemini', []);
  const { cwd, annotate, output } = project();
  writeFileSync(join(cwd, 'out.json'), '"earlier"');
  expect((await annotate(flags, { ...env, GEMINI_API_KEY: 'wrong' })).code).toBe(3);
  expect(output()).toBe('earlier');
  expect(readdirSync(cwd).sort()).toEqual(['in.json', 'out.json']);
});

test('reads a gzipped bare array from stdin and writes gzip', async () => {
  const cwd = tempFolder();
  await runCli(['annotate', '-', '-o', 'out.json.gz'], { cwd, stdin: gzipSync(JSON.stringify(EVENTS)) });
  const json = JSON.parse(gunzipSync(readFileSync(join(cwd, 'out.json.gz'))).toString());
  expect([json.traceEvents, labelsOf(json).length]).toEqual([EVENTS, 2]);
});

test('Ctrl-C ends it while it reads, and leaves no file', async () => {
  const cwd = tempFolder();
  const child = startCli(['annotate', '-', '-o', 'out.json'], {
    cwd,
    env: { TMPDIR: cwd, NODE_DISABLE_COMPILE_CACHE: '1' },
  });
  await expect.poll(() => readdirSync(cwd, { recursive: true }), { timeout: 20_000 }).toHaveLength(2);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(cwd)).toEqual([]);
});

test('never writes over the input, under any name', async () => {
  const { cwd, annotate, output } = project();
  linkSync(join(cwd, 'in.json'), join(cwd, 'out.json'));
  expect(await annotate()).toMatchObject({ code: 2, stderr: expect.stringContaining('is the input') });
  expect(output()).toEqual({ traceEvents: EVENTS });
});

test.each([
  [
    'a bare profile',
    cpuProfile([
      [0, ['a']],
      [9, []],
    ]),
    [],
  ],
  ['an unknown key', EVENTS, ['--task', 'e9zz']],
])('%s gets one line and no file', async (_, json, flags) => {
  const { cwd, annotate } = project(json);
  expect(await annotate(flags)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^tracebrief: .*\n$/),
  });
  expect(readdirSync(cwd)).toEqual(['in.json']);
});
