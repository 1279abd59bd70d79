import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';

const OPENING = '{"traceEvents":[';
const TRAILER = '],"metadata":';
/** Puppeteer names the scripts that it injects after the local file that called it. */
const DRIVER_SCRIPT_URL = /pptr:[\w$]+;[^"\\\s]*/g;
const BATCH_CHARS = 1 << 20;

/**
 * Turns Chrome's trace stream into the inside of a `traceEvents` array, and notes each script's source map
 * URL in `mapUrls`. Chrome writes an event a line, then metadata about this machine and the browser's
 * command line, which DevTools does not save and neither do we.
 */
export async function* extractEvents(stream: AsyncIterable<string>, mapUrls: Map<string, string>) {
  let batch = '';
  let ended = false;
  for await (const line of createInterface({ input: Readable.from(stream) })) {
    if (ended || line === OPENING) continue;
    // Only the last event has no comma after it.
    ended = !line.endsWith(',');
    const event = ended ? line.slice(0, line.lastIndexOf(TRAILER)) : line;
    if (event.includes('"sourceMapUrl":')) noteSourceMap(event.replace(/,$/, ''), mapUrls);
    batch += `${event.replace(DRIVER_SCRIPT_URL, 'pptr:internal')}\n`;
    if (batch.length < BATCH_CHARS) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

function noteSourceMap(event: string, mapUrls: Map<string, string>): void {
  const { name, args } = JSON.parse(event);
  const { url, sourceMapUrl } = args?.data ?? {};
  // A map in a data URL is already in the script's text.
  if (name !== 'ScriptCatchup' || !url || !sourceMapUrl || sourceMapUrl.startsWith('data:')) return;
  if (URL.canParse(sourceMapUrl, url)) mapUrls.set(url, new URL(sourceMapUrl, url).href);
}
