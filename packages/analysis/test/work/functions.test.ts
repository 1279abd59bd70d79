import { analyze, timeByFunction, timeByPackage } from '@tracebrief/analysis';
import { workCausesIn } from '@tracebrief/analysis/internal';
import { describe, expect, test } from 'vitest';
import {
  complete,
  cpuProfile,
  instant,
  read,
  sampleEvents,
  type TestSample,
  task,
} from '../../../trace/test/build.js';
import { request } from '../../../trace/test/build-page.js';
import { traceWith } from '../code/recorded.js';
import {
  APP,
  alternating,
  builtIn,
  causesOf,
  inPackage,
  inScript,
  layout,
  longTask,
  outline,
  page,
  profile,
  stackTrace,
  timer,
  timerTask,
  topLevel,
} from './build.js';

const lodash = inPackage('lodash/lodash.js');

describe("the user's functions", () => {
  test('the blame goes down to the function where the time stops', async () => {
    const causes = await causesOf(
      longTask([
        [1000, ['onClick']],
        [1020, ['onClick', 'sortRows']],
      ]),
    );
    expect(outline(causes)).toEqual(['script sortRows 480']);
    expect(causes[0].evidence.path.map(({ code }) => code.name)).toEqual(['onClick', 'sortRows']);
  });

  test('two hot functions share no moment, and spans cut them', async () => {
    const trace = await page(
      longTask([
        [1000, ['onClick', 'parse']],
        [1280, ['onClick', 'draw']],
      ]),
    );
    const spans: any = [
      { start: 1_100_000, end: 1_200_000 },
      { start: 1_250_000, end: 1_400_000 },
    ];
    const causes = workCausesIn(await analyze(trace), { thread: trace.threads[0], spans, leastTime: 1000 });
    expect(outline(causes)).toEqual(['script parse 130', 'script draw 120']);
    expect(causes.map((cause) => cause.spans.map(({ start, end }) => [start / 1000, end / 1000]))).toEqual([
      [
        [1100, 1200],
        [1250, 1280],
      ],
      [[1280, 1400]],
    ]);
  });

  test('minified callees do not divide a cause', async () => {
    const minified = (name: string, column: number) => inScript(APP)(name, 0, column);
    const [update, a, b] = [minified('update', 900), minified('a', 5000), minified('b', 9000)];
    expect(
      outline(
        await causesOf(
          longTask([
            [1000, [update, a]],
            [1300, [update, b]],
          ]),
        ),
      ),
    ).toEqual(['script update 500']);
  });

  test('a function that V8 credited to its caller is found by its sampled lines', async () => {
    const code = 'function outer() {\n  inner();\n}\nfunction inner() {\n  for (;;) work();\n}\n';
    const outer = { functionName: 'outer', url: APP, scriptId: 1, lineNumber: 0, columnNumber: 14 };
    const [cause] = await causesOf(traceWith([{ url: APP, code }], longTask([[1000, [outer], 5, 3]])));
    expect([cause.location.name, cause.location.line, cause.evidence.inlinedInto.code.name]).toEqual([
      'inner',
      5,
      'outer',
    ]);
  });

  test('with no source, it is found by the lines that it shares with its caller', async () => {
    const samples = Array.from(
      { length: 1000 },
      (_, ms): TestSample => [ms, ms < 100 ? ['main', 'search'] : ['main']],
    );
    const recorded = cpuProfile(samples, 1000);
    // `main` starts on line 1 and `search` on line 11.
    for (const node of recorded.nodes.slice(1)) node.positionTicks = [{ line: 13, ticks: 100 }];
    expect((await causesOf(read(recorded)))[0].location).toMatchObject({ name: 'search', line: 13 });
  });

  test('a callback inside a callback is not taken for an inlined function', async () => {
    const code =
      'function Page() {\n  useEffect(() => {\n    rows.map(() => {\n      work();\n    });\n  });\n}\n';
    const effect = { functionName: '', url: APP, scriptId: 1, lineNumber: 1, columnNumber: 12 };
    const [cause] = await causesOf(traceWith([{ url: APP, code }], longTask([[1000, [effect], 4, 7]])));
    expect(cause.evidence.function.code).toMatchObject({ name: 'useEffect callback in Page', line: 2 });
  });

  test('garbage, with what is collected between tasks', async () => {
    const events = longTask(
      [[1000, ['copyAll']]],
      complete('MinorGC', 1100, 200),
      task(1600, 30),
      complete('MajorGC', 1600, 30),
    );
    expect(outline(await causesOf(events))).toEqual(['gc copyAll 530']);
  });

  test('a timer is a trigger, with who set it', async () => {
    const [cause] = await causesOf([
      timer(900, 100),
      ...timerTask(1000, 500),
      ...sampleEvents([
        [1000, ['sync']],
        [1500, []],
      ]),
    ]);
    expect(cause.evidence.triggers).toMatchObject([
      { type: 'scheduled', scheduling: { how: 'timeout', delay: 100_000, by: { code: { name: 'start' } } } },
    ]);
  });

  test('a listener is a trigger, with the element that was hit', async () => {
    const hit = complete('HitTest', 1000, 1, undefined, {
      args: { endData: { nodeName: "BUTTON id='save'" } },
    });
    const [cause] = await causesOf(
      longTask([[1003, ['save']]], hit, complete('EventDispatch', 1002, 498, { type: 'click' })),
    );
    expect(cause.evidence.triggers).toMatchObject([
      { type: 'listener', event: 'click', element: "BUTTON id='save'" },
    ]);
  });
});

