import type { Diagnostic, Frame, Trace } from '@tracebrief/trace';
import { withoutFragment } from '@tracebrief/trace/internal';
import { cached } from '../cached.js';
import { isInMinifiedLine } from './minified.js';
import type { Ownership } from './ownership.js';
import { baseName, withoutQuery } from './paths.js';
import { mappingAt, type Scripts, type ServedScript } from './scripts.js';

const NAMED_SCRIPTS = 2;

function list(urls: readonly string[]): string {
  const more = urls.length - NAMED_SCRIPTS;
  return urls.slice(0, NAMED_SCRIPTS).map(baseName).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** A document's long lines and WebAssembly's byte offsets look minified, but no build has a map for them. */
function isScriptFile({ page }: Trace, url: string): boolean {
  const request = page.requests.find((request) => withoutFragment(request.url) === url);
  const isDocument = withoutFragment(page.url ?? '') === url || /html/.test(request?.mimeType ?? '');
  const isWasm = /^wasm:|\.wasm$/.test(withoutQuery(url)) || request?.mimeType === 'application/wasm';
  return !isDocument && !isWasm;
}

const MESSAGES = {
  missing: [
    'missing-source-map',
    (files: string) => `No source map for ${files}: names there are as served. Pass --source-maps DIR.`,
  ],
  unreadable: [
    'unreadable-source-map',
    (files: string) => `The source map of ${files} cannot be read: names there are as served.`,
  ],
  staleMap: [
    'source-map-mismatch',
    (files: string) =>
      `The source map of ${files} is of another build and is not used: names there are as served. Pass the recorded build's maps with --source-maps DIR.`,
  ],
  staleFile: [
    'source-map-mismatch',
    (files: string) => `The local copy of ${files} is not the code that ran, and is not used.`,
  ],
} as const;

type Fault = readonly [kind: keyof typeof MESSAGES, file: string];

function faultsOf(trace: Trace, script: ServedScript, frames: readonly Frame[]): Fault[] {
  const { url } = script;
  if (script.isStale('map')) return [['staleMap', url]];
  if (script.map()) {
    const sources = new Set(frames.map((frame) => mappingAt(script, frame)?.source));
    return [...sources].flatMap((source): Fault[] =>
      source && !source.library && source.isStale() ? [['staleFile', source.file]] : [],
    );
  }
  if (script.isStale('text')) return [['staleFile', url]];
  if (script.hasMap()) return [['unreadable', url]];
  const isMinified = frames.some(isInMinifiedLine) && isScriptFile(trace, url);
  return script.namesMap() || isMinified ? [['missing', url]] : [];
}

/** Looks only at the user's own scripts that ran on the main thread, since only their names are missed. */
export function sourceMapDiagnostics(trace: Trace, scripts: Scripts, ownership: Ownership): Diagnostic[] {
  const byUrl = new Map<string, Frame[]>();
  for (const frame of trace.threads[0]?.slices.frames ?? []) {
    if (frame.kind === 'function') cached(byUrl, frame.url, () => []).push(frame);
  }
  const faults = [...byUrl].flatMap(([url, frames]) =>
    ownership.ofScript(url) === 'own' ? faultsOf(trace, scripts.at({ url }), frames) : [],
  );
  return Object.entries(MESSAGES).flatMap(([kind, [code, message]]) => {
    const files = new Set(faults.flatMap(([found, file]) => (found === kind ? file : [])));
    return files.size > 0 ? { code, message: message(list([...files].sort())) } : [];
  });
}
