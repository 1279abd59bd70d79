// The built app on loopback, and the installed browser: shared by the tests and the benchmark.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { findChrome } from '../../../packages/cli/src/record/find-chrome.js';

const DEMO = fileURLToPath(new URL('..', import.meta.url));

/** Chrome would start a renderer for the address bar of each window, at the cost of a page load. */
const NO_ADDRESS_BAR =
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI';

export const launch = () =>
  chromium.launch({
    executablePath: findChrome(),
    args: [NO_ADDRESS_BAR],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });

/** Serves a build from a folder below the root, which only relative URLs survive. */
export async function serve(outDir = 'dist') {
  const server = await preview({
    root: DEMO,
    configFile: false,
    logLevel: 'silent',
    base: '/hosted/here/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}
