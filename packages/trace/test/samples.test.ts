import { expect, test } from 'vitest';
import {
  complete,
  cpuProfile,
  ORIGIN,
  read,
  readPage,
  sampleEvents,
  sketch,
  threadName,
  ts,
} from './build.js';

const treeOf = async (file: unknown) => sketch((await read(file)).threads[0]);

test('a .cpuprofile becomes calls, with the collector under the function that allocated', async () => {
  const profile = cpuProfile(
    [
      [0, ['(program)']],
      [1, ['a']],
      [2, ['a', 'b']],
      [4, ['(garbage collector)']],
      [5, ['a']],
      [6, []],
      [8, ['c']],
    ],
    10,
  );
  const expected = ['(program) 0-1', 'a 1-6', ' b 2-5', '  (garbage collector) 4-5', 'c 8-10'];
  expect((await read(profile)).kind).toBe('profile');
  expect(await treeOf(profile)).toEqual(expected);
  expect(await treeOf({ profile })).toEqual(expected);
});

test('one unreadable stack does not split a call', async () => {
  expect(
    await treeOf(
      cpuProfile(
        [
          [0, ['a']],
          [1, ['(program)']],
          [2, ['a']],
        ],
        3,
      ),
    ),
  ).toEqual(['a 0-3']);
});

test('negative deltas are summed with their sign, then ordered', async () => {
  const profile = cpuProfile([
    [1, ['a']],
    [3, ['c']],
    [2, ['b']],
    [4, []],
  ]);
  expect(profile.timeDeltas).toEqual([1000, 2000, -1000, 2000]);
  expect(await treeOf(profile)).toEqual(['a 1-2', 'b 2-3', 'c 3-4']);
});

test('chunks join their profile by process and id, on the thread of the Profile event', async () => {
  const trace = await readPage([
    threadName('CrRendererMain', 3, 2),
    ...sampleEvents(
      [
        [1, ['first']],
        [2, []],
      ],
      { pid: 2 },
    ),
    ...sampleEvents(
      [
        [3, ['second']],
        [4, []],
      ],
      { pid: 3 },
    ),
  ]);
  const sampled = trace.threads.filter(({ samples }) => samples.count > 0);
  expect(sampled.map((thread) => [thread.pid, thread.tid, ...sketch(thread)])).toEqual([
    [2, 2, 'first 1-2'],
    [3, 2, 'second 3-4'],
  ]);
});

test('any field of a chunk may be missing, and lines stay with their samples', async () => {
  const [start, chunk]: any = sampleEvents([
    [1, ['a']],
    [2, ['b']],
    [3, []],
  ]);
  const { nodes, samples } = chunk.args.data.cpuProfile;
  const chunks = [
    undefined,
    { cpuProfile: { nodes } },
    { cpuProfile: { samples: samples.slice(0, 1) }, timeDeltas: [1000] },
    { cpuProfile: { samples: samples.slice(1) }, timeDeltas: [1000, 1000], lines: [7, 0], columns: [3, 0] },
  ].map((data, index) => ({ ...chunk, ts: ts(index + 1), args: { data } }));
  const [thread]: any = (await readPage([start, ...chunks])).threads;
  expect(sketch(thread)).toEqual(['a 1-2', 'b 2-3']);
  expect([thread.samples.line[0], thread.samples.line[1], thread.samples.column[1]]).toEqual([-1, 6, 2]);
});

test('position ticks are summed by function and line', async () => {
  const profile = cpuProfile(
    [
      [0, ['a']],
      [1, ['b', 'a']],
    ],
    2,
  );
  for (const node of profile.nodes)
    if (node.callFrame.functionName === 'a') node.positionTicks = [{ line: 3, ticks: 2 }];
  const [{ samples, slices }] = (await read(profile)).threads;
  expect([...samples.lineTicks].map(([frame, lines]) => [slices.frames[frame].name, [...lines]])).toEqual([
    ['a', [[2, 4]]],
  ]);
});

test('old Chrome keeps the whole profile in one event', async () => {
  const event = complete('CpuProfile', 5, 0, { cpuProfile: cpuProfile([[1, ['a']]], 4) }, { ph: 'I' });
  expect(sketch((await readPage([event])).threads[0])).toEqual(['a 1-4']);
});

test('Bun starts at a fractional time since 1970', async () => {
  const startTime = 1.79e15 + 0.25;
  expect(await treeOf({ ...cpuProfile([[1, ['a']]]), startTime, endTime: startTime + 3000 })).toEqual([
    'a 1-3',
  ]);
});

