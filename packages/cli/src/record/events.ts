import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { TIMER_WRAPPER_FRAME } from './scheduled.js';

const OPENING = '{"traceEvents":[';
const TRAILER = '],"metadata":';
/** Puppeteer names the scripts that it injects after the local file that called it. */
const DRIVER_SCRIPT_URL = /pptr:[\w$]+;[^"\\\s]*/g;
/** Chrome writes an event's fields in alphabetical order, after its `args`. */
const SLICE_START = /"ph":"X","pid":\d+,(?:"tdur":\d+,)?"tid":\d+,"ts":(\d+)(?:,"tts":\d+)?\}/;
const TAIL_CHARS = 160;
const BATCH_CHARS = 1 << 20;

/**
 * Turns Chrome's trace stream into the inside of a `traceEvents` array, and notes each script's source map
 * URL in `mapUrls`. Chrome writes an event a line, then metadata about this machine and the browser's
 * command line, which DevTools does not save and neither do we. Work from before `readyAt` is the
 * profiler's own start, and is left out.
 */
export async function* extractEvents(
  stream: AsyncIterable<string>,
  readyAt: number,
  mapUrls: Map<string, string>,
) {
  let batch = '';
  let separator = '';
  let ended = false;
  for await (const line of createInterface({ input: Readable.from(stream) })) {
    if (ended || line === OPENING) continue;
    // Only the last event has no comma after it.
    ended = !line.endsWith(',');
    const event = ended ? line.slice(0, line.lastIndexOf(TRAILER)) : line.slice(0, -1);
    if (isWorkBefore(event, readyAt)) continue;
    if (event.includes('"sourceMapUrl":')) noteSourceMap(event, mapUrls);
    batch += separator + event.replace(DRIVER_SCRIPT_URL, 'pptr:internal').replace(TIMER_WRAPPER_FRAME, '');
    separator = ',\n';
    if (batch.length < BATCH_CHARS) continue;
    yield batch;
    batch = '';
  }
  yield `${batch}\n`;
}

/** The rundown, which lists the scripts that are already loaded, is written as slices too. */
function isWorkBefore(event: string, time: number): boolean {
  const start = SLICE_START.exec(event.slice(-TAIL_CHARS))?.[1];
  return Number(start) < time && !/"cat":"[^"]*-rundown/.test(event);
}

function noteSourceMap(event: string, mapUrls: Map<string, string>): void {
  const { name, args } = JSON.parse(event);
  const { url, sourceMapUrl } = args?.data ?? {};
  // A map in a data URL is already in the script's text.
  if (name !== 'ScriptCatchup' || !url || !sourceMapUrl || sourceMapUrl.startsWith('data:')) return;
  // Chrome's own pages, such as the one for a frame that failed, name maps that it does not ship.
  if (!url.startsWith('chrome') && URL.canParse(sourceMapUrl, url))
    mapUrls.set(url, new URL(sourceMapUrl, url).href);
}
