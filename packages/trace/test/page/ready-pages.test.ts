import { describe, expect, test } from 'vitest';
import { complete, FRAME, instant, PAGE_URL, read, readPage, threadName } from '../build.js';
import {
  frameMark,
  imageLcp,
  input,
  navigationStart,
  pageLoad,
  paint,
  request,
  shift,
  textLcp,
  until,
} from '../build-page.js';

const NEXT = `${PAGE_URL}next`;
const commit = (time: number, url: string, frame = FRAME) =>
  complete('CommitLoad', time, 1, { frame, url, isOutermostMainFrame: true });
const browserCommit = (time: number, url: string) =>
  instant('FrameCommittedInBrowser', time, { frame: FRAME, url, processId: 2 }, { pid: 1, tid: 1 });

test('a prefetched document has arrived as soon as it is asked for', async () => {
  const [, response, finish] = request('/next', 100, 900, { id: 'N2', mimeType: 'text/html' });
  const { page } = await readPage([
    navigationStart(5000, { id: 'N2', url: NEXT }),
    instant('ResourceWillSendRequest', 5020, { requestId: 'N2' }),
    ...[request('/next', 5100, 5200, { id: 'N2', type: 'Document' })[0], response, finish].map(
      (event, step) => ({
        ...event,
        ts: until(5100 + step).ts,
      }),
    ),
    textLcp(5300, { navigationId: 'N2' }),
    until(6000),
  ]);
  const { lcp, document } = page.navigations.at(-1)!;
  expect(lcp?.subparts).toEqual({ ttfb: 20_000, renderDelay: 280_000 });
  expect(document).toMatchObject({ fromCache: true, network: undefined, lastByte: 5_020_000 });
});

describe('a prerendered page', () => {
  const HERO = `${PAGE_URL}hero.jpg`;
  const inFrame = (event: any) => ({ ...event, args: { ...event.args, frame: 'F2' } });
  const unseenLoad = [
    navigationStart(100, { id: 'N2', url: NEXT, frame: 'F2' }),
    ...request('/next', 110, 900, { id: 'N2', type: 'Document', send: { frame: 'F2' } }),
    commit(600, NEXT, 'F2'),
    ...request(HERO, 950, 2100, { type: 'Image', send: { frame: 'F2' } }),
  ];
  const shown = [
    frameMark('activationStart', 2000, undefined, 'F2'),
    ...imageLcp(2150, HERO, { navigationId: 'N2' }).map(inFrame),
    shift(2500, 0.25, {}, 'F2'),
    ...input('click', [2600, 2610, 2700, 2720], 1, 'F2'),
    until(3000),
  ];

  test('is timed from when it is shown, and its load is not charged to the page before', async () => {
    const { page } = await readPage([...pageLoad(), ...unseenLoad, ...shown]);
    expect(page.navigations).toMatchObject([
      { url: PAGE_URL, readyFrom: undefined, requests: [{ url: PAGE_URL }], cls: 0, inp: undefined },
      {
        url: NEXT,
        readyFrom: 'prerender',
        frameId: 'F2',
        start: 2_000_000,
        document: { url: NEXT },
        lcp: {
          value: 150_000,
          subparts: { ttfb: 0, loadDelay: 0, loadDuration: 100_000, renderDelay: 50_000 },
        },
        cls: 0.25,
        inp: { type: 'click' },
      },
    ]);
  });

  test('has its LCP when it loaded before the recording began', async () => {
    const { page } = await readPage(shown);
    expect(page.navigations.at(-1)).toMatchObject({ readyFrom: 'prerender', lcp: { value: 150_000 } });
  });

  test('that is never shown is no navigation', async () => {
    const { page } = await readPage([...pageLoad(), ...unseenLoad, until(3000)]);
    expect(page.navigations.map(({ url }) => url)).toEqual([PAGE_URL]);
  });
});

describe('a page from the back/forward cache', () => {
  const visit = [
    ...pageLoad(),
    commit(55, PAGE_URL),
    navigationStart(1000, { id: 'N2', url: NEXT }),
    commit(1100, NEXT),
    ...input('keydown', [990, 991, 995, 1030], 2),
    ...input('click', [3000, 3001, 3400, 3420]),
    until(4000),
  ];
  const browserCommits = [
    browserCommit(52, PAGE_URL),
    browserCommit(1090, NEXT),
    browserCommit(2000, PAGE_URL),
  ];
  const args = {
    old_state: { is_in_back_forward_cache: true },
    new_state: { is_in_back_forward_cache: false },
  };

  test.each([
    ["the browser's commit", [...browserCommits, complete('EventDispatch', 2010, 1, { type: 'pageshow' })]],
    [
      "the renderer's state",
      [complete('WebViewImpl::SetPageLifecycleStateInternal', 2000, 1, undefined, { args })],
    ],
  ])('keeps its own clicks, by %s', async (_, restore) => {
    const { page } = await readPage([...visit, ...restore]);
    expect(page.navigations).toMatchObject([
      { url: PAGE_URL, inp: { type: 'keydown' } },
      { url: NEXT, inp: undefined },
      {
        url: PAGE_URL,
        kind: 'none',
        readyFrom: 'back-forward-cache',
        start: 2_000_000,
        inp: { type: 'click' },
      },
    ]);
  });

  test("is not a load in a file that lacks the renderer's commits", async () => {
    const shown = complete('EventDispatch', 70, 1, { type: 'pageshow' });
    expect(
      (await readPage([...pageLoad(), browserCommit(52, PAGE_URL), shown])).page.navigations,
    ).toHaveLength(1);
  });

  test('is not a load that the recording ends in', async () => {
    expect((await readPage([...visit, ...browserCommits])).page.navigations).toHaveLength(2);
  });
});

test("a shift counts after the emulator's change of the viewport, and not after the user's input", async () => {
  const flagged = (time: number, score: number, inputMs: number) =>
    shift(time, score, { had_recent_input: true, last_input_timestamp: inputMs });
  const { page } = await readPage([
    ...pageLoad(),
    paint('firstPaint', 400),
    flagged(700, 0.25, 300),
    flagged(900, 0.5, 800),
  ]);
  expect(page.navigations[0].cls).toBe(0.25);
});

describe("another window, such as DevTools' own, is not the page", () => {
  const elsewhere = (event: object) => ({ ...event, pid: 9, tid: 9 });
  const events = [
    ...pageLoad(),
    threadName('CrRendererMain', 9, 9),
    shift(100, 0.125),
    elsewhere(shift(200, 0.5, {}, 'window')),
    until(1000),
  ];

  test('by its process', async () => {
    const { page } = await readPage([
      ...events,
      ...input('click', [300, 301, 600, 620], 1, 'window').map(elsewhere),
    ]);
    expect(page.navigations).toMatchObject([{ cls: 0.125, inp: undefined }]);
  });

  test('by being a second main frame, in a file that lists no frames', async () => {
    expect((await read(events)).page.navigations).toMatchObject([{ cls: 0.125 }]);
  });
});
