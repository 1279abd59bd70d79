// The `--script` of every recording: plays the steps in $PLAY at a person's pace.
import { setTimeout as sleep } from 'node:timers/promises';

const ACTIONS = {
  async click(page, selector) {
    const { x, y } = await (await page.waitForSelector(selector)).clickablePoint();
    await page.mouse.move(x, y);
    await sleep(120);
    await page.mouse.click(x, y);
  },
  /** A backspace character presses that key. */
  async type(page, text) {
    for (const key of text) {
      await page.keyboard.press(key === '\b' ? 'Backspace' : key);
      await sleep(120);
    }
  },
  async scroll(page, ticks) {
    await page.mouse.move(600, 500);
    for (let tick = 0; tick < Math.abs(ticks); tick++) {
      await page.mouse.wheel({ deltaY: Math.sign(ticks) * 100 });
      await sleep(30);
    }
  },
  async sweep(page, moves) {
    for (let move = 0; move < moves; move++) {
      await page.mouse.move(300 + ((move * 11) % 700), 300 + ((move * 5) % 300));
      await sleep(16);
    }
  },
  goto: (page, path) => page.goto(new URL(path, page.url()).href),
  waitFor: (page, selector) => page.waitForSelector(selector),
  wait: (_page, ms) => sleep(ms),
};

export default async function play(page) {
  const { steps, count } = JSON.parse(process.env.PLAY);
  for (let index = 0; index < count; index++) {
    const [[action, value]] = Object.entries(steps[index % steps.length]);
    await ACTIONS[action](page, value);
  }
}
