import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from '../../../demo/test/browser.js';
import { BIN } from '../cli.js';
import { median } from '../table.js';

const TIMEOUT_MS = 120_000;

/** From starting `view` to its flame chart, in a browser that is already open. The median of some runs. */
export async function firstPaintMs(path: string, runs: number): Promise<number> {
  const browser = await launch();
  const times: number[] = [];
  try {
    while (times.length < runs) {
      const page = await browser.newPage();
      const started = performance.now();
      const server = spawn(process.execPath, [BIN, 'view', path, '--no-open', '--port', '0']);
      try {
        const url = await Promise.race([once(server.stdout, 'data'), once(server, 'close')]);
        await page.goto(String(url[0]).trim());
        await page.getByRole('application', { name: 'Flame chart' }).waitFor({ timeout: TIMEOUT_MS });
        times.push(performance.now() - started);
      } finally {
        server.kill();
        await page.close();
      }
    }
  } finally {
    await browser.close();
  }
  return median(times);
}
