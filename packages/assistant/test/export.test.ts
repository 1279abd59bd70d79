import { diagnose, LookupError, openSession } from '@tracebrief/assistant';
import { exportTrace } from '@tracebrief/assistant/export';
import { readTrace } from '@tracebrief/trace';
import { expect, test } from 'vitest';
import {
  bytesOf,
  complete,
  cpuProfile,
  instant,
  PAGE_URL,
  pageStart,
  read,
  readPage,
  sampleEvents,
  sketch,
  task,
  ts,
} from '../../trace/test/build.js';
import { request } from '../../trace/test/build-page.js';
import { measure, openShop, shopEvents } from './shop.js';
import { exported } from './sweep.js';

const reopened = async (json: string) => openSession(await read(json));
const namesIn = (json: string) => JSON.parse(json).traceEvents.map(({ name }) => name);

test('an export reads back with the same facts, calls and findings', async () => {
  const session = await openShop({}, { cpuThrottling: 4 });
  const copy = await reopened(exported(session));
  expect(copy.facts()).toEqual(session.facts());
  expect(sketch(copy.analysis.trace.threads[0])).toEqual(sketch(session.analysis.trace.threads[0]));
  expect(diagnose(copy)).toEqual(diagnose(session));
  expect(copy.analysis.trace.metadata.cpuThrottling).toBe(4);
});

test('only listed events and listed text leave, even from a session with no redaction', async () => {
  const events = [
    task(1, 0.1),
    task(2, 0.1),
    complete('TimerFire', 2, 0.1, { timerId: 3, note: 'plum', url: '/a?s=plum' }),
    instant('DidNavigate', 3, { type: 'plum' }, { cat: 'navigation' }),
  ];
  const json = exported(await openSession(await readPage(events, { user: 'plum' }), { redact: false }));
  expect(json).not.toContain('plum');
  const work = JSON.parse(json).traceEvents.filter(({ ph }) => ph === 'X');
  expect(work).toMatchObject([
    { name: 'RunTask', ts: ts(2), dur: 100 },
    { name: 'TimerFire', args: { data: { timerId: 3, url: '/a?s=***' } } },
  ]);
});

const SCRIPT = `${PAGE_URL}app.js`;

test('samples, calls and stacks get their original names, and the source stays out unless asked for', async () => {
  const minified = { functionName: 'a', url: SCRIPT, scriptId: 1, lineNumber: 0, columnNumber: 10 };
  const sourcesContent = ['function sortRows() { login({ password: "plum" }); }'];
  const sourceMap = { version: 3, sources: ['src/rows.js'], sourcesContent, mappings: 'AAAA,UAAiB,GAAK' };
  const events = [
    task(0, 100),
    complete('FunctionCall', 0, 100, { ...minified, lineNumber: 1, columnNumber: 11 }),
    instant('TimerInstall', 50, { stackTrace: [{ ...minified, lineNumber: 1, columnNumber: 14 }] }),
    ...sampleEvents([
      [0, [minified]],
      [100, []],
    ]),
  ];
  const session = await openSession(await readPage(events, { sourceMaps: [{ url: SCRIPT, sourceMap }] }));
  const json = exported(session);
  expect(json.match(/"functionName":"\w+"/g)).toEqual(Array(3).fill('"functionName":"sortRows"'));
  expect(json).not.toContain('login');
  expect(JSON.parse(exported(session, { sources: true })).metadata.sourceMaps[0].sourceMap).toEqual({
    ...sourceMap,
    sourcesContent: ['function sortRows() { login({ password: "****" }); }'],
  });
});

test('screenshots leave only when asked for', async () => {
  const picture = instant('Screenshot', 5, undefined, { args: { snapshot: 'cGx1bQ==' } });
  const session = await openSession(
    await readTrace(bytesOf([...pageStart(), picture]), { screenshots: true }),
  );
  expect(exported(session)).not.toContain('Screenshot');
  expect(exported(session, { screenshots: true })).toContain('"snapshot":"cGx1bQ=="');
});

