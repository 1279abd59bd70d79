import { diagnose, diagnosisMarkdown, openSession } from '@tracebrief/assistant';
import { describe, expect, test } from 'vitest';
import { traceWith } from '../../analysis/test/code/recorded.js';
import {
  complete,
  cpuProfile,
  FRAME,
  instant,
  PAGE_URL,
  read,
  readPage,
  sampleEvents,
  type TestFrame,
  type TestSample,
  task,
  threadName,
} from '../../trace/test/build.js';
import {
  imageLcp,
  input,
  pageLoad,
  paint,
  request,
  shift,
  textLcp,
  until,
} from '../../trace/test/build-page.js';

const APP = `${PAGE_URL}app.js`;
const BLOCKING = { type: 'Stylesheet', send: { renderBlocking: 'blocking' } };

const sessionOf = async (events: object[], metadata?: object) =>
  openSession(await readPage([...events, until(9000)], metadata));
const findingsOf = async (events: object[], metadata?: object) =>
  diagnose(await sessionOf(events, metadata)).findings;
const headlines = (findings) => findings.map(({ severity, title }) => `${severity}: ${title}`);
const steps = ({ chain }) => chain.map(({ text, ms }) => (ms === null ? text : `${text} ${ms}`));

const inScript =
  (url: string) =>
  (functionName: string, lineNumber = 1): TestFrame => ({
    functionName,
    url,
    scriptId: url.length,
    lineNumber,
    columnNumber: 0,
  });
const react = inScript(`${PAGE_URL}node_modules/react-dom/index.js`);
const stackTrace = (functionName: string) => [
  { functionName, url: APP, scriptId: '1', lineNumber: 5, columnNumber: 1 },
];
const fetched = (path: string, start: number, end: number, options: object = {}) =>
  request(path, start, end, {
    type: 'Fetch',
    send: { initiator: { type: 'script' }, stackTrace: stackTrace('load') },
    ...options,
  });
const timer = (id: number, installed: number, timeout: number, singleShot = true) =>
  instant('TimerInstall', installed, {
    timerId: id,
    frame: FRAME,
    timeout,
    singleShot,
    stackTrace: stackTrace('start'),
  });
const timerTask = (id: number, start: number, length: number) => [
  task(start, length),
  complete('TimerFire', start, length, { timerId: id, frame: FRAME }),
];

/** A click at 1000 ms whose one task runs until 1500. */
const slowClick = (samples: TestSample[], ...events: object[]) => [
  ...input('click', [1000, 1000, 1500, 1510]),
  task(1000, 500),
  ...sampleEvents([...samples, [1500, []]]),
  ...events,
];

