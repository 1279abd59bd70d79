import type { Trace } from '@tracebrief/trace';
import { describe, expect, test } from 'vitest';
import {
  complete,
  FRAME,
  instant,
  PAGE_URL,
  pageStart,
  read,
  readPage,
  task,
  threadName,
  ts,
} from '../build.js';
import {
  frameMark,
  input,
  navigationStart,
  pageLoad,
  paint,
  request,
  shift,
  textLcp,
  until,
} from '../build-page.js';

const outline = ({ page }: Trace) =>
  page.navigations.map(({ kind, url, start, end }) => `${kind} ${url} ${start / 1000}-${end / 1000}`);
const commit = (time: number, url: string, frame = FRAME, pid = 2) =>
  complete('CommitLoad', time, 1, { frame, page: frame, url, isMainFrame: true }, { pid });

describe('hard navigations', () => {
  test('each runs up to the next, and the twin with an empty URL is none', async () => {
    const trace = await readPage([
      navigationStart(10),
      navigationStart(11, { url: '', id: 'twin' }),
      navigationStart(500, { url: 'https://app.test/two', id: 'N2' }),
      navigationStart(600, { url: 'https://ads.test/', id: 'N3', frame: 'iframe' }),
      until(900),
    ]);
    expect(outline(trace)).toEqual([`hard ${PAGE_URL} 10-499.999`, 'hard https://app.test/two 500-900']);
  });

  test('the main thread follows the frame to a process that reuses the tid and commits with no pid', async () => {
    const trace = await readPage([
      threadName('CrRendererMain', 3, 2),
      task(1, 5),
      navigationStart(10, { pid: 3 }),
      instant(
        'FrameCommittedInBrowser',
        20,
        { frame: FRAME, url: PAGE_URL, processPseudoId: '0x1' },
        { pid: 1, tid: 1 },
      ),
      commit(21, PAGE_URL, FRAME, 3),
    ]);
    expect(trace.page.navigations.map(({ mainThread }) => [mainThread?.pid, mainThread?.tid])).toEqual([
      [3, 2],
    ]);
  });

  test('a stand-in process id at the start is resolved', async () => {
    const trace = await read([
      threadName('CrRendererMain', 2, 2),
      threadName('CrRendererMain', 3, 2),
      instant('TracingStartedInBrowser', 0, {
        frames: [{ frame: FRAME, url: PAGE_URL, processPseudoId: '0x1' }],
      }),
      instant('ProcessReadyInBrowser', 1, { frame: FRAME, processPseudoId: '0x1', processId: 3 }),
      task(1, 500),
      task(1, 5, { pid: 3 }),
    ]);
    expect(trace.page.navigations[0].mainThread?.pid).toBe(3);
  });

  test('an old version has no ids: the start that commits counts, and paints go by time', async () => {
    const trace = await read([
      threadName('CrRendererMain'),
      instant('TracingStartedInPage', 0, { page: FRAME }),
      frameMark('navigationStart', 5),
      frameMark('navigationStart', 10),
      ...request('/', 12, 30, {
        mimeType: 'text/html',
        send: { resourceType: undefined, initiator: undefined },
      }),
      commit(31, ''),
      frameMark('firstContentfulPaint', 110),
      until(200),
    ]);
    expect(outline(trace)).toEqual([`hard ${PAGE_URL} 10-200`]);
    expect(trace.page.navigations[0]).toMatchObject({ fcp: 100_000, document: { key: 'r0' } });
  });
});

describe('the time before a navigation', () => {
  test.each([
    ['an interaction', input('click', [100, 101, 102, 120]), 300],
    ['a shift', [shift(100, 0.1)], 300],
    ['a long task', [task(100, 80)], 1500],
    ['five seconds', [], 5100],
  ])('is listed when it holds %s', async (_, events, time) => {
    const trace = await readPage([...events, navigationStart(time), until(6000)]);
    expect(trace.page.navigations.map(({ kind, index }) => [index, kind])).toEqual([
      [0, 'none'],
      [1, 'hard'],
    ]);
  });

  test('is the whole of a recording with none', async () => {
    expect(outline(await readPage([until(300)]))).toEqual([`none ${PAGE_URL} 0-300`]);
  });
});