test('a window keeps whole tasks, requests and timings that touch it, and the vitals', async () => {
  const others = [
    ...request('/early.json', 100, 200),
    ...request('/long.json', 3500, 4900),
    task(4500, 80),
    ...measure('early', 100, 200),
  ];
  const session = await openSession(await readPage([...shopEvents, ...others]));
  const json = exported(session, { window: { startMs: 4100, endMs: 4200 } });
  const { trace } = (await reopened(json)).analysis;
  expect(trace.page.requests.map(({ url }) => url.slice(PAGE_URL.length))).toEqual([
    '',
    'hero.jpg',
    'long.json',
  ]);
  expect(trace.page.userTimings.map(({ name }) => name)).toEqual(['sort']);
  expect(sketch(trace.threads[0])).toEqual(sketch((await openShop()).analysis.trace.threads[0]));
  const [{ lcp, inp, cls }] = trace.page.navigations;
  expect([lcp?.value, inp && inp.end - inp.start, cls]).toEqual([3_000_000, 320_000, 0.3]);
  expect(JSON.parse(json).metadata.cutTo).toEqual({ startMs: 4000, endMs: 4300 });
});

test('a finding is a window, and one that is not there is refused', async () => {
  const session = await openSession(await readPage([...shopEvents, task(1, 9), complete('ParseHTML', 1, 9)]));
  const finding = diagnose(session).findings.findIndex(({ title }) => title.includes('sortRows')) + 1;
  const names = namesIn(exported(session, { finding }));
  expect([names.includes('EventDispatch'), names.includes('ParseHTML')]).toEqual([true, false]);
  expect(() => exportTrace(session, { finding: 99 })).toThrow(LookupError);
  expect(() => exportTrace(session, { window: { startMs: 9000 } })).toThrow(LookupError);
});

test("each finding is a label, and the user's labels follow their events", async () => {
  const dropped = instant('DidNavigate', 3, {}, { cat: 'navigation' });
  const annotations = {
    entryLabels: [{ entry: `r-${pageStart().length + 1}`, label: 'ask kim@b.test' }],
    labelledTimeRanges: [{ bounds: { min: ts(1), max: ts(2) }, label: 'start' }],
  };
  const trace = await readPage([dropped, complete('ParseHTML', 70, 5), ...shopEvents], {
    modifications: { annotations },
  });
  const session = await openSession(trace);
  const { metadata, traceEvents } = JSON.parse(exported(session));
  const { entryLabels, labelledTimeRanges } = metadata.modifications.annotations;
  const eventOf = (text: string) =>
    traceEvents[entryLabels.find(({ label }) => label.includes(text)).entry.slice(2)];
  expect([eventOf('ask ***').name, eventOf('sortRows').ts]).toEqual(['ParseHTML', ts(4000)]);
  expect(labelledTimeRanges[0]).toEqual({ bounds: { min: ts(1), max: ts(2), range: 1000 }, label: 'start' });
  expect(entryLabels.length + labelledTimeRanges.length).toBe(diagnose(session).findings.length + 2);
});

test('a CPU profile stays one, and a window leaves out the functions that did not run in it', async () => {
  const main = {
    functionName: 'main',
    url: 'file:///home/plum/app/main.js',
    scriptId: 2,
    lineNumber: 3,
    columnNumber: 0,
  };
  const profile = cpuProfile(
    [
      [0, [main, 'load']],
      [10, [main, 'parse']],
      [20, ['(garbage collector)']],
      [30, [main]],
    ],
    40,
  );
  profile.nodes[1].positionTicks = [{ line: 5, ticks: 1 }];
  const session = await openSession(await read(profile));
  const json = exported(session);
  expect(JSON.parse(json)).toMatchObject({
    startTime: ts(0),
    endTime: ts(40),
    timeDeltas: [0, 10_000, 10_000, 10_000],
  });
  expect(JSON.parse(json).nodes).toContainEqual(
    expect.objectContaining({
      callFrame: { ...main, url: 'file://~/app/main.js' },
      positionTicks: [{ line: 5, ticks: 1 }],
    }),
  );
  expect(sketch((await read(json)).threads[0])).toEqual(sketch(session.analysis.trace.threads[0]));
  const cut = await read(exported(session, { window: { startMs: 10, endMs: 19 } }));
  expect(sketch(cut.threads[0])).toEqual(['main 0-9', ' parse 0-9']);
});

test("a compiler's trace keeps its events and what they worked on", async () => {
  const event = { pid: 1, tid: 1, cat: 'check', name: 'checkFile' };
  const events = [
    { ...event, ph: 'B', ts: 1000, args: { path: '/home/plum/app/a.ts', env: 'plum' } },
    { ...event, ph: 'E', ts: 9000, args: { types: 12 } },
  ];
  expect(JSON.parse(exported(await openSession(await read(events)))).traceEvents[0]).toEqual({
    ...event,
    ph: 'X',
    ts: 1000,
    dur: 8000,
    args: { path: '~/app/a.ts', types: 12 },
  });
});