test("a microtask's handler is the listener just before it, and not the event's first", async () => {
  const listener = (functionName: string, start: number, lineNumber: number) =>
    complete('FunctionCall', start, 2, { functionName, url: APP, lineNumber, columnNumber: 1 });
  const dispatch = [
    complete('EventDispatch', 1000, 500, { type: 'click' }),
    listener('audit', 1000, 50),
    listener('sort', 1002, 60),
    complete('RunMicrotasks', 1004, 496),
  ];
  const [cause] = await causesOf(longTask([[1005, [lodash('flush')]]], ...dispatch));
  expect(cause.evidence.triggers[0].handler.code.name).toBe('sort');
});

describe('libraries', () => {
  test("a package's time has the user's call, its line, and the function that explains it", async () => {
    const code = "import _ from 'lodash';\nfunction save() {\n  log();\n  _.cloneDeep(state);\n}\n";
    const save = { functionName: 'save', url: APP, scriptId: 1, lineNumber: 1, columnNumber: 13 };
    const inside = [save, lodash('cloneDeep'), lodash('baseClone', 40)];
    const samples: TestSample[] = [
      [1000, inside],
      [1400, [...inside, lodash('keys')]],
    ];
    const [cause] = await causesOf(traceWith([{ url: APP, code }], longTask(samples)));
    expect(cause).toMatchObject({
      kind: 'library',
      location: { name: 'save', line: 4 },
      library: { package: 'lodash', entry: { name: 'cloneDeep' }, hot: { name: 'baseClone' } },
    });
  });

  test('one call made again and again', async () => {
    const [cause] = await causesOf(
      longTask(alternating((at) => (at % 5 ? ['list', lodash('orderBy')] : ['list']))),
    );
    expect([cause.kind, cause.library.entry.count, cause.library.time]).toEqual([
      'repeatedCall',
      20,
      400_000,
    ]);
  });

  test('a rule is named, and not the tool that runs it', async () => {
    const run = inScript('/app/node_modules/eslint/lib/linter.js')('runRules');
    const rule = inScript('/app/node_modules/eslint-plugin-a/lib/rules/no-loops.js')('create');
    const [cause] = await causesOf(profile([600, [run]], [400, [run, rule]]));
    expect(cause).toMatchObject({
      kind: 'plugin',
      rule: 'no-loops',
      package: 'eslint-plugin-a',
      removable: 0.4,
    });
  });

  test('time by function and by package', async () => {
    const trace = await page(
      longTask([
        [1000, ['save']],
        [1100, ['save', lodash('clone'), builtIn('keys')]],
      ]),
    );
    const [analysis, [thread]] = [await analyze(trace), trace.threads];
    expect(timeByFunction(analysis, thread, trace.bounds)[0].time).toBe(500_000);
    expect(timeByPackage(analysis, thread, trace.bounds).map(({ key, time }) => [key, time])).toEqual([
      ['lodash', 400_000],
      ['', 100_000],
    ]);
  });
});