test('Node 10 nests its nodes and mixes seconds with microseconds', async () => {
  const head = {
    id: 1,
    functionName: '(root)',
    children: [{ id: 2, functionName: 'a', lineNumber: 5, children: [{ id: 3, functionName: 'b' }] }],
  };
  const trace = await read({
    head,
    startTime: 7,
    endTime: 7,
    samples: [2, 3, 2],
    timestamps: [7_500_000, 7_501_000, 7_503_000],
  });
  expect(sketch(trace.threads[0])).toEqual(['a 0-3', ' b 1-3']);
  expect(trace.threads[0].slices.frames.find(({ name }) => name === 'a')?.line).toBe(4);
});

test('a profile with hit counts alone keeps its totals', async () => {
  const { nodes, startTime, endTime } = cpuProfile(
    [
      [0, ['a']],
      [0, ['a', 'b']],
    ],
    8,
  );
  nodes[1].hitCount = 1;
  nodes[2].hitCount = 3;
  expect(await treeOf({ nodes, startTime, endTime })).toEqual(['a 0-8', ' b 2-8']);
});

test('Hermes writes stack frames, with numbers as strings', async () => {
  const frame = (name: string, parent: number) => ({ name, parent, funcLine: '10', funcColumn: '2' });
  const trace = await read({
    traceEvents: [{ ...threadName('js'), ts: String(ORIGIN), tid: '2' }],
    samples: [2, 3, 1].map((sf, index) => ({ pid: 2, tid: '2', ts: String(ts(index)), sf })),
    stackFrames: {
      1: { name: '[root]' },
      2: frame('draw(http://h:81/a.js:11:5)', 1),
      3: frame('draw(http://h:81/a.js:12:5)', 1),
    },
  });
  const [thread] = trace.threads;
  expect([thread.name, ...sketch(thread)]).toEqual(['js', 'draw 0-2']);
  expect(thread.slices.frames[thread.slices.frame[0 as any]]).toMatchObject({
    url: 'http://h:81/a.js',
    line: 9,
    column: 1,
  });
});

test('call stacks 100,000 deep work, and a node that is its own ancestor does no harm', async () => {
  const depth = 100_000;
  const nodes = Array.from({ length: depth }, (_, index) => ({
    id: index + 1,
    parent: index || depth,
    callFrame: { functionName: 'f' },
  }));
  const [{ slices }]: any = (await read({ nodes, startTime: 0, endTime: 10, samples: [1], timeDeltas: [0] }))
    .threads;
  expect([slices.count, slices.depth[depth - 1], slices.self[depth - 1], slices.self[0]]).toEqual([
    depth,
    depth - 1,
    10,
    0,
  ]);
});

test('a script is put together from the events that name it and hold its text', async () => {
  const part = (name: string, data: object) => complete(name, 1, 0, { isolate: '77', scriptId: 4, ...data });
  const sourceMap = { sources: ['a.ts', 'b.ts'], sourcesContent: [null, 'let b'] };
  const { sources } = await readPage(
    [
      part('LargeScriptCatchup', { splitIndex: 1, sourceText: '= 1' }),
      part('LargeScriptCatchup', { splitIndex: 0, sourceText: 'a ' }),
      part('ScriptCatchup', { url: 'https://app.test/a.js', sourceMapUrl: 'a.js.map' }),
    ],
    {
      sourceMaps: [{ url: 'https://app.test/a.js', sourceMap }],
      resources: [{ url: 'https://app.test/', content: '<p>', mimeType: 'text/html' }],
    },
  );
  expect(sources.scripts.map((script) => [script.url, script.sourceMapUrl, script.text()])).toEqual([
    ['https://app.test/a.js', 'a.js.map', 'a = 1'],
  ]);
  expect(sources.resources[0].text()).toBe('<p>');
  const [map] = sources.sourceMaps;
  expect([map.field('sources'), map.sourceContent(0), map.sourceContent(1)]).toEqual([
    ['a.ts', 'b.ts'],
    undefined,
    'let b',
  ]);
});

test('long pauses of the sampler are reported', async () => {
  const steady: any = Array.from({ length: 200 }, (_, ms) => [ms, ['a']]);
  const codes = async (end: number) =>
    (await read(cpuProfile(steady, end))).diagnostics.map(({ code }) => code);
  expect([await codes(200), await codes(5000)]).toEqual([[], ['sample-gaps']]);
});

test('a profile lasts until its last sample, whatever end it states', async () => {
  expect(
    (
      await read(
        cpuProfile(
          [
            [1, ['a']],
            [9, ['b']],
          ],
          2,
        ),
      )
    ).bounds.end,
  ).toBe(9000);
});
