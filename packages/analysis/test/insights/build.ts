import { analyze, type InsightName, insightOf } from '@tracebrief/analysis';
import {
  complete,
  FRAME,
  instant,
  PAGE_URL,
  readPage,
  sampleEvents,
  task,
} from '../../../trace/test/build.js';
import {
  frameMark,
  imageLcp,
  input,
  pageLoad,
  paint,
  request,
  shift,
  until,
} from '../../../trace/test/build-page.js';

export async function analyzePage(events: object[], metadata?: object) {
  const analysis = await analyze(await readPage([...events, until(10_000)], metadata));
  return { analysis, navigation: analysis.trace.page.navigations[0] };
}

export async function check<Name extends InsightName>(name: Name, events: object[], metadata?: object) {
  const { analysis, navigation } = await analyzePage(events, metadata);
  return insightOf(analysis, navigation, name);
}

export const BLOCKING = { type: 'Stylesheet', send: { renderBlocking: 'blocking', priority: 'VeryHigh' } };

export const layout = (start: number, duration: number, beginData?: object) =>
  complete('Layout', start, duration, undefined, { args: { beginData: { frame: FRAME, ...beginData } } });

export const image = (path: string, bytes: number, mimeType: string, painted: object) => [
  ...request(path, 100, 200, { type: 'Image', mimeType, bytes }),
  complete('PaintImage', 300, 1, { url: new URL(path, PAGE_URL).href, ...painted }),
];

export const fontLoad = (id: number, display: string, start: number, end: number) => [
  ...request(`/font${id}.woff2`, start, end, { id: `2.${id}`, type: 'Font' }),
  instant('BeginRemoteFontLoad', start, undefined, { args: { id, display } }),
];

export const selectorStats = (time: number, timings: [string, number][]) => [
  complete('UpdateLayoutTree', time, 5, undefined, { args: { beginData: { frame: FRAME } } }),
  complete('SelectorStats', time + 4, 1, undefined, {
    args: {
      selector_stats: {
        selector_timings: timings.map(([selector, us]) => ({
          selector,
          'elapsed (us)': us,
          match_attempts: 10,
          match_count: 1,
        })),
      },
    },
  }),
];

export const renderedFrame = (time: number, mobile: boolean) =>
  instant('BeginCommitCompositorFrame', time, undefined, {
    args: { frame: FRAME, is_mobile_optimized: mobile },
  });

/** A script that is requested and whose text the trace holds. */
export const script = (
  path: string,
  scriptId: number,
  sourceText: string,
  transferBytes = sourceText.length,
) => [
  ...request(path, 100, 200, { bytes: sourceText.length, transferBytes }),
  instant('ScriptCatchup', 210, {
    isolate: 1,
    scriptId,
    url: new URL(path, PAGE_URL).href,
    sourceMapUrl: `${path}.map`,
  }),
  instant('ScriptCatchup', 210, { isolate: 1, scriptId, sourceText }),
];

/** A bundle with a line of the given length for each file. */
export function bundle(path: string, scriptId: number, files: Record<string, number>) {
  const lengths = Object.values(files);
  const sourceMap = {
    sources: Object.keys(files),
    mappings: lengths.map((_, line) => (line ? 'ACAA' : 'AAAA')).join(';'),
  };
  return {
    events: script(path, scriptId, lengths.map((length) => ';'.repeat(length)).join('\n')),
    map: { url: new URL(path, PAGE_URL).href, sourceMapUrl: `${path}.map`, sourceMap },
  };
}

export const POLYFILLED = `Object.entries=function(o){};${' '.repeat(99_971)}`;

/** A page on which no insight passes. */
export function troubledPage() {
  const bundles = [1, 2].map((id) => bundle(`/b${id}.js`, id, { 'node_modules/big/index.js': 4000 }));
  const shortLived = { headers: { 'cache-control': 'max-age=3600' }, response: { protocol: 'http/1.1' } };
  const events = [
    ...pageLoad({ bytes: 10_000, headers: {} }),
    instant('MetaCharsetCheck', 61, { frame: FRAME, disposition: 'not-found' }),
    ...request('/app.css', 70, 400, BLOCKING),
    ...[1, 2, 3, 4, 5, 6].flatMap((id) => request(`/part${id}.js`, 70 + id, 90, shortLived)),
    ...request('https://www.google-analytics.com/analytics.js', 80, 95),
    ...image('/hero.jpg', 90_000, 'image/jpeg', {
      nodeId: 7,
      srcWidth: 600,
      srcHeight: 100,
      width: 300,
      height: 50,
    }),
    ...fontLoad(9, 'block', 410, 600),
    ...bundles.flatMap((each) => each.events),
    ...script('/polyfills.js', 3, POLYFILLED),
    paint('firstPaint', 420),
    ...imageLcp(3010, `${PAGE_URL}hero.jpg`),
    renderedFrame(430, false),
    complete('PrePaint', 610, 2),
    shift(611, 0.25, {
      impacted_nodes: [{ node_id: 1, debug_name: 'MAIN', old_rect: [0, 0, 9, 9], new_rect: [0, 5, 9, 9] }],
    }),
    ...input('click', [4000, 4060, 4300, 4320]),
    task(4060, 240),
    ...sampleEvents([
      [4061, ['onClick', 'measure']],
      [4299, []],
    ]),
    layout(4100, 150, { dirtyObjects: 500 }),
    ...selectorStats(5000, [['div *', 900]]),
    frameMark('DOMStats', 5010, {
      frame: FRAME,
      totalElements: 800,
      maxDepth: { depth: 9, nodeName: 'B' },
      maxChildren: { numChildren: 70, nodeName: 'UL' },
    }),
  ];
  return { events, metadata: { sourceMaps: bundles.map((each) => each.map) } };
}