describe('waits', () => {
  test.each([
    ['dialog', builtIn('confirm')],
    ['childProcess', inScript('node:child_process')('execSync')],
    ['syncCall', inScript('node:zlib')('gzipSync')],
    ['syncCall', inPackage('bcrypt/index.js')('hashSync')],
  ])('%s', async (on, callee) => {
    expect(await causesOf(longTask([[1000, ['close', callee]]]))).toMatchObject([{ kind: 'waiting', on }]);
  });

  test('a request that is sent and taken inside one call', async () => {
    const events = longTask([[1000, ['check']]], ...request('/api', 1005, 1495, { type: 'XHR' }));
    expect(await causesOf(events)).toMatchObject([
      { kind: 'waiting', on: 'request', request: { key: 'r0' } },
    ]);
  });

  test('a call with no telling name, by the CPU time of its task', async () => {
    const withCpu = (tdur: number) => [
      task(1000, 500, { tdur }),
      ...sampleEvents([
        [1000, ['lock', builtIn('acquire')]],
        [1500, []],
      ]),
    ];
    expect(outline(await causesOf(withCpu(5000)))).toEqual(['waiting lock 500']);
    expect(outline(await causesOf(withCpu(495_000)))).toEqual(['library lock 500']);
  });
});

describe('modules', () => {
  const loader = inScript('node:internal/modules/cjs/loader');
  const main = [loader('load'), topLevel('/app/cli.js'), loader('require')];

  test('compiling and the packages that it needs count for the package that the user imports', async () => {
    const sdk = [...main, topLevel('/app/node_modules/sdk/index.js')];
    const causes = await causesOf(
      profile(
        [100, [...main, loader('wrapSafe')]],
        [100, sdk],
        [100, [...sdk, loader('require'), topLevel('/app/node_modules/xml/index.js')]],
      ),
    );
    expect(causes).toMatchObject([
      { kind: 'modules', package: 'sdk', time: 300_000, location: { file: '/app/cli.js' } },
    ]);
  });

  test("a minified bundle's helper loads the module that it calls", async () => {
    const sources = ['src/main.js', 'node_modules/zones/index.js'];
    // Nothing is mapped before column 100, the package from there, and the app from column 200.
    const map = { version: 3, sources, names: [], mappings: 'oGCAA,oGDAA' };
    const at = (columnNumber: number) => ({
      functionName: '',
      url: APP,
      scriptId: 1,
      lineNumber: 0,
      columnNumber,
    });
    const events = longTask([
      [1000, [at(0), at(10)]],
      [1200, [at(0), at(10), at(100)]],
    ]);
    expect(await causesOf(traceWith([{ url: APP, map }], events))).toMatchObject([
      { kind: 'modules', package: 'zones', time: 500_000 },
    ]);
  });

  test('a tool that runs from its own top level is not loading', async () => {
    const tool = '/app/node_modules/tsc/bin.js';
    const causes = await causesOf(profile([500, [loader('load'), topLevel(tool), inScript(tool)('check')]]));
    expect(outline(causes)).toEqual(['library 500']);
  });
});

