import { setTimeout as sleep } from 'node:timers/promises';

export default async function chooseTopic(page) {
  await page.hover('#reviews button');
  await sleep(150);
  await page.click('#reviews button');
}
