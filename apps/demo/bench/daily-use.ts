// Times what a user waits for in `tracebrief view`: the first paint, a search, and a range's table.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Page } from 'playwright-core';

const BIN = fileURLToPath(new URL('../../../packages/cli/dist/bin.cjs', import.meta.url));
const RUNS = 3;
const MOST_TIMES_BRIEF = 3;
const ANSWER_BUDGET_MS = 100;
/** One that matches nearly everything, common words, and one that matches nothing, which tries the most. */
const QUERIES = ['e', 'layout', 'render', 'node_modules', '.js', 'https', 'no such name'];
/** Shares of the recording. */
const RANGES = [
  [0.01, 0.99],
  [0.1, 0.6],
  [0.5, 0.75],
  [0.8, 0.9],
  [0.3, 0.32],
];

const median = (times: readonly number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** From starting the command until the flame chart is painted, in a browser that is running. */
async function timeView(page: Page, path: string) {
  await page.goto('about:blank');
  const began = performance.now();
  const server = spawn(process.execPath, [BIN, 'view', path, '--no-open', '--port', '0']);
  try {
    await page.goto(String(await once(server.stdout, 'data')).trim(), { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('.track-flame canvas[width]'), null, {
      timeout: 300_000,
    });
    const painted = performance.now() - began;
    await page.getByTestId('busy').waitFor();
    return painted;
  } finally {
    server.kill();
  }
}

/** From the last input event of an action until the frame after the page shows its answer. */
async function timeAnswer(page: Page, act: () => Promise<void>, answer: string): Promise<number> {
  const clock = await page.evaluateHandle(() => {
    const times = { input: 0, change: 0 };
    for (const type of ['input', 'pointermove'])
      addEventListener(type, ({ timeStamp }) => Object.assign(times, { input: timeStamp }), true);
    new MutationObserver(() =>
      requestAnimationFrame(() => Object.assign(times, { change: performance.now() })),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
    return times;
  });
  await act();
  await page.locator(answer).waitFor();
  await page.waitForTimeout(300);
  return clock.evaluate(({ input, change }) => change - input);
}

async function pickRange(page: Page, [from, to]: readonly number[]) {
  const { x, y, width } = (await page.locator('.minimap').boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await page.mouse.move(x + width * from, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width * to, y + 5);
  await page.mouse.up();
}

/** Prints the figures, and resolves to whether all are within their budgets. */
export async function measureDailyUse(page: Page, path: string): Promise<boolean> {
  const briefs: number[] = [];
  const views: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto('about:blank');
    briefs.push(await timed(() => promisify(execFile)(process.execPath, [BIN, 'brief', path])));
    views.push(await timeView(page, path));
  }
  const [brief, view] = [briefs, views].map(median);
  console.log(
    `brief: ${brief.toFixed(0)} ms. view, to its first paint: ${view.toFixed(0)} ms (${(view / brief).toFixed(1)}×)\n`,
  );

  // A user takes a moment to reach for the keyboard.
  await page.waitForTimeout(1000);
  const answers = new Map<string, number>();
  for (const query of QUERIES) {
    const search = () => page.getByLabel('Search').fill(query);
    answers.set(
      `Search for "${query}"`,
      await timeAnswer(page, search, '[aria-label=Hits][aria-busy=false]'),
    );
  }
  for (const grouping of ['By function', 'By package']) {
    await page.getByRole('button', { name: grouping }).click();
    for (const range of RANGES) {
      const name = `${grouping}, ${range.map((share) => share * 100).join('–')}%`;
      answers.set(name, await timeAnswer(page, () => pickRange(page, range), '.details[aria-busy=false]'));
    }
  }
  console.log('| Action | Answer, ms |\n| --- | ---: |');
  for (const [action, time] of answers) console.log(`| ${action} | ${time.toFixed(0)} |`);
  return view < brief * MOST_TIMES_BRIEF && Math.max(...answers.values()) < ANSWER_BUDGET_MS;
}