describe('interactions', () => {
  test('one finding holds the slow click and its long task, down to the hot function', async () => {
    const [finding, ...others] = await findingsOf(
      slowClick([
        [1000, ['onClick']],
        [1020, ['onClick', 'sortRows']],
      ]),
    );
    expect(others).toEqual([]);
    expect(finding).toMatchObject({
      severity: 'problem',
      title: 'sortRows (/app.js:11) runs for 480 ms',
      effects: ['480 ms of a 510 ms click [i0]', '1 long task with 450 ms of blocking time'],
      location: { name: 'sortRows', file: APP, line: 11 },
      keys: ['e2', 'i0'],
      startMs: 1000,
      endMs: 1510,
    });
    expect(steps(finding)).toEqual(['processing 500', 'onClick (/app.js:1) 500', 'sortRows 480']);
  });

  test("a library's time is blamed on the nearest function of the user's", async () => {
    const clone = inScript(`${PAGE_URL}node_modules/lodash/clone.js`)('clone');
    const [finding] = await findingsOf(slowClick([[1000, ['save', clone]]]));
    expect(finding.title).toBe('save (/app.js:1) runs for 500 ms');
    expect(finding.chain.at(-1)?.detail).toBe('500 ms in clone (/node_modules/lodash/clone.js:2)');
  });

  test('two hot functions are two findings that share no time', async () => {
    const findings = await findingsOf(
      slowClick([
        [1000, ['onClick', 'parse']],
        [1280, ['onClick', 'draw']],
      ]),
    );
    expect(headlines(findings)).toEqual([
      'problem: parse (/app.js:11) runs for 280 ms',
      'problem: draw (/app.js:21) runs for 220 ms',
    ]);
  });

  test('a function that V8 credited to its caller is found by its sampled lines', async () => {
    const code = 'function outer() {\n  inner();\n}\nfunction inner() {\n  for (;;) work();\n}\n';
    const outer = { functionName: 'outer', url: APP, scriptId: 1, lineNumber: 0, columnNumber: 14 };
    const trace = await traceWith([{ url: APP, code }], slowClick([[1000, [outer], 5, 3]]));
    expect(diagnose(await openSession(trace)).findings[0].location).toEqual({
      name: 'inner',
      file: APP,
      line: 5,
    });
  });

  test('a callback inside a callback is not taken for an inlined function', async () => {
    const code =
      'function Page() {\n  useEffect(() => {\n    rows.map(() => {\n      work();\n    });\n  });\n}\n';
    const effect = { functionName: '', url: APP, scriptId: 1, lineNumber: 1, columnNumber: 12 };
    const trace = await traceWith([{ url: APP, code }], slowClick([[1000, [effect], 4, 7]]));
    expect(diagnose(await openSession(trace)).findings[0].title).toBe(
      'useEffect callback in Page (/app.js:2) runs for 500 ms',
    );
  });

  test('forced reflows', async () => {
    const layouts = [0, 1, 2, 3].map((index) => complete('Layout', 1010 + index * 110, 100));
    const [finding] = await findingsOf(slowClick([[1000, ['fitRows']]], ...layouts));
    expect([finding.title, finding.chain.at(-1)?.detail]).toEqual([
      'fitRows (/app.js:1) forces 4 reflows, taking 500 ms',
      '400 ms in 4 forced reflows',
    ]);
  });

  test('garbage collection', async () => {
    const [finding] = await findingsOf(slowClick([[1000, ['copyAll']]], complete('MinorGC', 1100, 200)));
    expect(finding.title).toBe('copyAll (/app.js:1) runs for 500 ms, 200 ms of it collecting its garbage');
  });

  test("a component that renders again and again takes the framework's time too", async () => {
    const samples = Array.from(
      { length: 100 },
      (_, index): TestSample => [1000 + index * 5, index % 2 ? [react('render'), 'Row'] : [react('render')]],
    );
    const findings = await findingsOf(slowClick(samples));
    expect(headlines(findings)).toEqual([
      'problem: Row (/app.js:1) renders at least 50 times, costing 500 ms with the work that follows',
    ]);
  });

  test('a component is named although its own time is in a helper', async () => {
    const samples = Array.from(
      { length: 100 },
      (_, index): TestSample => [
        1000 + index * 5,
        index % 4 ? [react('render')] : [react('render'), 'Row', 'format'],
      ],
    );
    const [finding] = await findingsOf(slowClick(samples));
    expect(finding.title).toBe(
      'Row (/app.js:1) renders at least 25 times, costing 500 ms with the work that follows',
    );
    expect(finding.chain.at(-1)?.detail).toContain('125 ms in format (/app.js:11)');
  });

  test('slow rendering is traced to the code that changed the page', async () => {
    const [finding] = await findingsOf([
      ...input('click', [1000, 1000, 1010, 1500]),
      task(1000, 10),
      instant('InvalidateLayout', 1005, { stackTrace: stackTrace('showAll') }),
      task(1020, 470),
      complete('Layout', 1020, 470, undefined, { args: { beginData: { dirtyObjects: 9000 } } }),
    ]);
    expect(finding.title).toBe('Rendering takes 470 ms after showAll (/app.js:5) changes the page');
    expect(finding.chain.map(({ text, detail }) => detail ?? text)).toEqual([
      'presentation delay',
      '470 ms in 1 layout of up to 9000 elements',
    ]);
  });

  test('input delay names who scheduled the work in the way', async () => {
    const [finding] = await findingsOf([
      ...input('click', [1100, 1500, 1505, 1510]),
      timer(1, 900, 100),
      ...timerTask(1, 1000, 500),
      ...sampleEvents([
        [1000, ['sync']],
        [1500, []],
      ]),
    ]);
    expect(steps(finding)).toEqual(['input delay 400', 'timer of 100 ms from start (/app.js:5)', 'sync 400']);
  });
});

