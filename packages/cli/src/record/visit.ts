import { type Page, TimeoutError } from 'puppeteer-core';
import { browserFailure, firstLine } from './failures.js';

/** Loads `url`, and says whether it finished in time. One that arrives but does not is still worth recording. */
export async function loadPage(page: Page, url: string): Promise<boolean> {
  let status = 0;
  try {
    status = (await page.goto(url))?.status() ?? 0;
  } catch (error) {
    const timedOut = error instanceof TimeoutError;
    if (timedOut && page.url() !== 'about:blank') return false;
    const reason = timedOut
      ? `no answer in ${page.getDefaultTimeout()} ms`
      : firstLine(error).replace(/ at \S+$/, '');
    throw browserFailure(`Cannot load ${url}: ${reason}.`);
  }
  if (status >= 400) throw browserFailure(`Cannot load ${url}: the server answered ${status}.`);
  return true;
}

/** Whether two URLs are one page. Servers add and drop `https`, `www.`, a last slash, `.html` and a query. */
export function isSamePage(asked: string, landed: string): boolean {
  const [a, b] = [asked, landed].map((url) => {
    const { host, pathname } = new URL(url);
    return host.replace(/^www\./, '') + pathname.replace(/(\/index)?(\.html?)?\/?$/, '');
  });
  return a === b;
}
