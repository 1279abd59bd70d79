import { describe, expect, test } from 'vitest';
import { complete, readPage } from '../build.js';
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

const firstNavigation = async (events: object[]) =>
  (await readPage([...events, until(20_000)])).page.navigations[0];
const HERO = 'https://app.test/hero.jpg';

describe('paints', () => {
  test('the last candidate is the LCP, and an iframe has its own', async () => {
    const navigation = await firstNavigation([
      ...pageLoad(),
      paint('firstPaint', 80),
      paint('firstContentfulPaint', 90),
      textLcp(90),
      textLcp(210, { candidateIndex: 2 }),
      frameMark('largestContentfulPaint::Candidate', 900, { candidateIndex: 3 }, 'iframe'),
    ]);
    expect(navigation).toMatchObject({
      firstPaint: 70_000,
      fcp: 80_000,
      lcp: { value: 200_000, type: 'text' },
    });
    expect(navigation.lcp?.subparts).toEqual({ ttfb: 40_000, renderDelay: 160_000 });
  });

  test.each([
    ['the image candidate', imageLcp(410, HERO)],
    [
      "the node's paint, in a recording without that",
      [imageLcp(410, '')[0], complete('PaintImage', 400, 1, { nodeId: 7, url: HERO })],
    ],
  ])("an image's request is found through %s", async (_, events) => {
    const decoy = frameMark('LargestImagePaint::Candidate', 100, {
      DOMNodeId: 3,
      imageUrl: 'https://app.test/logo.png',
    });
    const images = [...request('/logo.png', 60, 70), ...request(HERO, 150, 350)];
    const { lcp } = await firstNavigation([...pageLoad(), ...images, decoy, ...events]);
    expect(lcp?.request?.url).toBe(HERO);
    expect(lcp?.subparts).toEqual({
      ttfb: 40_000,
      loadDelay: 100_000,
      loadDuration: 200_000,
      renderDelay: 60_000,
    });
  });
});

describe('CLS', () => {
  test('an iframe counts by its weighted score, and a shift after input does not count', async () => {
    const { cls, shiftClusters } = await firstNavigation([
      shift(100, 0.125),
      shift(200, 0.9, { weighted_score_delta: 0.25, is_main_frame: false }, 'iframe'),
      shift(300, 0.5, { had_recent_input: true }),
    ]);
    expect([cls, shiftClusters[0].shifts.map(({ key }) => key)]).toEqual([0.375, ['s0', 's1']]);
  });

  test('before scores were weighted, only the main frame counts', async () => {
    const unweighted = { weighted_score_delta: undefined };
    const { cls } = await firstNavigation([
      shift(100, 0.25, unweighted),
      shift(200, 0.5, { ...unweighted, is_main_frame: false }),
    ]);
    expect(cls).toBe(0.25);
  });

  test('a cluster ends after a gap of 1 s or a length of 5 s', async () => {
    const steady = [0, 1, 2, 3, 4, 5, 6].map((second) => shift(3000 + second * 1000, 0.125));
    const { shiftClusters } = await firstNavigation([shift(100, 0.25), shift(1101, 0.5), ...steady]);
    expect(shiftClusters.map(({ score }) => score)).toEqual([0.75, 0.5, 0.25, 0.125]);
  });

  test('a navigation starts a new cluster', async () => {
    const { page } = await readPage([
      navigationStart(10),
      shift(100, 0.25),
      navigationStart(200, { id: 'N2' }),
      shift(300, 0.5),
    ]);
    expect(page.navigations.map(({ cls }) => cls)).toEqual([0.25, 0.5]);
  });
});

describe('interactions', () => {
  test('the inputs that one frame answers are one, named for the slowest handler; hovering is none', async () => {
    const { page } = await readPage([
      ...input('pointerover', [0, 1, 900, 990], 0),
      ...input('pointerdown', [100, 110, 112, 400]),
      ...input('click', [105, 112, 350, 400]),
      ...input('keydown', [500, 501, 502, 520], 2),
      until(1000),
    ]);
    expect(page.interactions).toMatchObject([
      {
        key: 'i0',
        type: 'click',
        start: 100_000,
        processingStart: 110_000,
        processingEnd: 350_000,
        end: 400_000,
      },
      { key: 'i1', type: 'keydown' },
    ]);
    expect(page.navigations[0].inp?.key).toBe('i0');
  });

  test('a rounded duration leaves no phase negative', async () => {
    const { inp } = await firstNavigation(input('click', [100, 101, 118, 116]));
    expect(inp).toMatchObject({ processingEnd: 116_000, end: 116_000 });
  });
});

test('the LCP lists the candidates that it replaced', async () => {
  const { lcp } = await firstNavigation([
    ...pageLoad(),
    textLcp(90, { nodeId: 3, nodeName: 'P', size: 400 }),
    ...imageLcp(210, HERO, { candidateIndex: 2, size: 9000 }),
  ]);
  expect(lcp).toMatchObject({
    nodeId: 7,
    size: 9000,
    earlier: [{ value: 80_000, type: 'text', nodeId: 3, nodeName: 'P', size: 400 }],
  });
});
