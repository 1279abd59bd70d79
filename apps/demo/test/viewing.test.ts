import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  button,
  eventually,
  fileOf,
  flameChart,
  openTrace,
  pick,
  selectedTitle,
  selection,
  shownRange,
  textOf,
  watchCanvasText,
  withBrowser,
} from './app.js';
import { smallPage } from './traces.js';

const openApp = withBrowser();

test('the example opens with its finding in a library, with no other host', async () => {
  const { page, foreignRequests } = await openApp();
  await button(page, 'Try the example').click();
  await button(page, /reviewsAbout.* calls fuse\.js/).click();
  await selectedTitle(page).toBe('search');
  await textOf(selection(page)).toMatch(/fuse\.search\(topic\)/);
  expect(foreignRequests).toEqual([]);
});

test('a recording shows its vitals, and a finding leads to the source line', async () => {
  const { page, foreignRequests } = await openApp();
  const drawn = await watchCanvasText(page);
  const buffer = readFileSync(
    new URL('../../../packages/cli/test/fixtures/five-causes.json.gz', import.meta.url),
  );
  await pick(page, 'Open a trace', { name: 'trace.json.gz', mimeType: 'application/gzip', buffer });
  await textOf(button(page, /^LCP \d/)).toMatch(
    /needs improvement.*TTFB.*load delay.*load duration.*render delay/s,
  );
  await textOf(button(page, /^INP \d/)).toMatch(/poor.*input delay.*processing.*presentation delay/s);
  const [, whole] = await shownRange(page);

  await button(page, /countSimilar.* runs for/).click();
  await selectedTitle(page).toBe('countSimilar');
  await textOf(selection(page).locator('[data-hottest=true]')).toMatch(
    /\d+ ms\s+16\s+if \(other\.includes\(word\)\)/,
  );
  const [start, end] = await shownRange(page);
  expect(end - start).toBeLessThan(whole / 4);
  // The recording is of a minified bundle.
  await drawn().toContain('rankReviews');
  expect(foreignRequests).toEqual([]);
});

test('a bad file gets one plain line, and does not replace the open trace', async () => {
  const { page } = await openApp();
  await pick(page, 'Open a trace', fileOf('notes.txt', 'hello'));
  await textOf(page.getByRole('alert')).toMatch(/^Cannot open notes\.txt: [^\n]+$/);

  await openTrace(page, smallPage());
  expect(await page.getByRole('alert').count()).toBe(0);
  await pick(page, 'Open a trace', fileOf('site.har', { log: { entries: [] } }));
  await textOf(page.getByRole('alert')).toMatch(/^Cannot open site\.har: .*HAR/);
  await button(page, /Render Blocking/).click();
  await textOf(selection(page)).toContain('/style.css');
});

test('the timeline answers to the keyboard and the mouse', async () => {
  const { page } = await openApp();
  await openTrace(page, smallPage());
  await flameChart(page).focus();
  for (const [key, title] of [
    ['ArrowDown', 'RunTask'],
    ['ArrowDown', 'outer'],
    ['ArrowDown', 'inner'],
    ['ArrowRight', 'last'],
    ['ArrowUp', 'outer'],
  ]) {
    await page.keyboard.press(key);
    await selectedTitle(page).toBe(title);
  }
  // 400-700 ms with a margin of 8%, then a step of 15% to the right, then everything.
  for (const [key, range] of [
    ['Enter', [376, 724]],
    ['d', [428, 776]],
    ['0', [0, 1000]],
  ] as const) {
    await page.keyboard.press(key);
    expect(await shownRange(page)).toEqual(range);
  }

  const { x, y, width } = (await flameChart(page).locator('canvas').boundingBox())!;
  await page.mouse.move(x + width / 2, y + 47);
  await textOf(page.getByRole('tooltip')).toMatch(/inner.*\/app\.js.*240 ms at 400 ms/s);
  await page.mouse.wheel(0, -200);
  await eventually(() => shownRange(page)).toEqual([expect.closeTo(197, -1), expect.closeTo(803, -1)]);
  await page.mouse.down();
  await page.mouse.move(x + width, y + 47);
  await page.mouse.up();
  await eventually(() => shownRange(page)).toEqual([0, 607]);

  await page.getByLabel('Thread').selectOption({ index: 1 });
  await textOf(page.getByRole('table')).toContain('TimerFire');
});

test('the six formats and the re-indexing are of the selected task', async () => {
  const { page } = await openApp();
  await openTrace(page, smallPage());
  await button(page, /^inner/).click();
  await page.getByRole('tab', { name: 'What the model sees' }).click();
  const formats = page.getByRole('tablist', { name: 'Formats' });
  await textOf(formats).toMatch(
    /^json\s+≈ \d+\s+keyed\s.*keyed-ids.*keyed-ranges.*compact.*outline\s+≈ \d+$/s,
  );
  await formats.getByRole('tab', { name: 'compact' }).click();
  await textOf(page.getByRole('tabpanel', { name: 'compact' })).toMatch(/^2;outer.*;300;0;0;3-4/m);
  await textOf(page.getByRole('row', { name: /^outer/ })).toMatch(/^outer\s+2\s+3, 4\s+2\s+3-4$/);
});

test('hostile names stay text', async () => {
  const { page, foreignRequests } = await openApp();
  const name = '<img src=x onerror=document.title=1>';
  await openTrace(page, [
    ...smallPage({ outer: name, sheet: '/"><script>document.title=2</script>.css' }),
    { name: 'thread_name', cat: '__metadata', ph: 'M', pid: 2, tid: 5, ts: 0, args: { name } },
  ]);
  await flameChart(page).click({ position: { x: 400, y: 28 } });
  await selectedTitle(page).toBe(name);
  await textOf(page.getByRole('tooltip')).toContain(name);
  await textOf(page.getByRole('complementary', { name: 'Chat' })).toContain(name);
  await page.getByRole('tab', { name: 'What the model sees' }).click();
  await textOf(page.getByRole('table')).toContain(name);
  await button(page, /runs for/).click();
  await textOf(page.getByRole('complementary', { name: 'Summary' })).toContain(name);

  expect(await page.locator('main :is(img, script)').count()).toBe(0);
  expect(await page.title()).toBe('trace.json · tracebrief');
  expect(foreignRequests).toEqual([]);
});
