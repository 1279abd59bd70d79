import { connection } from './connection.js';
import { download } from './download.js';
import { fadeIn } from './fade-in.js';
import { font } from './font.js';
import { lateDiscovery } from './late-discovery.js';
import { redirects } from './redirects.js';
import { renderBlocking } from './render-blocking.js';
import { retries } from './retries.js';
import { scriptRedirect } from './script-redirect.js';
import { clientRendered, hiddenUntilScript, replacedPaint } from './scripted-paint.js';
import { server } from './server.js';
import { serviceWorker } from './service-worker.js';
import { timer } from './timer.js';
import { unexplained } from './unexplained.js';
import { waterfall } from './waterfall.js';
import { work } from './work.js';

/** What can hold up a response. Each list runs from the narrowest cause to the widest. */
export const REQUEST_FIXES = [
  work,
  redirects,
  connection,
  server,
  download,
  waterfall,
  retries,
  serviceWorker,
];

/** What can hold up a paint. */
export const PAINT_FIXES = [
  unexplained,
  timer,
  fadeIn,
  ...REQUEST_FIXES,
  renderBlocking,
  lateDiscovery,
  clientRendered,
  hiddenUntilScript,
  font,
  replacedPaint,
  scriptRedirect,
];
