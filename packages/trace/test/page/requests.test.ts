import { expect, test } from 'vitest';
import { complete, instant, PAGE_URL, readPage, ts } from '../build.js';
import { pageLoad, request } from '../build-page.js';

const requestsOf = async (events: object[]) => (await readPage(events)).page.requests;

test('phases follow the network timing and add up', async () => {
  const timing = {
    dnsStart: 10,
    dnsEnd: 30,
    connectStart: 30,
    sslStart: 40,
    connectEnd: 60,
    sslEnd: 60,
    sendStart: 60,
    sendEnd: 61,
  };
  const [found] = await requestsOf(
    request('/a.js', 100, 400, { firstByte: 160, timing, finish: { finishTime: ts(330) / 1e6 } }),
  );
  expect(found.phases).toEqual({
    redirects: 0,
    queueing: 10_000,
    connecting: 50_000,
    waiting: 100_000,
    download: 70_000,
    mainThread: 70_000,
  });
  expect(found.network).toMatchObject({ dns: 20_000, connect: 30_000, tls: 20_000, serverResponse: 99_000 });
});

test('a response from memory does not take the timing of its first fetch', async () => {
  const [found] = await requestsOf([
    ...request('/a.png', 100, 102, { timing: { requestTime: 0.5 }, finish: { finishTime: 0 } }),
    instant('ResourceMarkAsCached', 100, { requestId: '/a.png' }),
  ]);
  expect(found).toMatchObject({ fromCache: true, network: undefined, start: 100_000, lastByte: 102_000 });
});

test('data URLs, extensions and requests from before the recording are left out; an unfinished one is kept', async () => {
  const requests = await requestsOf([
    ...request('data:image/png,x', 1, 2),
    ...request('chrome-extension://abc/a.js', 1, 2),
    ...request('/early.js', 1, 2).slice(1),
    ...request('/pending', 5, 9).slice(0, 1),
  ]);
  expect(requests).toMatchObject([
    { key: 'r0', url: `${PAGE_URL}pending`, finished: false, status: undefined },
  ]);
});

test("a document's redirects take their times from the browser and their full URLs from its navigation", async () => {
  const browser = { pid: 1, tid: 1 };
  const [send, ...rest] = request('/shop', 902, 950, { id: 'N1', type: 'Document' });
  const hop = (time: number, url: string) =>
    instant('ResourceSendRequest', time, { requestId: 'N1', url, resourceType: 'Document' });
  const [found] = await requestsOf([
    instant('NavigationStartToNavigationCommitSent', 9, undefined, {
      ph: 'b',
      args: { page_load: { url: 'https://go.test/sale?a=1' } },
    }),
    ...[10, 300, 700].map((time) => instant('ResourceWillSendRequest', time, { requestId: 'N1' }, browser)),
    instant('WillRedirectRequest', 299, undefined, { ph: 'b', args: { url: `${PAGE_URL}old` } }),
    instant('WillRedirectRequest', 699, undefined, { ph: 'b', args: { url: `${PAGE_URL}shop` } }),
    hop(900, 'https://go.test/'),
    hop(901, PAGE_URL),
    send,
    ...rest,
  ]);
  expect(found).toMatchObject({ url: `${PAGE_URL}shop`, start: 10_000, phases: { redirects: 690_000 } });
  expect(found.redirects).toEqual([
    { url: 'https://go.test/sale?a=1', start: 10_000, end: 300_000 },
    { url: `${PAGE_URL}old`, start: 300_000, end: 700_000 },
  ]);
});

test('initiators lead from a font through a stylesheet, and from a fetch through its stack, to the document', async () => {
  const stackTrace = [
    { functionName: 'load', url: `${PAGE_URL}app.js`, lineNumber: 3, columnNumber: 9, scriptId: '4' },
  ];
  const requests = await requestsOf([
    ...pageLoad({ send: { url: `${PAGE_URL}#top` } }),
    ...request('/app.css', 61, 70),
    ...request('/app.js', 62, 70),
    ...request('/a.woff2', 71, 80, { from: '/app.css' }),
    ...request('/api', 72, 80, {
      type: 'Other',
      send: { initiator: { type: 'script', fetchType: 'fetch' }, stackTrace },
    }),
  ]);
  expect(requests.map(({ initiator }) => initiator.request?.key)).toEqual([
    undefined,
    'r0',
    'r0',
    'r1',
    'r2',
  ]);
  expect(requests[4]).toMatchObject({
    resourceType: 'Fetch',
    initiator: { stack: [{ name: 'load', line: 2, column: 8, scriptId: 4 }] },
  });
});

test('in an old version, the type comes from the MIME type and an @import from the sheet being parsed', async () => {
  const old = { mimeType: 'text/css', send: { resourceType: undefined, initiator: undefined } };
  const [, imported] = await requestsOf([
    ...request('/app.css', 10, 20, old),
    complete('ParseAuthorStyleSheet', 20, 3, { styleSheetUrl: `${PAGE_URL}app.css` }),
    ...request('/theme.css', 22, 30, old),
  ]);
  expect(imported).toMatchObject({
    resourceType: 'Stylesheet',
    detailed: false,
    initiator: { request: { key: 'r0' } },
  });
});

test('later changes of priority and blocking apply, and repeated headers are joined', async () => {
  const headers = [
    { name: 'Link', value: 'a' },
    { name: 'link', value: 'b' },
  ];
  const [found] = await requestsOf([
    ...request('/a.css', 10, 20, { response: { headers } }),
    instant('ResourceChangePriority', 12, { requestId: '/a.css', priority: 'High' }),
    instant('PreloadRenderBlockingStatusChange', 12, { requestId: '/a.css', renderBlocking: 'blocking' }),
  ]);
  expect(found).toMatchObject({ initialPriority: 'Low', priority: 'High', renderBlocking: true });
  expect(found.responseHeaders?.get('link')).toBe('a, b');
});

test('a request keeps the priority hint of its tag through a redirect', async () => {
  const hop = (time: number, url: string, fetchPriorityHint: string) =>
    instant('ResourceSendRequest', time, { requestId: '1', url, fetchPriorityHint });
  const { page } = await readPage([
    hop(1, 'https://app.test/a.jpg', 'high'),
    hop(9, 'https://app.test/b.jpg', 'auto'),
  ]);
  expect(page.requests).toMatchObject([{ url: 'https://app.test/b.jpg', fetchPriorityHint: 'high' }]);
});
