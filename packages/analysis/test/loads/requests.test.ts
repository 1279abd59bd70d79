import { expect, test } from 'vitest';
import { sampleEvents, task } from '../../../trace/test/build.js';
import { input, request } from '../../../trace/test/build-page.js';
import { doing, fetched, findings, headingAt, loaded, timerFired, timerSet, WITH_HEADING } from './page.js';

test('a timer that could not fire delays its request', async () => {
  const [finding] = await findings([
    timerSet(1, 100, 20),
    task(100, 1000),
    ...timerFired(1, 1100),
    ...fetched('/api/price', 1101, 1150),
    ...sampleEvents([
      [100, ['hash']],
      [1100, []],
    ]),
  ]);
  expect(finding).toMatchObject({
    at: 'hash',
    effects: [{ type: 'request', time: 980_000, total: 1_030_000 }, { type: 'longTasks' }],
  });
});

test('a queue names who held the connections, though they were slower', async () => {
  const images = Array.from({ length: 20 }, (_, index) =>
    request(`/${index}.jpg`, 90, 3000, { type: 'Image' }),
  );
  const queued = fetched('/api/cart', 100, 1300, { timing: { sendStart: 1100, sendEnd: 1100 } });
  const [finding] = await findings([...images.flat(), ...queued]);
  expect([finding.kind, finding.severity, finding.cause.rivals.length, finding.saves]).toEqual([
    'connection',
    'problem',
    20,
    1100,
  ]);
});

test('a waterfall is one finding, and saves all but its slowest request', async () => {
  const hops = [0, 1, 2, 3].flatMap((hop) => [
    ...doing('RunMicrotasks', 100 + hop * 400),
    ...fetched(`/api/${hop}`, 101 + hop * 400, 500 + hop * 400),
  ]);
  expect(await findings(hops)).toMatchObject([{ kind: 'waterfall', severity: 'problem', saves: 1200 }]);
});

test('slow data is a problem where an input asked for it, and a note after a quick paint', async () => {
  const events = [...loaded(), ...headingAt(70), task(5000, 2), ...fetched('/api/stock', 5001, 7001)];
  expect(await findings(events, WITH_HEADING)).toMatchObject([
    { kind: 'server', severity: 'note', saves: 1900 },
  ]);
  const clicked = [...events, ...input('click', [4999, 5000, 5002, 5016])];
  expect(await findings(clicked, WITH_HEADING)).toMatchObject([{ kind: 'server', severity: 'problem' }]);
});
