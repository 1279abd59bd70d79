import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { startView, tempFolder } from '../../../packages/cli/test/run.js';
import { cpuProfile, pageStart, task } from '../../../packages/trace/test/build.js';
import { pageLoad, paint, request, textLcp, until } from '../../../packages/trace/test/build-page.js';
import {
  button,
  clickTrack,
  clipboard,
  download,
  eventually,
  fileOf,
  openTrace,
  pick,
  selectedTitle,
  selection,
  tab,
  textOf,
  watchCanvasText,
  withBrowser,
} from './app.js';
import { smallPage } from './traces.js';

const openApp = withBrowser();

const MINIFIED = {
  functionName: 'a',
  url: 'https://app.test/min.js',
  scriptId: 2,
  lineNumber: 0,
  columnNumber: 10,
};
/** Column 10 of the bundle is the bracket after `function sumPrices`. */
const MAP = { version: 3, sources: ['src/cart.js'], names: [], mappings: 'UAAkB' };
const SOURCE = 'function sumPrices() {}';
const FULL_MAP = { ...MAP, sourcesContent: [SOURCE] };
const SECRET = 'sk_live_4eC39HqLyjWDarjtT1zdp7dc';

function folderWith(files: Record<string, unknown>): string {
  const folder = tempFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), fileOf(path, content).buffer);
  }
  return folder;
}

/** A drop from the desktop, which alone can hold a folder. */
async function drop(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 700, y: 20, data });
}

const selectOuter = (page: Page) => clickTrack(page, 'Flame chart', 500, 1);

test('a dropped trace opens, a dropped folder of maps gives original code, and a bad map changes nothing', async () => {
  const { page } = await openApp();
  const folder = folderWith({
    'trace.json': smallPage({ outer: MINIFIED }),
    'dist/assets/min.js.map': FULL_MAP,
    'dist/assets/unused.js.map': FULL_MAP,
    'dist/index.html': '<!doctype html>',
  });
  await drop(page, join(folder, 'trace.json'));
  await selectOuter(page);
  await selectedTitle(page).toBe('a');

  const drawn = await watchCanvasText(page);
  await drop(page, join(folder, 'dist'));
  await textOf(page.getByRole('status')).toBe('Added 1 file. 1 other matched no script in the trace.');
  await selectedTitle(page).toBe('sumPrices');
  await drawn().toContain('sumPrices');

  for (const [name, content, why] of [
    ['other.js.map', FULL_MAP, 'no script in the trace has its name'],
    ['min.js.map', '<!doctype html><title>404</title>', 'it is not a source map'],
    ['min.js', '<!doctype html><title>404</title>', 'it is not a script'],
  ] as const) {
    await pick(page, 'Add source maps', fileOf(name, content));
    await textOf(page.getByRole('alert')).toBe(`Left out, as ${why}: ${name}.`);
  }
  await button(page, 'Clear the selection').click();
  await selectOuter(page);
  await textOf(selection(page).getByRole('table')).toMatch(/src\/cart\.js.*function sumPrices\(\) \{\}/s);
});