describe('paints', () => {
  test('a late image is traced back through the requests before it', async () => {
    const [finding, ...others] = await findingsOf([
      ...pageLoad(),
      ...request('/app.js', 60, 1000),
      task(1000, 2),
      complete('EvaluateScript', 1000, 2, { url: APP }),
      ...fetched('/api/hero', 1001, 2800),
      task(2800, 2),
      ...request('/hero.jpg', 2801, 2900, { type: 'Image', send: { initiator: { type: 'other' } } }),
      ...imageLcp(2910, `${PAGE_URL}hero.jpg`),
    ]);
    expect(finding.title).toBe('The LCP image /hero.jpg is requested 2741 ms late: a script adds it');
    expect(steps(finding)).toEqual(['load delay 2751', '/app.js 940', '/api/hero 1799', '/hero.jpg 99']);
    expect(others).toEqual([]);
  });

  test('a chain of imports', async () => {
    const [finding] = await findingsOf([
      ...pageLoad(),
      ...request('/a.css', 60, 1500, BLOCKING),
      ...request('/b.css', 1500, 3000, { ...BLOCKING, from: '/a.css' }),
      textLcp(3010),
    ]);
    expect(finding.title).toBe('/a.css and a chain of 1 request behind it block rendering for 2940 ms');
    expect(steps(finding)).toEqual(['render delay 2960', '/a.css 1440', '/b.css 1500']);
  });

  test('the middle of a long chain is folded, with its time', async () => {
    const imports = Array.from({ length: 30 }, (_, at) =>
      request(`/${at}.css`, 60 + at * 100, 160 + at * 100, { ...BLOCKING, from: at ? `/${at - 1}.css` : '' }),
    );
    const [finding] = await findingsOf([...pageLoad(), ...imports.flat(), textLcp(3070)]);
    expect(steps(finding).slice(6, 9)).toEqual(['/5.css 100', '17 more steps 1700', '/23.css 100']);
  });

  test('a slow server, but not the latency of emulation', async () => {
    expect(headlines(await findingsOf([...pageLoad({ firstByte: 2700 }, 2720), textLcp(2800)]))).toEqual([
      'problem: The server at https://app.test takes 2700 ms to answer /',
    ]);
    const emulated = { networkThrottlingConditions: { latency: 560 } };
    expect(await findingsOf([...pageLoad({ firstByte: 600 }, 620), textLcp(700)], emulated)).toEqual([]);
  });

  test('text that waits for its font', async () => {
    const findings = await findingsOf([
      ...pageLoad(),
      ...request('/a.woff2', 70, 2900, { type: 'Font' }),
      textLcp(2950),
    ]);
    expect(headlines(findings)).toEqual([
      'problem: Text stays invisible for 2900 ms until the font /a.woff2 arrives',
    ]);
  });

  test('a fast load has no findings', async () => {
    const session = await sessionOf([
      ...pageLoad(),
      ...request('/a.css', 60, 150, BLOCKING),
      paint('firstContentfulPaint', 170),
      textLcp(170),
      task(200, 40),
    ]);
    expect(diagnose(session).findings).toEqual([]);
    expect(session.brief()).toContain('Findings: no problem found.');
  });
});

