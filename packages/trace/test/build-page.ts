// Builds the events of a page load for tests. Times are milliseconds from the start of the recording.
import { FRAME, instant, PAGE_URL, ts } from './build.js';

const NAVIGATION = 'N1';

/** An event whose frame is named beside its data, as paints and shifts do. */
export const frameMark = (name: string, time: number, data?: object, frame = FRAME, rest?: object) =>
  instant(name, time, undefined, { ph: 'R', args: { frame, data }, ...rest });

export const navigationStart = (
  time: number,
  { url = PAGE_URL, id = NAVIGATION, frame = FRAME, pid = 2 } = {},
) =>
  frameMark(
    'navigationStart',
    time,
    { documentLoaderURL: url, navigationId: id, isLoadingMainFrame: true },
    frame,
    { pid, cat: 'blink.user_timing' },
  );

export const paint = (name: string, time: number, data?: object) =>
  frameMark(name, time, { navigationId: NAVIGATION, ...data });

export const textLcp = (time: number, data?: object) =>
  paint('largestContentfulPaint::Candidate', time, { type: 'text', candidateIndex: 1, ...data });

export const imageLcp = (time: number, url: string, data?: object) => [
  textLcp(time, { type: 'image', nodeId: 7, nodeName: 'IMG', ...data }),
  frameMark('LargestImagePaint::Candidate', time, { DOMNodeId: 7, imageUrl: url }),
];

export interface TestRequest {
  id?: string;
  type?: string;
  mimeType?: string;
  /** Milliseconds after its start. The default is half way. */
  firstByte?: number;
  bytes?: number;
  transferBytes?: number;
  headers?: Record<string, string>;
  /** The URL of the document or stylesheet that names it. */
  from?: string;
  send?: object;
  response?: object;
  timing?: object;
  finish?: object;
}

/** A request that is sent at once and taken by the page as its last byte arrives. */
export function request(path: string, start: number, end: number, options: TestRequest = {}) {
  const { id: requestId = path, type = 'Script', firstByte = (end - start) / 2, bytes = 1000 } = options;
  const timing = {
    requestTime: ts(start) / 1e6,
    ...{ dnsStart: -1, dnsEnd: -1, connectStart: -1, connectEnd: -1, sslStart: -1, sslEnd: -1 },
    ...{ sendStart: 0, sendEnd: 0, receiveHeadersStart: firstByte, receiveHeadersEnd: firstByte },
    ...options.timing,
  };
  return [
    instant('ResourceSendRequest', start, {
      requestId,
      url: new URL(path, PAGE_URL).href,
      frame: FRAME,
      resourceType: type,
      priority: 'Low',
      initiator: { type: 'parser', url: new URL(options.from ?? '', PAGE_URL).href },
      ...options.send,
    }),
    instant('ResourceReceiveResponse', start + firstByte, {
      requestId,
      statusCode: 200,
      mimeType: options.mimeType ?? '',
      protocol: 'h2',
      headers: Object.entries(options.headers ?? { 'cache-control': 'no-cache' }).map(([name, value]) => ({
        name,
        value,
      })),
      timing,
      ...options.response,
    }),
    instant('ResourceFinish', end, {
      requestId,
      finishTime: ts(end) / 1e6,
      decodedBodyLength: bytes,
      encodedDataLength: options.transferBytes ?? bytes,
      ...options.finish,
    }),
  ];
}

/** A navigation at 10 ms whose document is requested at 12, answers at 50 and has arrived at 60. */
export const pageLoad = (document: TestRequest = {}, end = 60) => [
  navigationStart(10),
  ...request('/', 12, end, {
    id: NAVIGATION,
    type: 'Document',
    mimeType: 'text/html',
    firstByte: 38,
    headers: { 'content-type': 'text/html; charset=utf-8' },
    ...document,
    send: { initiator: undefined, ...document.send },
  }),
];

/** One input event, by the times of its start, its handlers' start and end, and the frame that answered it. */
export function input(type: string, [start, handled, done, end]: number[], interactionId = 1, frame = FRAME) {
  const span = { id: `${type}${start}` };
  const data = { type, frame, interactionId, duration: end - start, timeStamp: start + 500 };
  return [
    instant(
      'EventTiming',
      start,
      { ...data, processingStart: handled + 500, processingEnd: done + 500 },
      { ...span, ph: 'b' },
    ),
    instant('EventTiming', end, undefined, { ...span, ph: 'e' }),
  ];
}

export const shift = (time: number, score: number, data?: object, frame = FRAME) =>
  frameMark(
    'LayoutShift',
    time,
    { score, weighted_score_delta: score, is_main_frame: true, ...data },
    frame,
    { ph: 'I' },
  );

/** Makes the recording last until this time. */
export const until = (time: number) => instant('RunTask', time);
