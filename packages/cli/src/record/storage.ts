import type { HTTPRequest, Page } from 'puppeteer-core';
import { z } from 'zod';
import { CliError } from '../errors.js';
import type { Drive } from './job.js';
import { readJsonFile } from './json-file.js';

const entry = z.object({ name: z.string(), value: z.string() });

/** What Playwright's `storageState` saves. */
const storageState = z.object({
  cookies: z.array(
    entry.extend({
      domain: z.string(),
      path: z.string().default('/'),
      expires: z.number().optional(),
      httpOnly: z.boolean().optional(),
      secure: z.boolean().optional(),
      sameSite: z.enum(['Strict', 'Lax', 'None']).optional(),
    }),
  ),
  origins: z.array(z.object({ origin: z.url(), localStorage: z.array(entry) })).default([]),
});

export function loadStorageState(file: string): Drive {
  const { data: state, error } = storageState.safeParse(readJsonFile(file));
  if (!state) {
    const [{ path, message }] = error.issues;
    throw new CliError(`${file}: expected Playwright's storage state. ${path.join('.')}: ${message}`);
  }
  return async (page, { ownAddress }) => {
    // Some browsers save `None` for a cookie that did not say, and Chrome refuses that without `secure`.
    const cookies = state.cookies.map(({ sameSite, ...cookie }) =>
      sameSite === 'None' && !cookie.secure ? cookie : { ...cookie, sameSite },
    );
    await page.browser().setCookie(...cookies);
    for (const { origin, localStorage } of state.origins) {
      const entries = localStorage.map(({ name, value }) => [name, value]);
      for (const address of new Set([origin, ownAddress(origin)])) {
        await fillStorage(page, address, 'localStorage', entries);
      }
    }
  };
}

/** Writes to an origin's storage from an empty page that stands in for it. Its server is not asked. */
async function fillStorage(page: Page, origin: string, storage: string, entries: string[][]): Promise<void> {
  const answer = (request: HTTPRequest) =>
    void request.respond({ contentType: 'text/html', body: '' }).catch(() => {});
  await page.setBypassServiceWorker(true);
  await page.setRequestInterception(true);
  page.on('request', answer);
  await page.goto(origin);
  // The values go as arguments, since a script's text ends up in the trace.
  await page.evaluate(
    (name, pairs) => {
      for (const [key, value] of pairs) Reflect.get(globalThis, name).setItem(key, value);
    },
    storage,
    entries,
  );
  await page.goto('about:blank');
  page.off('request', answer);
  await page.setRequestInterception(false);
  await page.setBypassServiceWorker(false);
}

/**
 * Returns a new tab with the storage of `page`, which it closes, and an empty cache. The scripts of a login page
 * would be in the trace for as long as its process lived.
 */
export async function moveToNewTab(page: Page): Promise<Page> {
  const { origin } = new URL(page.url());
  const entries =
    origin === 'null' ? [] : ((await page.evaluate('Object.entries(sessionStorage)')) as string[][]);
  const tab = await page.browser().newPage();
  await page.close();
  if (entries.length > 0) await fillStorage(tab, origin, 'sessionStorage', entries);
  const session = await tab.createCDPSession();
  await session.send('Network.clearBrowserCache');
  await session.detach();
  return tab;
}
