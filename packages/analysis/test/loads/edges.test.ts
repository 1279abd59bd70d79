import { expect, test } from 'vitest';
import { complete, task } from '../../../trace/test/build.js';
import { imageLcp, paint, request } from '../../../trace/test/build-page.js';
import {
  calling,
  changing,
  evaluating,
  findings,
  firstFrame,
  frame,
  headingAt,
  loaded,
  pathOf,
  SHELL,
  timerFired,
  timerSet,
  urlOf,
} from './page.js';

test('an async script is known to have waited for its file', async () => {
  const events = [
    ...loaded(),
    ...firstFrame(),
    ...request('/app.js', 62, 2900),
    ...evaluating('/app.js', 2905),
    changing(2906, 'show'),
    ...headingAt(2907),
  ];
  expect(await pathOf(events, SHELL)).toContainEqual(expect.stringMatching(/^\/app\.js \d+$/));
  expect((await findings(events, SHELL))[0]).toMatchObject({ severity: 'problem', basis: 'observed' });
});

test('a background that a frame asks for is traced to the change before it, past another task', async () => {
  const events = [
    ...loaded(),
    timerSet(1, 62, 2500),
    ...firstFrame(),
    ...timerFired(1, 2562),
    changing(2563, 'addClass'),
    ...calling(2566, 'https://tags.example/t.js'),
    ...frame(2570),
    ...request('/hero.jpg', 2571, 2670, { type: 'Image' }),
    ...frame(2670),
    ...imageLcp(2680, urlOf('/hero.jpg')),
  ];
  expect(await pathOf(events, SHELL)).toContainEqual(expect.stringMatching(/^timer \d+$/));
});

test('an image that arrives sooner still waits for the first frame', async () => {
  const events = [
    ...loaded(),
    ...request('/a.css', 62, 2000, { type: 'Stylesheet', send: { renderBlocking: 'blocking' } }),
    task(2000, 500),
    complete('Layout', 2000, 496),
    complete('PrePaint', 2496, 1),
    complete('Paint', 2497, 2),
    paint('firstContentfulPaint', 2506),
    ...request('/hero.jpg', 62, 4000, { type: 'Image', firstByte: 3938 }),
    ...frame(4000),
    ...imageLcp(4010, urlOf('/hero.jpg')),
  ];
  const [finding] = await findings(events, '<body><img src="/hero.jpg"></body>');
  expect(finding).toMatchObject({ kind: 'server', saves: 1500 });
});