describe('requests', () => {
  test('a timer that could not fire', async () => {
    const [finding] = await findingsOf([
      timer(1, 100, 20),
      task(100, 1000),
      ...timerTask(1, 1100, 2),
      ...fetched('/api/price', 1101, 1150),
      ...sampleEvents([
        [100, ['hash']],
        [1100, []],
      ]),
    ]);
    expect(finding.effects[0]).toBe('980 ms of a 1030 ms wait for /api/price [r0]');
    expect(steps(finding)).toEqual([
      '/api/price 49',
      'timer of 20 ms from start (/app.js:5)',
      'kept from firing by other work 981',
      'hash 980',
    ]);
  });

  test('a queue names who held the connections', async () => {
    const queued = fetched('/api/cart', 100, 1300, {
      firstByte: 1190,
      timing: { sendStart: 1100, sendEnd: 1100 },
      response: { protocol: 'http/1.1' },
    });
    const [finding] = await findingsOf([...request('/big.jpg', 90, 1200, { type: 'Image' }), ...queued]);
    expect([finding.title, finding.detail]).toEqual([
      '/api/cart waits 1100 ms in the queue (HTTP/1.1)',
      "The origin's connections are held by /big.jpg [r0]",
    ]);
  });

  test('slower images do not hide the data request that queued behind them', async () => {
    const images = Array.from({ length: 20 }, (_, index) =>
      request(`/${index}.jpg`, 90, 3000, { type: 'Image' }),
    );
    const queued = fetched('/api/cart', 100, 1300, {
      firstByte: 1190,
      timing: { sendStart: 1100, sendEnd: 1100 },
    });
    const [finding] = await findingsOf([...images.flat(), ...queued]);
    expect(headlines([finding])[0]).toMatch(/^problem: \/api\/cart waits 1100 ms in the queue/);
  });

  test('a waterfall is one finding', async () => {
    const hops = [0, 1, 2, 3].flatMap((hop) => [
      task(100 + hop * 400, 2),
      ...fetched(`/api/${hop}`, 101 + hop * 400, 500 + hop * 400, { firstByte: 390 }),
    ]);
    expect(headlines(await findingsOf(hops))).toEqual([
      'problem: 4 requests run one after another, up to /api/3',
    ]);
  });
});

test('a shift is traced to the script that changed the page', async () => {
  const moved = {
    impacted_nodes: [{ node_id: 1, debug_name: 'MAIN', old_rect: [0, 0, 9, 9], new_rect: [0, 200, 9, 9] }],
  };
  const [finding] = await findingsOf([
    task(990, 5),
    instant('InvalidateLayout', 991, { stackTrace: stackTrace('addBanner') }),
    shift(1000, 0.3, moved),
  ]);
  expect(headlines([finding])).toEqual([
    'problem: addBanner (/app.js:5) changes the page after it is shown, and moves it',
  ]);
  expect([finding.effects, steps(finding)]).toEqual([
    ['0.3 of CLS 0.3 in 1 shift'],
    ['MAIN moves 200 px', 'addBanner (/app.js:5) changes the page'],
  ]);
});

