import { expect, test } from 'vitest';
import { PROVIDERS } from '../../../packages/agent/test/connect.js';
import { API_KEY } from '../../../packages/agent/test/servers/loopback.js';
import { openaiChunk } from '../../../packages/agent/test/servers/openai.js';
import {
  answered,
  ask,
  button,
  enterModel,
  eventually,
  lastTurn,
  openTrace,
  selectedTitle,
  shownRange,
  textOf,
  useModel,
  watchCanvasText,
  withBrowser,
} from './app.js';
import { smallPage } from './traces.js';

const openApp = withBrowser();

async function openSmallPage() {
  const app = await openApp();
  await openTrace(app.page, smallPage());
  return app;
}

test.each(PROVIDERS)('%s gets each of the five focuses, and nobody else gets anything', async (provider) => {
  const { page, foreignRequests } = await openSmallPage();
  await page.getByRole('tab', { name: 'What the model sees' }).click();
  const shownContext = await page.locator('details[open] pre').textContent();
  await page.getByRole('tab', { name: 'Details' }).click();

  // A question that is asked with no model goes out once there is one.
  await button(page, 'What should I fix first?').click();
  const server = await enterModel(page, provider, ({ mayCall }) => ({
    text: mayCall ? 'Done.' : 'Busy in inner',
  }));
  const sent = async (count: number) => {
    await eventually(() => server.requests.length).toBe(count);
    await answered(page);
    return server.requests.at(-1)!.questions.at(-1)!;
  };
  expect(await sent(1)).toBe(`${shownContext}\n\nQuestion: What should I fix first?`);

  await button(page, /Render Blocking/).click();
  await selectedTitle(page).toBe('Render Blocking');
  await button(page, 'Ask about this').click();
  expect(await sent(2)).toContain('selected the insight RenderBlocking');

  await page.getByRole('application', { name: 'Network waterfall' }).press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await selectedTitle(page).toBe('/style.css');
  await ask(page, 'Why so late?');
  expect(await sent(3)).toMatch(/selected the request \/style\.css \[r1\].*Why so late\?$/s);

  await button(page, 'Ask about the whole trace').click();
  await button(page, /^inner \//).click();
  await selectedTitle(page).toBe('inner');
  await button(page, 'Ask about this').click();
  expect(await sent(4)).toMatch(/selected: inner .*^2 inner.* 240 \*$/ms);

  const drawn = await watchCanvasText(page);
  await button(page, 'Label').click();
  await selectedTitle(page).toBe('inner Busy in inner');
  await drawn().toContain('Busy in inner');
  expect(await sent(5)).toMatch(/^2 inner/m);
  expect(await sent(5)).not.toContain('Page:');

  expect(server.refusals).toEqual([]);
  expect(foreignRequests.length).toBeGreaterThanOrEqual(5);
  expect(foreignRequests.filter((url) => !url.startsWith(server.url))).toEqual([]);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test('tool calls show their reply and cost, citations link, and unverified claims are marked', async () => {
  const { page } = await openSmallPage();
  await useModel(page, 'openai', [
    {
      text: 'Looking.',
      calls: [
        { name: 'getEventByKey', args: { key: 'r1' } },
        { name: 'getEventByKey', args: { key: 'r9' } },
      ],
    },
    { text: '- The sheet\\* [r1] takes **230 ms**,\n  not `77.7 ms`. See [r1, r42].' },
  ]);
  await ask(page, 'Why?');
  await answered(page);
  const turn = lastTurn(page);
  const calls = turn.getByRole('group');
  await textOf(turn).toMatch(
    /Looking\..*getEventByKey r1\s+≈ \d+ tokens.*r9\s+error.*2 of 5 claims unverified/s,
  );
  await calls.first().click();
  await textOf(calls.first()).toContain('https://app.test/style.css');
  await textOf(turn.getByRole('listitem')).toBe('The sheet* r1 takes 230 ms, not 77.7 ms. See [r1, r42].');
  expect(await turn.locator('mark').allInnerTexts()).toEqual(['77.7 ms', 'r42']);

  await turn.getByRole('listitem').getByRole('button', { name: 'r1' }).first().click();
  await selectedTitle(page).toBe('/style.css');
  // 70-300 ms with a margin of 8%.
  expect(await shownRange(page)).toEqual([52, 318]);
});

test("a model's Markdown cannot run, load or link to anything but the web", async () => {
  const { page, foreignRequests } = await openSmallPage();
  const text = [
    '<img src=x onerror=document.title=1><script>document.title=2</script>',
    '![secret](https://images.test/a.png) [run](javascript:document.title=3) [here](/local) [docs](https://docs.test/a)',
  ].join('\n\n');
  const server = await useModel(page, 'gemini', [{ text }]);
  await ask(page, 'Go');
  await answered(page);
  const turn = lastTurn(page);
  await textOf(turn).toMatch(/<img src=x onerror.*\[image: secret\] run here docs/s);
  expect(await turn.locator('img, script').count()).toBe(0);
  const links = await turn.locator('a').evaluateAll((all) => all.map((link: any) => [link.href, link.rel]));
  expect(links).toEqual([['https://docs.test/a', 'noreferrer']]);
  expect(await page.title()).toBe('tracebrief');
  expect(foreignRequests.filter((url) => !url.startsWith(server.url))).toEqual([]);
});

test('Markdown that is too deep to parse is shown as it is', async () => {
  const { page } = await openSmallPage();
  const content = `${'>'.repeat(6000)} deep`;
  await useModel(page, 'openai', [{ events: [openaiChunk({ content }, 'stop')] }]);
  await ask(page, 'Go');
  await answered(page);
  await textOf(lastTurn(page)).toContain(content);
});

test('an answer streams and can be stopped, and the chat goes on after that and after a failure', async () => {
  const { page } = await openSmallPage();
  const server = await useModel(page, 'openai', [
    { text: 'First words and never the rest', fault: 'stall' },
    { http: { status: 401, body: { error: { message: `Bad key ${API_KEY}` } } } },
    { text: 'Here it is.' },
  ]);
  await ask(page, 'Go');
  await textOf(lastTurn(page)).toContain('First words');
  await button(page, 'Stop').click();
  await server.requests[0].closed;
  await textOf(lastTurn(page)).toContain('Stopped');

  await button(page, 'Ask again').click();
  await textOf(page.getByRole('alert')).toBe('The provider refused the API key or credentials (HTTP 401).');
  await button(page, 'Ask again').click();
  await textOf(lastTurn(page)).toContain('Here it is.');
  expect(server.requests[2].questions).toEqual([expect.stringMatching(/^Page: .*Go$/s)]);
});

test('a key does not follow the settings to another provider or host', async () => {
  const { page } = await openSmallPage();
  await useModel(page, 'openai', []);
  await page.getByTitle('Model settings').click();
  const key = page.getByLabel('API key');
  await page.getByRole('radio', { name: 'Gemini' }).check();
  expect(await key.inputValue()).toBe('');
  await page.getByRole('radio', { name: 'OpenAI-compatible' }).check();
  expect(await key.inputValue()).toBe(API_KEY);
  await page.getByLabel('Base URL').fill('https://elsewhere.test/v1');
  expect(await key.inputValue()).toBe('');
});
