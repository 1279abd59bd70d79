// What the tests do in the app, in a user's terms.
import { readFile } from 'node:fs/promises';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, vi } from 'vitest';
import { connect, type Provider } from '../../../packages/agent/test/connect.js';
import { API_KEY, type Script } from '../../../packages/agent/test/servers/loopback.js';
import { findChrome } from '../../../packages/cli/src/record/find-chrome.js';
import { launch, serve } from './browser.js';

const POLL = { timeout: 20_000, interval: 25 };

function whyNoBrowser(): string | undefined {
  try {
    findChrome();
  } catch (error) {
    if (process.env.CI) throw error;
    return `The demo's browser tests are skipped. ${(error as Error).message}`;
  }
}

/** Starts a browser and the built app for a test file. The function returned opens the app in a new tab. */
export function withBrowser() {
  // Each step has its own limit. On a busy machine, a long test's steps add up past the usual one.
  vi.setConfig({ testTimeout: 180_000 });
  const missing = whyNoBrowser();
  let browser: Browser;
  let app: Awaited<ReturnType<typeof serve>>;
  beforeEach(({ skip }) => skip(missing !== undefined, missing));
  beforeAll(async () => {
    if (missing) console.warn(missing);
    else [browser, app] = await Promise.all([launch(), serve()]);
  });
  afterAll(() => Promise.all([browser?.close(), app?.close()]));

  return async ({ url = app.url, width = 1440 } = {}) => {
    const context = await browser.newContext({
      viewport: { width, height: 900 },
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const page = await context.newPage();
    page.setDefaultTimeout(POLL.timeout);
    const faults: string[] = [];
    /** Those of the page and its worker, to any other host than the app's. */
    const foreignRequests: string[] = [];
    context.on('request', (request) => request.url().startsWith(url) || foreignRequests.push(request.url()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security/i.test(message.text()) && faults.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return { page, foreignRequests };
  };
}

export const eventually = (read: () => unknown) => expect.poll(read, POLL);
export const textOf = (locator: Locator) => eventually(() => locator.innerText());
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
export const flameChart = (page: Page) => page.getByRole('application', { name: 'Flame chart' });
export const selection = (page: Page) => page.getByRole('article', { name: 'Selection' });
export const selectedTitle = (page: Page) => textOf(selection(page).getByRole('heading'));
export const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
export const chosen = (page: Page, label: string) =>
  eventually(() => page.getByLabel(label, { exact: true }).locator('option:checked').textContent());
export const clipboard = (page: Page) =>
  eventually(() => page.evaluate(() => navigator.clipboard.readText()));
/** Each row of a table, with its cells between spaces. */
export const rowsOf = (page: Page, name: string) =>
  eventually(async () => {
    const rows = await page.getByRole('table', { name, exact: true }).locator('tbody tr').allInnerTexts();
    return rows.map((row) => row.replace(/\s+/g, ' ').trim());
  });
export const lastTurn = (page: Page) => page.getByRole('log').getByRole('article').last();

/** The timeline's range in milliseconds. */
export const shownRange = async (page: Page) =>
  (await page.getByTestId('range').innerText()).split('–').map(Number.parseFloat);

export const fileOf = (name: string, content: unknown) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
});

export async function pick(page: Page, buttonName: string, ...files: ReturnType<typeof fileOf>[]) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, buttonName).click()]);
  await chooser.setFiles(files);
}

export async function openTrace(page: Page, events: object[]) {
  await pick(page, 'Open a trace', fileOf('trace.json', { traceEvents: events }));
  await flameChart(page).waitFor();
}

/** Clicks a track at a time in milliseconds, in one of the rows that are in view. */
export async function clickTrack(page: Page, name: string, time: number, row = 0, pixelsAfter = 0) {
  const canvas = page.getByRole('application', { name }).locator('canvas');
  const [[start, end], { width }] = [await shownRange(page), (await canvas.boundingBox())!];
  await canvas.click({
    position: { x: (width * (time - start)) / (end - start) + pixelsAfter, y: row * 19 + 9 },
  });
}

export async function download(page: Page, name: string) {
  const item = page.locator('#downloads').getByRole('button', { name: new RegExp(`^${name}`) });
  if (!(await item.isVisible())) await page.getByTitle('Download').click();
  const [file] = await Promise.all([page.waitForEvent('download'), item.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Fills in the open dialog with a loopback model. */
export async function enterModel(page: Page, provider: Provider, script: Script, apiKey = API_KEY) {
  const { server } = await connect(provider, script);
  await page.getByRole('radio', { name: provider === 'gemini' ? 'Gemini' : 'OpenAI-compatible' }).check();
  await page.getByRole('textbox', { name: 'Model' }).fill('m');
  await page.getByLabel('Base URL').fill(server.url);
  await page.getByLabel('API key').fill(apiKey);
  await button(page, 'Use this model').click();
  return server;
}

export async function useModel(...settings: Parameters<typeof enterModel>) {
  await settings[0].getByTitle('Model settings').click();
  return enterModel(...settings);
}

export async function ask(page: Page, question: string) {
  await page.getByLabel('Question').fill(question);
  await page.keyboard.press('Enter');
  await textOf(lastTurn(page)).toContain(question);
}

export const answered = (page: Page) => textOf(lastTurn(page)).toMatch(/tokens in/);

/** Records each text that is drawn on a canvas from now on. */
export async function watchCanvasText(page: Page) {
  const texts = await page.evaluateHandle(() => {
    const drawn = new Set<string>();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      drawn.add(text);
      fillText.call(this, text, ...rest);
    };
    return drawn;
  });
  return () => eventually(() => texts.evaluate((drawn) => [...drawn]));
}