describe('through a UI framework', () => {
  const render = react('render');
  const byReact = [{ ...render, scriptId: '9', lineNumber: 2, columnNumber: 1 }];
  /** A task of React's scheduler, which no timer or event announces. */
  const scheduled = (start: number, length: number) => [
    task(start, length),
    complete('FunctionCall', start, length, byReact[0]),
  ];
  const commit = (time: number) => instant('InvalidateLayout', time, { stackTrace: byReact });
  const titleOf = async (events: object[]) => (await findingsOf(events))[0].title;

  test("the framework's own work goes to a component that was hardly sampled", async () => {
    const samples: TestSample[] = [
      [1000, [render]],
      [1010, [render, 'Table']],
      [1011, [render]],
    ];
    expect(await titleOf(slowClick(samples))).toBe(
      'The UI framework takes 499 ms for an update that renders Table (/app.js:1)',
    );
  });

  test('samples with cut stacks do not make one long render many', async () => {
    const samples = Array.from({ length: 50 }, (_, index): TestSample[] => [
      [1000 + index * 10, [render, 'Chart', 'compare']],
      [1001 + index * 10, [render, 'Chart']],
      [1009 + index * 10, ['compare']],
    ]);
    expect(await titleOf(slowClick(samples.flat()))).toBe('Chart (/app.js:1) runs for 450 ms');
  });

  test('a render is traced to the timer that set state', async () => {
    const [finding] = await findingsOf([
      timer(1, 900, 100),
      ...timerTask(1, 1000, 1),
      ...scheduled(1001, 400),
      ...sampleEvents([
        [1000, ['tick']],
        [1001, [render, 'Clock']],
        [1401, []],
      ]),
    ]);
    expect(steps(finding)).toEqual([
      'timer of 100 ms from start (/app.js:5)',
      'tick (/app.js:1) starts an update',
      'Clock 400',
    ]);
  });

  test.each([
    ['the new component, not its hook', ['Banner', 'useOffer'], 'Banner'],
    ['the component that the render starts from', ['Row'], 'Page'],
  ])('a shift is blamed on %s', async (_, stack, name) => {
    const samples = (start: number, second: string[]): TestSample[] => [
      [start, [render, 'Page']],
      [start + 1, [render, ...second]],
      [start + 2, [render, 'Row']],
      [start + 8, [render]],
      [start + 10, []],
    ];
    const title = await titleOf([
      ...scheduled(100, 10),
      ...scheduled(980, 10),
      ...sampleEvents([...samples(100, ['Row']), ...samples(980, stack)]),
      commit(989),
      shift(1000, 0.3),
    ]);
    expect(title).toMatch(new RegExp(`^${name} \\(.* changes the page`));
  });

  test('a shift by a component that was never sampled is traced to the request that it waited for', async () => {
    const [finding] = await findingsOf([
      ...fetched('/api/offer', 700, 985),
      ...scheduled(986, 2),
      commit(987),
      shift(1000, 0.3),
    ]);
    expect([finding.title, steps(finding)]).toEqual([
      'load (/app.js:5) changes the page after it is shown, and moves it',
      ['content moves', '/api/offer 285'],
    ]);
  });

  test('a slow layout is traced to a render that yielded before its commit', async () => {
    const title = await titleOf([
      ...scheduled(1000, 5),
      ...scheduled(1005, 5),
      ...sampleEvents([
        [1000, [render, 'List']],
        [1005, [render]],
        [1010, []],
      ]),
      commit(1008),
      task(1020, 900),
      complete('Layout', 1020, 900),
    ]);
    expect(title).toBe('Rendering takes 900 ms after List (/app.js:1) changes the page');
  });

  test('a background image that a script sets is not blamed on a stylesheet', async () => {
    const [finding] = await findingsOf([
      ...pageLoad(),
      ...fetched('/api/theme', 70, 2700),
      ...scheduled(2701, 2),
      commit(2702),
      ...request('/hero.jpg', 2750, 2900, {
        type: 'Image',
        send: { initiator: { type: 'other', fetchType: 'css' } },
      }),
      ...imageLcp(2910, `${PAGE_URL}hero.jpg`),
    ]);
    expect(finding.title).toMatch(/late: a script adds it$/);
    expect(steps(finding)).toContain('/api/theme 2630');
  });
});