describe('style and layout', () => {
  test('forced reflows', async () => {
    const layouts = [0, 1, 2, 3, 4].map((index) => layout(1010 + index * 90, 80));
    const [cause] = await causesOf(longTask([[1000, ['fitRows']]], ...layouts));
    expect(cause).toMatchObject({
      kind: 'reflow',
      isRepeated: true,
      evidence: { rendering: { forced: { count: 5, time: 400_000 } } },
    });
  });

  test('rendering is traced to the code that changed the page', async () => {
    const changed = instant('InvalidateLayout', 1005, { stackTrace: stackTrace('showAll') });
    const causes = await causesOf([task(1000, 10), changed, task(1020, 470), layout(1020, 470, 9000)]);
    expect(causes).toMatchObject([
      { kind: 'rendering', basis: 'observed', isLarge: true, location: { name: 'showAll' } },
    ]);
  });

  test('a script is charged with the frame after it only if it changed the page', async () => {
    const frame = [task(1500, 100), layout(1500, 100)];
    expect(outline(await causesOf(longTask([[1000, ['sum']]], ...frame)))).toEqual([
      'script sum 500',
      'rendering 100',
    ]);
    expect(
      outline(await causesOf(longTask([[1000, ['fill']]], instant('InvalidateLayout', 1400), ...frame))),
    ).toEqual(['script fill 600']);
  });

  test('a frame that is painted in a later task stays with the change', async () => {
    const frame = [
      task(1500, 60),
      layout(1500, 50),
      complete('PrePaint', 1550, 10),
      task(1560, 90),
      complete('Paint', 1560, 90),
    ];
    expect(
      outline(await causesOf(longTask([[1000, ['fill']]], instant('InvalidateLayout', 1400), ...frame))),
    ).toEqual(['script fill 650']);
  });

  test('an animation on the main thread, and not the script that ran long before', async () => {
    const data = {
      displayName: 'grow',
      nodeName: 'DIV',
      compositeFailed: 8192,
      unsupportedProperties: ['width'],
    };
    const frames = Array.from({ length: 20 }, (_, at) => [
      task(1000 + at * 30, 21),
      layout(1000 + at * 30, 20),
      complete('PrePaint', 1020 + at * 30, 1),
    ]);
    const causes = await causesOf([
      instant('InvalidateLayout', 500, { stackTrace: stackTrace('open') }),
      complete('PrePaint', 510, 0),
      instant('Animation', 990, data, { ph: 'b', id: '1' }),
      ...frames.flat(),
    ]);
    expect(causes).toMatchObject([{ kind: 'animation', name: 'grow', properties: ['width'], time: 420_000 }]);
  });
});

describe('other owners', () => {
  const monitor = inScript('https://monitor.example/agent.js')('wrap');

  test('a third party is blamed whole, but not for a callback that it wraps', async () => {
    expect(await causesOf(longTask([[1000, [monitor]]]))).toMatchObject([
      { kind: 'thirdParty', entity: 'monitor.example' },
    ]);
    expect(outline(await causesOf(longTask([[1000, [monitor, 'total']]])))).toEqual(['script total 500']);
  });

  test('patterns settle whose code is', async () => {
    expect(outline(await causesOf(longTask([[1000, [monitor]]]), { own: ['monitor.*/agent'] }))).toEqual([
      'script wrap 500',
    ]);
    expect(await causesOf(longTask([[1000, ['total']]]), { vendor: ['app.js'] })).toMatchObject([
      { kind: 'library' },
    ]);
  });

  test.each([
    ['an extension', longTask([[1000, [inScript('chrome-extension://abc/content.js')('scan')]]])],
    ['injected tooling', longTask([[1000, [inScript('pptr:evaluate')('measure')]]])],
    [
      "the profiler's start",
      [task(0, 400), complete('CpuProfiler::StartProfiling', 1, 398, undefined, { cat: 'v8' })],
    ],
  ])('%s is no cause', async (_, events) => {
    expect(await causesOf(events)).toEqual([]);
  });
});
