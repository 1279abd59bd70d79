import { expect, test } from 'vitest';
import { complete, instant, pageStart, sampleEvents, task } from '../../../packages/trace/test/build.js';
import { pageLoad, paint, request, shift, until } from '../../../packages/trace/test/build-page.js';
import {
  button,
  chosen,
  clickTrack,
  eventually,
  flameChart,
  openTrace,
  rowsOf,
  selectedTitle,
  selection,
  shownRange,
  tab,
  textOf,
  watchCanvasText,
  withBrowser,
} from './app.js';
import { dense, measure, smallPage, twoPages } from './traces.js';

const openApp = withBrowser();

async function open(events: object[]) {
  const { page } = await openApp();
  await openTrace(page, events);
  return page;
}

const LODASH = {
  functionName: 'cloneDeep',
  url: 'https://app.test/node_modules/lodash/clone.js',
  scriptId: 9,
};

test('search finds functions, packages, URLs and timings, and steps through them', async () => {
  const page = await open([
    ...smallPage({ outer: LODASH, sheet: '/clone.css' }),
    ...measure('clone the cart', 410, 460),
  ]);
  await page.keyboard.press('/');
  await page.keyboard.type('CLONE');
  const hits = page.getByRole('region', { name: 'Hits' });
  await textOf(hits).toMatch(/cloneDeep\s+300 ms.*\/clone\.css\s+230 ms.*clone the cart\s+50 ms/s);
  await eventually(() => hits.getAttribute('aria-busy')).toBe('false');
  for (const [key, title] of [
    ['Enter', 'cloneDeep'],
    ['Enter', '/clone.css'],
    ['Enter', 'clone the cart'],
    ['Enter', 'cloneDeep'],
    ['Shift+Enter', 'clone the cart'],
  ]) {
    await page.keyboard.press(key);
    await selectedTitle(page).toBe(title);
  }
  expect(await shownRange(page)).toEqual([406, 464]);

  await page.getByLabel('Search').fill('lodash');
  await eventually(() => hits.getByRole('button').allInnerTexts()).toEqual([
    expect.stringMatching(/^cloneDeep/),
  ]);
  await page.getByLabel('Search').fill('nowhere');
  await textOf(hits).toBe('Nothing matches “nowhere”.');
  await page.keyboard.press('Escape');
  await button(page, /^LCP/).waitFor();
});

test('the table is of the range on screen, by function or by package', async () => {
  const page = await open(smallPage({ outer: LODASH }));
  await textOf(page.getByTestId('busy')).toBe('300 ms of work on this thread in 0–1000 ms');
  await rowsOf(page, 'Time in the range').toContainEqual(expect.stringMatching(/^inner .* 240 ms 240 ms$/));

  // 250-750 ms, then 375-625 ms: 225 ms of `inner`, and none of `last`.
  await button(page, 'Zoom in').click();
  await button(page, 'Zoom in').click();
  await textOf(page.getByTestId('busy')).toBe('225 ms of work on this thread in 375–625 ms');
  await rowsOf(page, 'Time in the range').toEqual([
    expect.stringMatching(/^inner .* 225 ms 225 ms$/),
    'RunTask 0 ms 225 ms',
    expect.stringMatching(/^cloneDeep .* 0 ms 225 ms$/),
  ]);

  // 250-750 ms again. Under `cloneDeep`, the user's `inner` and `last` take all the time.
  await button(page, 'Zoom out').click();
  await button(page, 'By package').click();
  await rowsOf(page, 'Time in the range').toEqual(['Your code 300 ms', 'lodash 0 ms']);
});

test('Enter on a row opens Details with the focus, and Esc returns to that row', async () => {
  const page = await open(smallPage());
  const focused = () => eventually(() => page.evaluate(() => document.activeElement?.textContent));
  await button(page, /^last/).press('Enter');
  await selectedTitle(page).toBe('last');
  await eventually(() => selection(page).locator(':focus').count()).toBe(1);

  await button(page, 'Callers').click();
  await rowsOf(page, 'Stack').toEqual([expect.stringMatching(/^outer .* 300 ms$/), 'RunTask 300 ms']);
  await page
    .getByRole('table', { name: 'Stack' })
    .getByRole('button', { name: /^outer/ })
    .press('Enter');
  await selectedTitle(page).toBe('outer');
  await page.keyboard.press('Escape');
  await focused().toMatch(/^last/);
});

test('requests sort by any column, and a click on a name in the waterfall selects its request', async () => {
  const page = await open([...smallPage(), ...request('/big.js', 800, 810, { bytes: 90_000 })]);
  await tab(page, 'Requests');
  const names = () => eventually(() => page.getByRole('rowheader').allInnerTexts());
  await names().toEqual(['/', 'style.css render-blocking · /style.css', 'big.js /big.js']);
  await button(page, /^Time$/).click();
  await rowsOf(page, 'Requests').toContain('big.js /big.js 200 Script Low 90 kB 800 ms 10 ms');
  await names().toEqual(['style.css render-blocking · /style.css', '/', 'big.js /big.js']);
  await button(page, /^Time$/).click();
  await names().toEqual(['big.js /big.js', '/', 'style.css render-blocking · /style.css']);

  await clickTrack(page, 'Network waterfall', 810, 0, 25);
  await selectedTitle(page).toBe('/big.js');
  await textOf(selection(page)).toMatch(/URL\s+https:\/\/app\.test\/big\.js.*90 kB transferred/s);
  await button(page, 'Headers').click();
  await textOf(selection(page)).toContain('cache-control: no-cache');
});