describe('what no insight covers', () => {
  const every = (count: number, period: number, length: number, name: TestFrame) => {
    const starts = Array.from({ length: count }, (_, index) => 100 + index * period);
    const samples = starts.flatMap((start): TestSample[] => [
      [start, [name]],
      [start + length, []],
    ]);
    return [
      timer(1, 90, period, false),
      ...starts.flatMap((start) => timerTask(1, start, length)),
      ...sampleEvents(samples),
    ];
  };

  test('many small tasks', async () => {
    const [finding] = await findingsOf(every(100, 20, 10, 'tick'));
    expect(finding.effects).toEqual(['1000 ms in 100 short tasks, keeping the main thread 50% busy']);
    expect(steps(finding)).toEqual(['setInterval of 20 ms from start (/app.js:5)', 'tick 1000']);
  });

  test('dropped frames', async () => {
    const dropped = Array.from({ length: 30 }, (_, index) =>
      instant('DroppedFrame', 105 + index * 40, undefined, { tid: 5 }),
    );
    const [finding] = await findingsOf([...every(30, 40, 30, 'animate'), ...dropped]);
    expect(finding.effects).toContain('30 dropped frames');
  });

  test("a third party's long tasks", async () => {
    const findings = await findingsOf(every(3, 500, 200, inScript('https://ads.example/tag.js')('x')));
    expect(headlines(findings)).toEqual(['problem: Third-party script ads.example/tag.js runs for 600 ms']);
  });

  test('the profiler starting up is nobody’s fault', async () => {
    const start = [
      task(0, 400),
      complete('EvaluateScript', 0, 400),
      complete('CpuProfiler::StartProfiling', 1, 398, undefined, { cat: 'v8' }),
    ];
    expect(await findingsOf(start)).toEqual([]);
  });

  test('a busy worker', async () => {
    const [finding] = await findingsOf([
      threadName('DedicatedWorker thread', 2, 7),
      task(100, 900, { tid: 7 }),
      ...sampleEvents(
        [
          [100, ['solve']],
          [1000, []],
        ],
        { tid: 7 },
      ),
    ]);
    expect([finding.severity, finding.title, finding.effects]).toEqual([
      'problem',
      'solve (/app.js:1) runs for 900 ms',
      ['900 ms on a worker'],
    ]);
  });
});

test('in a CPU profile, the hot function comes first', async () => {
  const samples = Array.from(
    { length: 1000 },
    (_, ms): TestSample => [ms, ['main', ms % 5 ? 'link' : 'render']],
  );
  const { findings } = diagnose(await openSession(await read(cpuProfile(samples, 1000))));
  expect(findings.map(({ severity, location, effects }) => [severity, location?.name, effects[0]])).toEqual([
    ['problem', 'link', '80% of busy time'],
    ['note', 'render', '20% of busy time'],
  ]);
});

test('with no source, an inlined function is found by the lines that it shares with its caller', async () => {
  const samples = Array.from(
    { length: 1000 },
    (_, ms): TestSample => [ms, ms < 100 ? ['main', 'search'] : ['main']],
  );
  const profile = cpuProfile(samples, 1000);
  // `main` starts on line 1 and `search` on line 11.
  for (const node of profile.nodes.slice(1)) node.positionTicks = [{ line: 13, ticks: 100 }];
  const { findings } = diagnose(await openSession(await read(profile)));
  expect(findings[0].location).toEqual({ name: 'search', file: APP, line: 13 });
});

test('the opening context leads with the findings, and the annotation focus has none', async () => {
  const session = await sessionOf(slowClick([[1000, ['onClick']]]));
  expect(session.brief().split('\n').slice(2, 4)).toEqual([
    'Findings, worst first:',
    '1. problem: onClick (/app.js:1) runs for 500 ms',
  ]);
  expect(session.brief({ type: 'annotation', key: 'e0' })).not.toContain('Findings');
});

test('in Markdown, a name from the trace cannot become markup', async () => {
  const markdown = diagnosisMarkdown(await sessionOf(slowClick([[1000, ['`\n# <img src=x> [a](b)']]])));
  const outsideCode = markdown.replace(/`[^`\n]*`/g, '');
  expect(outsideCode).not.toMatch(/<img|\]\(|`/);
  expect(markdown.match(/^#+ /gm)).toEqual(['# ', '## ']);
  expect(markdown).toMatch(/No model was used\.$/);
});
