// Builds the parts of a page load that the graph reads. Times are milliseconds; the navigation starts at 10.
import { analyze, findingsOf, locationOf, paintPath } from '@tracebrief/analysis';
import { complete, FRAME, instant, PAGE_URL, readPage, task } from '../../../trace/test/build.js';
import { frameMark, pageLoad, paint, request, textLcp, until } from '../../../trace/test/build-page.js';

export const urlOf = (path: string) => new URL(path, PAGE_URL).href;
export const HEADING = { nodeId: 7, nodeName: "H1 class='title'", size: 50_000 };
export const WITH_HEADING = '<body><h1 class="title">Lamps</h1></body>';
export const SHELL = '<body><div id="root"></div></body>';
export const BLOCKING = { send: { renderBlocking: 'blocking' } };
export const STYLESHEET = { ...BLOCKING, type: 'Stylesheet' };

const stackTrace = (functionName: string, path = '/app.js') => [
  { functionName, url: urlOf(path), scriptId: '1', lineNumber: 5, columnNumber: 1 },
];

/** A task that lasts 2 ms by default and holds one event of that length. */
export const doing = (name: string, start: number, data?: object, length = 2) => [
  task(start, length),
  complete(name, start, length, data),
];

export const parsing = (start: number) => doing('ParseHTML', start);
/** The document arrives at 60, and is parsed by 63. */
export const loaded = () => [...pageLoad(), ...parsing(61)];
export const evaluating = (path: string, start: number, length = 2) =>
  doing('EvaluateScript', start, { url: urlOf(path) }, length);
export const calling = (start: number, path = '/app.js', length = 2) =>
  doing('FunctionCall', start, { url: urlOf(path), functionName: 'run' }, length);
export const changing = (time: number, name: string, path?: string) =>
  instant('InvalidateLayout', time, { stackTrace: stackTrace(name, path) });

/** A frame that takes 4 ms. */
export const frame = (start: number) => [
  task(start, 4),
  complete('PrePaint', start, 1),
  complete('Paint', start + 1, 2),
];

/** A frame that paints the heading, which is on screen 10 ms after it began. */
export const headingAt = (start: number, data?: object) => [
  ...frame(start),
  textLcp(start + 10, { ...HEADING, ...data }),
];

/** A first frame at 70, with something small in it. */
export const firstFrame = () => [...frame(70), paint('firstContentfulPaint', 80)];

export const fetched = (path: string, start: number, end: number, options: object = {}) =>
  request(path, start, end, {
    type: 'Fetch',
    firstByte: end - start,
    send: { initiator: { type: 'script' }, stackTrace: stackTrace('load') },
    ...options,
  });

export const timerSet = (id: number, time: number, timeout: number, singleShot = true) =>
  instant('TimerInstall', time, {
    timerId: id,
    frame: FRAME,
    timeout,
    singleShot,
    stackTrace: stackTrace('start'),
  });
export const timerFired = (id: number, start: number, length = 2) =>
  doing('TimerFire', start, { timerId: id, frame: FRAME }, length);

export const animation = (name: string, start: number, end: number, nodeName: string, more?: object) =>
  [
    ['b', start],
    ['e', end],
  ].map(([ph, time]) =>
    instant(
      'Animation',
      time as number,
      ph === 'b' ? { displayName: name, nodeId: 3, nodeName, ...more } : undefined,
      { ph, id: name },
    ),
  );

export const loadEvent = (time: number) => frameMark('loadEventStart', time);

export async function analysisOf(events: object[], html?: string, metadata?: object) {
  const resources = html && [{ url: PAGE_URL, mimeType: 'text/html', content: html }];
  return analyze(await readPage([...events, until(30_000)], { resources, ...metadata }));
}

/** Measured findings in brief, with times in milliseconds. */
export async function findings(events: object[], html?: string, metadata?: object) {
  const analysis = await analysisOf(events, html, metadata);
  return findingsOf(analysis).map((finding) => ({
    ...finding,
    kind: finding.cause.kind,
    saves: finding.saving && Math.round(finding.saving.time / 1000),
    at: locationOf(analysis, finding)?.name,
  }));
}

/** The last navigation's path: each step's name and milliseconds, with `?` where its link is inferred. */
export async function pathOf(events: object[], html?: string) {
  const analysis = await analysisOf(events, html);
  return paintPath(analysis, analysis.trace.page.navigations.at(-1)!).map((step) => {
    const name = step.type === 'request' ? new URL(step.request.url).pathname : step.type;
    return `${name} ${(step.end - step.start) / 1000}${step.basis === 'inferred' ? '?' : ''}`;
  });
}