test('the filmstrip, user timings and custom tracks are on the timeline', async () => {
  const snapshot = 'R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
  const page = await open([
    ...smallPage(),
    ...[250, 750].map((time) =>
      instant('Screenshot', time, undefined, { ph: 'O', id: '0x1', args: { snapshot } }),
    ),
    ...measure('checkout', 100, 500),
    ...measure('Row', 600, 900, { devtools: { track: 'Components', trackGroup: 'App' } }),
  ]);
  const shots = page.getByRole('figure', { name: 'Filmstrip' }).getByRole('img');
  // Twelve slots: three before the first screenshot, six with it and three with the second.
  await eventually(() =>
    shots.evaluateAll((all) => all.map((image: any) => `${image.alt} ${image.naturalWidth}`)),
  ).toEqual([...Array(6).fill('The screen at 250 ms 1'), ...Array(3).fill('The screen at 750 ms 1')]);

  await clickTrack(page, 'Timings', 300);
  await selectedTitle(page).toBe('checkout');
  const drawn = await watchCanvasText(page);
  await page.getByLabel('Track').selectOption('App · Components (1)');
  await drawn().toContain('Row');
  await clickTrack(page, 'Timings', 700);
  await textOf(selection(page)).toMatch(/Row.*300 ms at 600 ms.*App · Components/s);
});

test('a finding moves the summary to its navigation and the chart to its thread', async () => {
  const page = await open(twoPages());
  await chosen(page, 'Navigation').toBe('app.test/ at 10 ms');
  await chosen(page, 'Thread').toBe('Main thread · app.test/, /checkout');
  await page.getByRole('region', { name: 'Findings' }).getByRole('button', { name: /plan/ }).click();
  await chosen(page, 'Navigation').toBe('/checkout at 1000 ms');
  await chosen(page, 'Thread').toBe('DedicatedWorker · planner.js');
});

test("Details speaks to a person, on the timeline's clock", async () => {
  const page = await open([...twoPages(), shift(1300, 0.3)]);
  const drawn = await watchCanvasText(page);
  await page.getByLabel('Navigation').selectOption({ index: 1 });
  await drawn().toEqual(expect.arrayContaining(['/checkout', 'LCP +230 ms']));
  for (const [name, text] of [
    [/^\S+ Render Blocking/, /\/checkout at 1000 ms.*First paint at 1220 ms.*pay\.css/s],
    [/CLS Culprits/, /0\.3/],
  ] as const) {
    await button(page, name).click();
    await textOf(selection(page)).toMatch(text);
    expect(await selection(page).innerText()).not.toMatch(/get[A-Z]\w+|navigation \d/);
  }
});

test('a script that was evaluated with no samples is named, with its event data', async () => {
  const url = 'https://app.test/tag.js';
  const page = await open([
    ...pageStart(),
    ...pageLoad(),
    ...request(url, 70, 90),
    task(100, 400),
    complete('EvaluateScript', 100, 400, { url, lineNumber: 1, columnNumber: 1 }),
    until(1000),
  ]);
  await clickTrack(page, 'Flame chart', 300, 1);
  await textOf(selection(page)).toMatch(/work on \/tag\.js r1.*no JavaScript samples/s);
  await button(page, 'Event data').click();
  await textOf(selection(page)).toContain(`"url": "${url}"`);
});

test("Details gives a finding's time beside that of the one call it shows, and steps through the calls", async () => {
  const calls = Array.from({ length: 30 }, (_, at) => 100 + at * 10).flatMap((time): any => [
    [time, ['render', 'format']],
    [time + 9, ['render']],
  ]);
  const page = await open([
    ...pageStart(),
    task(100, 300),
    ...sampleEvents(dense([...calls, [400, []]])),
    until(1000),
  ]);
  await page
    .getByRole('region', { name: 'Findings' })
    .getByRole('button', { name: /format/ })
    .click();
  await textOf(selection(page)).toMatch(
    /^format\s+270 ms in this finding · this call 9 ms at 100 ms.*Call 1 of 30/s,
  );
  await button(page, 'Callers').click();
  await rowsOf(page, 'Callers').toEqual([expect.stringMatching(/^render .* 30 270 ms$/)]);
  await button(page, 'Next call').click();
  await textOf(selection(page)).toMatch(/9 ms at 110 ms.*Call 2 of 30/s);
});

test("an insight's evidence is brought into sight, from under 60 other requests and a folded track", async () => {
  const others = Array.from({ length: 60 }, (_, at) =>
    request(`/other${at}.png`, 62, 900, { type: 'Image' }),
  );
  const sheet = { type: 'Stylesheet', send: { renderBlocking: 'blocking' } };
  const page = await open([
    ...smallPage(),
    ...others.flat(),
    ...request('/late.css', 200, 310, sheet),
    paint('firstPaint', 320),
  ]);
  await page
    .getByRole('application', { name: 'Network waterfall' })
    .evaluate((track) => track.scrollTo(0, 400));
  for (const isFolded of [false, true]) {
    if (isFolded) {
      await flameChart(page).press('Escape');
      await button(page, /^Network$/).click();
    }
    const drawn = await watchCanvasText(page);
    await button(page, /Render Blocking/).click();
    await drawn().toEqual(expect.arrayContaining(['/style.css', '/late.css']));
  }
});

test("a vital's path is listed and drawn, and a step selects its event", async () => {
  const page = await open(smallPage());
  const drawn = await watchCanvasText(page);
  await button(page, /^LCP \d/).click();
  // From the document's last byte at 60 ms to the stylesheet's at 300.
  await textOf(page.getByRole('list', { name: 'The path to LCP' })).toMatch(/style\.css r1\s+240 ms/);
  await drawn().toContainEqual(expect.stringMatching(/^LCP: .*style\.css/));
  await clickTrack(page, 'Paths of the vitals', 200);
  await selectedTitle(page).toBe('/style.css');
});
