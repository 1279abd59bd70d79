import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, launch } from 'puppeteer-core';
import { DESKTOP } from './emulation.js';
import { browserFailure, firstLine } from './failures.js';
import type { Job } from './job.js';

/** Chrome presents no frame for a change outside its real window, and would time an input to some later one. */
const WINDOW_FLAG = `--window-size=${DESKTOP.width},${DESKTOP.height + 200}`;
const CLOSE_GRACE_MS = 3000;

/** What Chrome would still fetch for itself under Puppeteer's `--disable-background-networking`. */
const QUIET_FLAGS = [
  '--disable-component-update',
  '--disable-domain-reliability',
  '--no-pings',
  // Updates and the account check have no off switch, so they get addresses that Chrome refuses to dial.
  '--component-updater=url-source=about:blank',
  '--gaia-url=http://signin.invalid:1',
  '--disable-features=AutofillServerCommunication,NetworkTimeServiceQuerying',
  // Chrome draws its address bar with web pages, whose loading would fill the trace and compete for the CPU.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
];

/** Starts a browser with an empty profile in the folder `profile`. */
export async function startBrowser(
  executablePath: string,
  profile: string,
  { options, fence }: Job,
  flags: string[],
) {
  // Chrome refuses to start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  try {
    return await launch({
      executablePath,
      userDataDir: profile,
      headless: !options.headed,
      defaultViewport: DESKTOP,
      args: [WINDOW_FLAG, ...QUIET_FLAGS, ...sandbox, ...(options.chromeArg ?? []), ...flags],
      // A click on a link must not write to the user's Downloads folder.
      downloadBehavior: fence && { policy: 'deny' },
      // A pipe opens no port, and the browser exits when it closes, even if we are killed outright.
      pipe: true,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    throw browserFailure(`${executablePath} did not start: ${launchProblem(firstLine(error))}`);
  }
}

/** Puppeteer words these two for its own callers. */
function launchProblem(message: string): string {
  if (message.startsWith('Missing X server')) return '--headed needs a display.';
  if (message.startsWith('Protocol error')) return 'it exited at once. Run it by itself to see why.';
  return message;
}

export async function stopBrowser(browser: Browser): Promise<void> {
  const closed = browser.close().catch(() => {});
  await Promise.race([closed, sleep(CLOSE_GRACE_MS, undefined, { ref: false })]);
  browser.process()?.kill('SIGKILL');
  await closed;
}
