import { type Diagnostic, type Trace, withoutFragment } from '@tracebrief/trace';
import type { Ownership } from './ownership.js';
import { baseName, withoutQuery } from './paths.js';
import type { Scripts } from './scripts.js';

/** A function that starts this far into a line was not written there. */
export const MINIFIED_COLUMN = 500;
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

/** Looks only at the user's own scripts that ran on the main thread, since only their names are missed. */
export function sourceMapDiagnostics(trace: Trace, scripts: Scripts, ownership: Ownership): Diagnostic[] {
  const minified = new Map<string, boolean>();
  for (const { kind, url, column } of trace.threads[0]?.slices.frames ?? []) {
    if (kind === 'function' && !minified.get(url)) minified.set(url, column > MINIFIED_COLUMN);
  }
  const missing: string[] = [];
  const unreadable: string[] = [];
  for (const url of [...minified.keys()].sort()) {
    if (ownership.ofScript(url) !== 'own') continue;
    const script = scripts.at({ url });
    if (script.hasMap()) {
      if (!script.map()) unreadable.push(url);
    } else if (script.namesMap() || (minified.get(url) && isScriptFile(trace, url))) missing.push(url);
  }

  const diagnostics: Diagnostic[] = [];
  if (missing.length > 0) {
    const message = `No source map for ${list(missing)}: names there are as served. Pass --source-maps DIR.`;
    diagnostics.push({ code: 'missing-source-map', message });
  }
  if (unreadable.length > 0) {
    const message = `The source map of ${list(unreadable)} cannot be read: names there are as served.`;
    diagnostics.push({ code: 'unreadable-source-map', message });
  }
  return diagnostics;
}
