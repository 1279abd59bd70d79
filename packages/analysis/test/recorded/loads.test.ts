import { expect, test } from 'vitest';
import { recording } from './recording.js';

const endsIn = (path: string) => ({ url: expect.stringMatching(`${path}$`) });

test("a consent manager's script blocks the parser", async () => {
  const { problems } = await recording('blocking-consent-script');
  expect(problems).toMatchObject([
    { kind: 'renderBlocking', symptoms: ['lcp'], requests: [endsIn('/stub.js')] },
  ]);
});

test('a heavy image that a fast link hides', async () => {
  const { problems } = await recording('camera-original-hero');
  expect(problems).toMatchObject([
    { kind: 'download', symptoms: ['projected'], request: endsIn('/IMG_4032.jpg') },
  ]);
});

test('a loading screen that stays until a tracking pixel has loaded', async () => {
  const { problems } = await recording('preloader-until-load');
  expect(problems).toMatchObject([
    {
      kind: 'heldPaint',
      by: { type: 'script', onLoad: { url: expect.stringContaining('pixel.svg') } },
      function: 'hidePreloader',
    },
  ]);
});

test('an image that only a lazy loader asks for', async () => {
  const { first } = await recording('lazysizes-on-hero');
  expect(first).toMatchObject({
    kind: 'lateDiscovery',
    severity: 'problem',
    hiddenBy: 'script',
    request: endsIn('/refectory-table.jpg'),
    location: { file: expect.stringContaining('lazysizes') },
  });
});

test('a service worker that holds the navigation', async () => {
  const { problems } = await recording('worker-refreshes-token');
  expect(problems).toMatchObject([
    { kind: 'serviceWorker', request: endsIn('/inbox'), function: 'refreshToken' },
  ]);
});

test('queries that wait for one another', async () => {
  const { problems } = await recording('dependent-queries');
  expect(problems).toMatchObject([
    {
      kind: 'waterfall',
      requests: ['/api/session', '/api/preferences', '/api/overview'].map(endsIn),
      location: { file: 'src/main.jsx' },
    },
  ]);
});

test('a slow response that an effect asks for', async () => {
  const { first } = await recording('next-fetch-in-effect');
  expect(first).toMatchObject({
    kind: 'server',
    severity: 'problem',
    request: endsIn('/v1/recipes/chowder'),
    function: 'loadRecipe',
  });
});

test('a font moves the page, and not the sized image that arrives with it', async () => {
  const { problems } = await recording('display-font-swaps');
  expect(problems).toMatchObject([
    { kind: 'shift', mover: { type: 'font', url: expect.stringContaining('bungee') } },
  ]);
});

test('an image with no dimensions moves the article', async () => {
  const { problems } = await recording('markdown-images-unsized');
  expect(problems).toMatchObject([
    { kind: 'shift', mover: { type: 'image', ...endsIn('/mast-diagram.jpg') } },
  ]);
});

test('a banner moves the products, and not the count that changes just before', async () => {
  const { problems } = await recording('vue-banner-after-fetch');
  expect(problems).toMatchObject([
    { kind: 'shift', mover: { type: 'script' }, location: { file: 'src/PromoBanner.vue' } },
  ]);
});
