import { insightsOf } from '@tracebrief/analysis';
import { findByKey } from '@tracebrief/trace';
import { expect, test } from 'vitest';
import { pageLoad, paint, request, textLcp } from '../../../trace/test/build-page.js';
import { analyzePage, troubledPage } from './build.js';

test('all 19 are reported, failures first by their saving, with evidence that keys resolve', async () => {
  const { events, metadata } = troubledPage();
  const { analysis, navigation } = await analyzePage(events, metadata);
  const insights = insightsOf(analysis, navigation).filter(({ state }) => state !== 'pass');
  expect(insights.map(({ state }) => state)).toEqual([
    ...Array(16).fill('fail'),
    ...Array(3).fill('informative'),
  ]);
  expect(insights.slice(0, 4).map(({ name }) => name)).toEqual([
    'RenderBlocking',
    'FontDisplay',
    'Viewport',
    'ImageDelivery',
  ]);
  for (const { name, evidence } of insights) {
    expect(evidence.length, name).toBeGreaterThan(0);
    expect(evidence.filter((key) => !findByKey(analysis.trace, key))).toEqual([]);
  }
});

test('each says what an old recording lacks', async () => {
  const old = {
    send: { resourceType: undefined, initiator: undefined },
    response: { headers: undefined, protocol: undefined },
  };
  const { analysis, navigation } = await analyzePage([
    ...pageLoad(old),
    ...request('/a.js', 61, 70, { ...old, mimeType: 'text/javascript' }),
    ...request('/a.woff2', 62, 70, { ...old, mimeType: 'font/woff2' }),
    paint('firstPaint', 80),
    textLcp(80),
  ]);
  expect(
    Object.fromEntries(
      insightsOf(analysis, navigation).flatMap(({ name, lacks }) => (lacks ? [[name, lacks]] : [])),
    ),
  ).toEqual({
    Cache: 'responseHeaders',
    CharacterSet: 'charsetCheck',
    DOMSize: 'layoutEvents',
    DuplicatedJavaScript: 'sourceMaps',
    FontDisplay: 'fontEvents',
    ForcedReflow: 'layoutEvents',
    INPBreakdown: 'interactions',
    ImageDelivery: 'resourceTypes',
    LegacyJavaScript: 'scriptText',
    ModernHTTP: 'protocols',
    NetworkDependencyTree: 'initiators',
    RenderBlocking: 'blockingStatus',
    SlowCSSSelector: 'selectorStats',
    Viewport: 'viewportEvents',
  });
});