describe('soft navigations', () => {
  const context = {
    URL: 'https://app.test/cart',
    performanceTimelineNavigationId: 8,
    timeOrigin: ts(1000),
    firstContentfulPaint: ts(1040),
  };
  const soft = (name: string, time: number, args: object = {}) =>
    instant(name, time, undefined, { ph: 'n', args: { context, ...args } });
  const softLcp = (time: number, id: number) =>
    frameMark('largestContentfulPaint::CandidateForSoftNavigation', time, {
      performanceTimelineNavigationId: id,
      type: 'text',
    });

  test.each([
    ['its start', [soft('SoftNavigationStart', 1000, { frame: FRAME }), soft('SoftNavigationEmitted', 1030)]],
    ['its emission alone', [soft('SoftNavigationEmitted', 1030)]],
  ])('one is marked by %s and has its own paints', async (_, marks) => {
    const trace = await readPage([
      ...pageLoad(),
      textLcp(110),
      softLcp(700, 1),
      ...marks,
      softLcp(1090, 8),
      until(2000),
    ]);
    expect(outline(trace)).toEqual([`hard ${PAGE_URL} 10-999.999`, 'soft https://app.test/cart 1000-2000']);
    expect(trace.page.navigations.map(({ lcp }) => lcp?.value)).toEqual([100_000, 90_000]);
    expect(trace.page.navigations[1]).toMatchObject({ fcp: 40_000, lcp: { subparts: undefined } });
  });

  test('the events of an ordinary click mark none', async () => {
    const trace = await readPage([
      ...pageLoad(),
      soft('SoftNavigationContextCreated', 1000),
      softLcp(1090, 8),
    ]);
    expect(trace.page.navigations).toHaveLength(1);
    expect(trace.page.navigations[0].lcp).toBeUndefined();
  });
});

describe('finding the page', () => {
  const otherTab = [
    threadName('CrRendererMain', 3, 2),
    navigationStart(20, { url: 'https://other.test/', id: 'N2', frame: 'F2', pid: 3 }),
    ...request('https://other.test/a.js', 30, 40, { send: { frame: 'F2' } }),
    shift(50, 0.5, {}, 'F2'),
    ...input('click', [60, 61, 62, 400], 1, 'F2'),
  ];

  test("another tab's requests, shifts and clicks are not this page's", async () => {
    const { page } = await readPage([...pageLoad(), ...otherTab, until(500)]);
    expect(page.requests).toHaveLength(2);
    expect(page.navigations).toMatchObject([
      { url: PAGE_URL, cls: 0, inp: undefined, requests: [{ url: PAGE_URL }] },
    ]);
  });

  test('a tab that stays blank gives way to one that loads', async () => {
    const { page } = await read([...pageStart('about:blank'), ...otherTab, until(500)]);
    expect(page.navigations).toMatchObject([
      { url: 'https://other.test/', cls: 0.5, mainThread: { pid: 3 } },
    ]);
  });

  test('with no start event, the busiest tab is the page', async () => {
    const assets = ['/a.js', '/b.js', '/c.js'].flatMap((path) => request(path, 70, 80));
    const { page } = await read([threadName('CrRendererMain'), ...otherTab, ...pageLoad(), ...assets]);
    expect(page.url).toBe(PAGE_URL);
  });

  test("tsc's start event is no page", async () => {
    const started = instant('TracingStartedInBrowser', 0, undefined, { ph: 'M' });
    const { page } = await read([started, complete('createProgram', 0, 9, undefined, { cat: 'program' })]);
    expect([page.url, page.navigations]).toEqual([undefined, []]);
  });

  test.each([
    ['no-navigation-start', [commit(10, PAGE_URL)]],
    ['no-paint', pageLoad()],
    ['no-first-byte', [...pageLoad({ timing: { receiveHeadersStart: -1, sendEnd: -1 } }), textLcp(100)]],
    [undefined, [...pageLoad(), paint('firstContentfulPaint', 100)]],
  ])('diagnostic: %s', async (code, events) => {
    expect((await readPage(events)).page.diagnostics[0]?.code).toBe(code);
  });
});
