import { findingsOf, paintPath, projectedLcp } from '@tracebrief/analysis';
import { replayedLcp } from '@tracebrief/analysis/internal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { complete, instant } from '../../../trace/test/build.js';
import { imageLcp, request } from '../../../trace/test/build-page.js';
import {
  analysisOf,
  BLOCKING,
  calling,
  changing,
  doing,
  evaluating,
  fetched,
  findings,
  frame,
  headingAt,
  loadEvent,
  loaded,
  parsing,
  SHELL,
  STYLESHEET,
  timerFired,
  timerSet,
  urlOf,
  WITH_HEADING,
} from './page.js';

const time = (max: number) => fc.integer({ min: 0, max: max * 10 }).map((tenths) => tenths / 10);
const action = fc.record({
  kind: fc.constantFrom('script', 'stylesheet', 'data', 'image', 'timer', 'frame', 'parse', 'work', 'load'),
  idle: fc.oneof(fc.constant(0), time(20), time(400)),
  length: time(80).map((length) => length + 1),
  /** The earlier task that asked for it. */
  asker: fc.nat(),
  bytes: fc.integer({ min: 100, max: 400_000 }),
  changes: fc.boolean(),
});

/** A load of tasks one after another, each woken by something that an earlier one started. */
function loadOf(actions) {
  const events = loaded();
  const starts = [61.5];
  let now = 63;
  for (const [index, { kind, idle, length, asker, bytes, changes }] of actions.entries()) {
    const [start, asked, path] = [now + idle, starts[asker % starts.length], `/${index}`];
    const options = { bytes, response: { protocol: bytes % 2 ? 'h2' : 'http/1.1' } };
    const byKind = {
      script: () => [
        ...request(path, asked, start, { ...options, ...(changes ? BLOCKING : {}) }),
        ...evaluating(path, start, length),
      ],
      stylesheet: () => [
        ...request(path, asked, start, { ...options, ...STYLESHEET }),
        ...doing('ParseAuthorStyleSheet', start, undefined, length),
      ],
      data: () => [
        ...fetched(path, asked, start, { bytes, firstByte: (start - asked) / 3 }),
        ...doing('RunMicrotasks', start, undefined, length),
      ],
      image: () => request(path, asked, start + length * 9, { ...options, type: 'Image' }),
      timer: () => [
        timerSet(index, asked, Math.floor((start - asked) / 2)),
        ...timerFired(index, start, length),
      ],
      frame: () => frame(start),
      parse: () => parsing(start),
      work: () => calling(start, '/0', length),
      load: () => [...calling(start, '/0', length), loadEvent(start)],
    };
    events.push(...byKind[kind](), ...(changes ? [changing(start + 0.2, 'update')] : []));
    starts.push(start + 0.5);
    now = start + Math.max(4, length);
  }
  return [...events, ...headingAt(now)];
}

test('for any load, the path adds up, a replay gives the recording, and no time is in two findings', async () => {
  const property = fc.asyncProperty(
    fc.array(action, { maxLength: 40, size: 'max' }),
    fc.constantFrom(SHELL, WITH_HEADING, undefined),
    async (actions, html) => {
      const analysis = await analysisOf(loadOf(actions), html);
      const [navigation] = analysis.trace.page.navigations;
      const { value } = navigation.lcp;
      const path = paintPath(analysis, navigation);
      expect(path.map(({ start }) => start)).toEqual([
        navigation.start,
        ...path.slice(0, -1).map(({ end }) => end),
      ]);
      expect(path.at(-1).end - navigation.start).toBe(value);
      expect(replayedLcp(analysis, navigation)).toBe(value);
      expect(projectedLcp(analysis, navigation)).toBeGreaterThan(562_500);
      const charged = findingsOf(analysis).flatMap(({ effects }) =>
        effects.filter(({ type }) => type === 'lcp'),
      );
      expect(charged.reduce((sum, effect) => sum + effect.time, 0)).toBeLessThanOrEqual(value);
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 150 });
});

describe('on a slow phone', () => {
  const image = (path: string, bytes: number, protocol = 'h2') =>
    request(path, 62, 72, { type: 'Image', firstByte: 5, bytes, response: { protocol } });
  const hero = (bytes: number, protocol?: string) => [
    ...loaded(),
    ...image('/hero.jpg', bytes, protocol),
    ...frame(80),
    ...imageLcp(90, urlOf('/hero.jpg'), { size: 360_000 }),
  ];
  const HTML = '<img src="/hero.jpg">';
  const projected = async (events: object[], metadata?: object) => {
    const analysis = await analysisOf(events, HTML, metadata);
    const lcp = projectedLcp(analysis, analysis.trace.page.navigations[0]);
    return lcp && lcp / 1000;
  };

  test('each response takes a round trip, bytes take their time, and tasks four times theirs', async () => {
    // Before the request 2, document 562.5, idle 11, parsing 4, image 562.5 and 5,000, idle 8, frame 16, screen 6.
    expect(await projected(hero(900_000))).toBeCloseTo(6172, -1);
  });

  test('a task that waits is no slower on a slower processor', async () => {
    const waiting = complete('RunTask', 64, 10, undefined, {
      tdur: 0,
      cat: 'disabled-by-default-devtools.timeline',
    });
    const text = (busy: object) => [...loaded(), busy, ...headingAt(74)];
    expect(
      (await projected(text({ ...waiting, tdur: 10_000 }))) - (await projected(text(waiting))),
    ).toBeCloseTo(30);
  });

  test('downloads share the line', async () => {
    expect(await projected([...hero(900_000), ...image('/b.jpg', 180_000)])).toBeCloseTo(7172, -1);
  });

  test('HTTP/1.1 has six connections', async () => {
    const six = [1, 2, 3, 4, 5, 6].flatMap((at) =>
      request(`/${at}.js`, 61.5, 66, { bytes: 1, response: { protocol: 'http/1.1' } }),
    );
    expect(await projected([...hero(900_000, 'http/1.1'), ...six])).toBeCloseTo(6172 + 562, -1);
  });

  test('a poor projection names its cause, and a fair one does not', async () => {
    expect(await findings(hero(1_800_000), HTML)).toMatchObject([
      { kind: 'download', basis: 'projected', severity: 'problem', saves: 9667 },
    ]);
    expect(await findings(hero(200_000), HTML)).toEqual([]);
  });

  test('a throttled load and a development build are not projected', async () => {
    expect(await projected(hero(900_000), { networkThrottling: 'Fast 4G' })).toBeUndefined();
    const viteClient = [
      ...request('/@vite/client', 62, 66),
      instant('EvaluateScript', 67, { url: urlOf('/@vite/client') }),
    ];
    expect(await projected([...hero(900_000), ...viteClient])).toBeUndefined();
  });
});
