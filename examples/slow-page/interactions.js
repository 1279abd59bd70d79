import { setTimeout as sleep } from 'node:timers/promises';

export default async function shop(page) {
  for (const button of ['#most-helpful', '#compare', '#add-to-cart']) {
    await page.hover(button);
    await sleep(150);
    await page.click(button);
    await sleep(300);
  }
}
