import { expect, test } from 'vitest';
import { PROVIDERS } from '../../../packages/agent/test/connect.js';
import { API_KEY } from '../../../packages/agent/test/servers/loopback.js';
import { openaiChunk } from '../../../packages/agent/test/servers/openai.js';
import {
  answered,
  ask,
  button,
  chosen,
  clipboard,
  enterModel,
  eventually,
  fileOf,
  lastTurn,
  openTrace,
  pick,
  selectedTitle,
  shownRange,
  tab,
  textOf,
  useModel,
  watchCanvasText,
  withBrowser,
} from './app.js';
import { smallPage, twoPages } from './traces.js';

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
  await tab(page, 'Bottom-up');

  // A question that is asked with no model goes out once there is one.
  await button(page, 'What should I fix first?').click();
  const server = await enterModel(page, provider, ({ mayCall }) => ({
    text: mayCall ? 'Done.' : 'Sure! Here is a label:\nBusy in inner',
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
  await selectedTitle(page).toBe('/style.css');
  await ask(page, 'Why so late?');
  expect(await sent(3)).toMatch(/selected the request \/style\.css \[r1\].*Why so late\?$/s);

  await button(page, 'Ask about the whole trace').click();
  await button(page, 'Show the whole recording').click();
  await button(page, /^inner \//).click();
  await selectedTitle(page).toBe('inner');
  await button(page, 'Ask about this').click();
  expect(await sent(4)).toMatch(/selected: inner .*^2 inner.* 240 \*$/ms);

  const drawn = await watchCanvasText(page);
  await button(page, 'Label').click();
  await button(page, 'Suggest').click();
  await eventually(() => page.getByRole('textbox', { name: 'Label' }).inputValue()).toBe('Busy in inner');
  await button(page, 'Save').click();
  await selectedTitle(page).toBe('inner Busy in inner');
  await drawn().toContain('Busy in inner');
  expect(await sent(5)).toMatch(/^2 inner/m);
  expect(await sent(5)).not.toContain('Page:');

  expect(server.refusals).toEqual([]);
  expect(foreignRequests.length).toBeGreaterThanOrEqual(5);
  expect(foreignRequests.filter((url) => !url.startsWith(server.url))).toEqual([]);
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toContain(API_KEY);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test('tool calls show their reply and cost, citations link, and claims that are not found are marked', async () => {
  const { page } = await openSmallPage();
  await useModel(page, 'openai', [
    {
      text: 'Looking at 12.3 ms.',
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
    /Looking.*getEventByKey r1\s+≈ \d+ tokens.*r9\s+error.*3 of 6 not found in the trace/s,
  );
  await calls.first().click();
  await textOf(calls.first()).toContain('https://app.test/style.css');
  await textOf(turn.getByRole('listitem')).toBe('The sheet* r1 takes 230 ms, not 77.7 ms. See [r1, r42].');
  expect(await turn.locator('mark').allInnerTexts()).toEqual(['12.3 ms', '77.7 ms', 'r42']);

  await button(page, 'Copy the answer').click();
  await clipboard(page).toMatch(/^Looking at 12\.3 ms\.\n\n- The sheet.*\*\*230 ms\*\*/);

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
  expect(await page.title()).toBe('trace.json · tracebrief');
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

test('a double click sends, Stop stops, and the model then sees what it had said', async () => {
  const { page } = await openSmallPage();
  const server = await useModel(page, 'openai', [
    { text: 'First words and never the rest', fault: 'stall' },
    { text: 'The rest.' },
  ]);
  await page.getByLabel('Question').fill('Explain');
  await button(page, 'Send').dblclick({ delay: 30 });
  await textOf(lastTurn(page)).toMatch(/First words.*Answering/s);
  await button(page, 'Stop').click();
  await server.requests[0].closed;
  await textOf(lastTurn(page)).toMatch(/First words.*Stopped/s);

  await ask(page, 'go on');
  await textOf(lastTurn(page)).toContain('The rest.');
  expect(JSON.stringify(server.requests[1].body.messages)).toMatch(/Explain.*First words.*go on/);
});

test('correcting the key after a 401 keeps the conversation', async () => {
  const { page } = await openSmallPage();
  const server = await useModel(page, 'openai', [{ text: 'Remember me.' }, { text: 'Here it is.' }]);
  async function enterKey(key: string) {
    await page.getByTitle('Model settings').click();
    await page.getByLabel('API key').fill(key);
    await button(page, 'Use this model').click();
  }
  await ask(page, 'First');
  await answered(page);
  await enterKey('expired');
  await ask(page, 'Second');
  await textOf(page.getByRole('alert')).toContain('HTTP 401');
  await enterKey(API_KEY);
  await button(page, 'Ask again').click();
  await textOf(lastTurn(page)).toContain('Here it is.');
  expect(JSON.stringify(server.requests.at(-1)!.body.messages)).toMatch(/First.*Remember me.*Second/);
});

test('a server with no CORS headers is told apart, with the origin to allow', async () => {
  const { page } = await openSmallPage();
  const server = await useModel(page, 'openai', []);
  server.cors = false;
  await ask(page, 'Go');
  await textOf(page.getByRole('alert')).toContain('CORS');
  await textOf(page.getByRole('alert')).toContain(new URL(page.url()).origin);
});

test('a chat is not lost with no question asked, and a reload keeps the model but not its key', async () => {
  const { page } = await openSmallPage();
  const server = await useModel(page, 'openai', () => ({ text: 'Kept.' }));
  await ask(page, 'Go');
  await answered(page);
  const dialog = page.getByRole('dialog');

  await pick(page, 'Open a trace', fileOf('next.json', smallPage()));
  await textOf(dialog).toContain('Open next.json?');
  await button(page, 'Cancel').click();
  await button(page, 'New chat').click();
  await page.keyboard.press('Escape');
  await textOf(lastTurn(page)).toContain('Kept.');
  await button(page, 'New chat').click();
  await button(page, 'Start anew').click();
  await ask(page, 'Again');
  await answered(page);
  expect(server.requests.at(-1)!.questions).toHaveLength(1);

  const asked: string[] = [];
  page.on('dialog', (native) => native.accept(void asked.push(native.type())));
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
  await openTrace(page, smallPage());
  await page.getByTitle('Model settings').click();
  expect(await page.getByLabel('Base URL').inputValue()).toBe(server.url);
  expect(await page.getByLabel('API key').inputValue()).toBe('');
});

test('a question is about the chosen navigation, and a cited key moves to its own', async () => {
  const { page } = await openApp();
  await openTrace(page, twoPages());
  const server = await useModel(page, 'openai', [
    { calls: [{ name: 'getEventByKey', args: { key: 'r1' } }] },
    { text: 'Compare [r1].' },
  ]);
  await page.getByLabel('Navigation').selectOption('/checkout at 1000 ms');
  await button(page, /Render Blocking 1 request until 1200/).click();
  await button(page, 'Ask about this').click();
  await textOf(lastTurn(page)).toContain('Render Blocking on /checkout');
  await answered(page);
  expect(server.requests[0].questions[0]).toContain('RenderBlocking in navigation 1 (/checkout)');
  await page.getByLabel('Thread').selectOption({ index: 1 });
  await lastTurn(page).getByRole('button', { name: 'r1' }).last().click();
  await chosen(page, 'Navigation').toBe('app.test/ at 10 ms');
  await chosen(page, 'Thread').toMatch(/^Main thread/);
});

test('at 820 px one side pane shows at a time, and asking brings Send on screen', async () => {
  const { page } = await openApp({ width: 820 });
  await openTrace(page, smallPage());
  const [summary, chat] = ['Summary', 'Chat'].map((name) => page.getByRole('complementary', { name }));
  const shown = () => eventually(async () => [await summary.isVisible(), await chat.isVisible()]);
  await shown().toEqual([true, false]);
  await button(page, /Render Blocking/).click();
  await button(page, 'Ask about this').click();
  await enterModel(page, 'openai', [{ text: 'Done.' }]);
  await answered(page);
  await shown().toEqual([false, true]);
  const { x, width } = (await button(page, 'Send').boundingBox())!;
  expect(x + width).toBeLessThan(820);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(820);

  await button(page, /^Chat$/).click();
  await shown().toEqual([false, false]);
  await page.keyboard.press('/');
  await shown().toEqual([true, false]);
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