test('a script that comes with a profile gives its code, unless two scripts have its name', async () => {
  const { page } = await openApp();
  const at = (functionName: string, path: string) => ({
    functionName,
    url: `file:///${path}`,
    lineNumber: 0,
    columnNumber: 13,
  });
  const profile = cpuProfile([
    [0, [at('work', 'app/work.js')]],
    [90, [at('main', 'app/index.js'), at('help', 'lib/index.js')]],
    [100, []],
  ]);
  const scripts = [
    fileOf('work.js', 'function work() { spin(); }'),
    fileOf('index.js', 'function main() {}'),
  ];
  await pick(page, 'Open a trace', fileOf('run.cpuprofile', profile), ...scripts);
  await textOf(page.getByRole('alert')).toMatch(/^Added 1 file\. Left out.*: index\.js\.$/);
  await button(page, /^work \//).click();
  await textOf(selection(page).getByRole('table')).toContain('function work() { spin(); }');
});

test('tracebrief view opens its trace, with --source-maps and --root applied', async () => {
  const folder = folderWith({
    "tom's &amp; shop.json": smallPage({ outer: MINIFIED }),
    'maps/min.js.map': MAP,
    'project/src/cart.js': SOURCE,
  });
  const [trace, maps, root] = ["tom's &amp; shop.json", 'maps', 'project'].map((name) => join(folder, name));
  const { page, foreignRequests } = await openApp({
    url: await startView([trace, '--source-maps', maps, '--root', root]),
  });
  await selectOuter(page);
  await selectedTitle(page).toBe('sumPrices');
  await textOf(selection(page).getByRole('table')).toContain(SOURCE);
  await textOf(page.getByRole('heading', { level: 1 })).toBe("tom's &amp; shop.json");
  expect(foreignRequests).toEqual([]);
});

test('the screen shows a URL whole, while the model and the downloads get it redacted', async () => {
  const { page } = await openApp();
  await openTrace(page, smallPage({ sheet: `/style.css?token=${SECRET}` }));
  await tab(page, 'Requests');
  await button(page, /^style\.css/).click();
  await textOf(selection(page)).toContain(`https://app.test/style.css?token=${SECRET}`);
  expect(await page.locator('main').innerText()).not.toContain('***');
  await tab(page, 'What the model sees');
  await textOf(page.locator('details[open] pre')).toContain('selected the request /style.css?token=***');

  const report = await download(page, 'Report');
  expect(report.name).toBe('trace.report.html');
  expect(String(report.bytes)).toMatch(/^<!doctype html>.*LCP/s);
  expect(String(report.bytes)).not.toContain('sk_live');

  const exported = await download(page, 'Export');
  expect(exported.name).toBe('trace.export.json.gz');
  expect(String(gunzipSync(exported.bytes))).toContain('/style.css?token=***');
  expect(String(gunzipSync(exported.bytes))).not.toContain('sk_live');
  await button(page, 'Zoom in').click();
  await page.getByTitle('Download').click();
  await page.getByLabel('Only the range on screen').check();
  const { metadata } = JSON.parse(String(gunzipSync((await download(page, 'Export')).bytes)));
  expect(metadata.cutTo).toEqual({ startMs: 250, endMs: 750 });
});

test('a finding shows its saving, and is copied redacted', async () => {
  const { page } = await openApp();
  const sheet = { type: 'Stylesheet', mimeType: 'text/css', send: { renderBlocking: 'blocking' } };
  await openTrace(page, [
    ...pageStart(),
    ...pageLoad(),
    ...request(`/slow.css?token=${SECRET}`, 70, 4070, sheet),
    ...['firstPaint', 'firstContentfulPaint'].map((name) => paint(name, 4100)),
    textLcp(4100),
    task(4075, 10),
    until(5000),
  ]);
  const finding = page
    .getByRole('region', { name: 'Findings' })
    .getByRole('button', { name: /slow\.css/ })
    .first();
  await textOf(finding).toMatch(/token=sk_live.*LCP 4\.1 s, about .* after this/s);
  await finding.click();
  await button(page, 'Copy the finding').click();
  await clipboard(page).toMatch(/^## 1\. .*slow\.css\?token=\*\*\*/);
  await clipboard(page).not.toContain('sk_live');
});

test('a label is written, edited, downloaded and removed', async () => {
  const { page } = await openApp();
  await openTrace(page, smallPage());
  const listed = () =>
    eventually(() => page.getByRole('region', { name: 'Labels' }).locator('strong').allInnerTexts());
  async function write(opener: string, text: string) {
    await button(page, opener).click();
    await page.getByRole('textbox', { name: 'Label' }).fill(text);
    await page.keyboard.press('Enter');
  }
  await selectOuter(page);
  const drawn = await watchCanvasText(page);
  await write('Label', 'Sorting');
  await drawn().toContain('Sorting');
  await write('Edit label', 'Sorting for ada@example.com');
  await listed().toEqual(['Sorting for ada@example.com']);

  await pick(page, 'Open a trace', fileOf('next.json', smallPage()));
  await button(page, 'Cancel').click();
  const { bytes } = await download(page, 'Labels');
  expect(String(bytes)).toMatch(
    /^Sorting for [^@]+\n {2}outer \(\/app\.js:\d+\) \[e1\], 300 ms at 400 ms\n$/,
  );

  // The export holds it on the task around the call, and it is there again when that is opened.
  const { name, bytes: buffer } = await download(page, 'Export');
  await pick(page, 'Open a trace', { name, buffer, mimeType: 'application/gzip' });
  await textOf(page.getByRole('heading', { level: 1 })).toBe(name);
  await page
    .getByRole('region', { name: 'Labels' })
    .getByRole('button', { name: /Sorting for/ })
    .click();
  await button(page, 'Edit label').click();
  await button(page, 'Remove the label').click();
  await listed().not.toContainEqual(expect.stringContaining('Sorting'));
});
