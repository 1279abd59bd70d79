import { warn } from '../output.js';
import type { RecordOptions } from './options.js';
import { recordPages } from './pages.js';
import { loadStorageState } from './storage.js';
import { loadUserScript } from './user-script.js';

/** `tracebrief record` for pages. The user's files are read first, so that a mistake in one costs no browser. */
export async function* recordUrls(urls: readonly string[], options: RecordOptions, signal: AbortSignal) {
  const setUp = [];
  if (options.storageState) setUp.push(loadStorageState(options.storageState));
  if (options.setup) setUp.push(await loadUserScript(options.setup, 'setup'));
  const script = options.script ? await loadUserScript(options.script, 'script') : undefined;
  yield* recordPages(urls, { options, setUp, script, warn }, signal);
}
