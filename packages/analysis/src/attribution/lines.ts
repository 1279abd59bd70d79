import type { Analysis } from '../analysis.js';
import { MINIFIED_COLUMN } from '../code/diagnostics.js';
import type { CodeLocation } from '../code/model.js';

/** With no end to go by, a function is taken to be this many characters long. */
const LONG_FUNCTION = 3000;

const literal = (text: string) => text.replace(/[^\w\s]/g, '\\$&');

/** The first place in a function, or else with `wholeFile` in its file, that matches one of some patterns. */
export function placeMatching(
  { code }: Analysis,
  at: CodeLocation,
  patterns: readonly RegExp[],
  wholeFile = false,
): CodeLocation | undefined {
  const source = at.mapped || at.column < MINIFIED_COLUMN ? code.source(at) : undefined;
  if (!source) return undefined;
  const start = wholeFile ? 0 : (source.offsetAt(at.line - 1, at.column - 1) ?? 0);
  const end = wholeFile ? undefined : (source.functionStartingAt(start)?.end ?? start + LONG_FUNCTION);
  const text = source.text.slice(start, end);
  for (const pattern of patterns) {
    const index = text.search(pattern);
    if (index < 0) continue;
    const { line, column } = source.positionAt(start + index);
    return source.isMinified(line) ? undefined : { ...at, line: line + 1, column: column + 1 };
  }
  return undefined;
}

const importOf = (name: string) =>
  new RegExp(
    String.raw`(?:\bfrom|\bimport|\brequire)\s*\(?\s*['"\x60]${literal(name)}(?:/[^'"\x60]*)?['"\x60]`,
  );

/** The line that imports a package: in `importer`, or else in any of the user's files in these scripts. */
export function importLine(
  analysis: Analysis,
  name: string,
  importer: CodeLocation | undefined,
  urls: readonly string[],
): CodeLocation | undefined {
  const { code } = analysis;
  const pattern = importOf(name);
  const found = importer && placeMatching(analysis, importer, [pattern], true);
  if (found) return found;
  for (const held of code.texts().filter(({ url }) => urls.includes(url))) {
    const original = held.originals().find(({ text }) => pattern.test(text));
    const top = code.locate({
      kind: 'function',
      name: '',
      detail: '',
      url: held.url,
      line: 0,
      column: 0,
      scriptId: 0,
    });
    if (original)
      return placeMatching(analysis, { ...top, file: original.file, mapped: true }, [pattern], true);
  }
  return undefined;
}

/** The names that a file gives to what it imports from a package. */
function importedNames({ code }: Analysis, at: CodeLocation, name: string): string[] {
  const text = code.source(at)?.text ?? '';
  const end = text.search(importOf(name));
  if (end < 0) return [];
  const start = Math.max(...['import ', 'const ', 'var ', 'let '].map((word) => text.lastIndexOf(word, end)));
  return (
    text
      .slice(start, end)
      .match(/[\w$]+/g)
      ?.slice(1) ?? []
  );
}

/** Samples do not say where a caller stood, so its source is searched for the callee's name, or for the import. */
export function callLine(analysis: Analysis, caller: CodeLocation, callee: string, from: string | undefined) {
  const use = (name: string) => new RegExp(String.raw`(?<![\w$])${literal(name)}\s*[(.\x60]`);
  const own = /[\w$]+$/.exec(callee)?.[0];
  const imported = from ? importedNames(analysis, caller, from) : [];
  const named = own ? [use(own), new RegExp(String.raw`\.${literal(own)}\b`)] : [];
  return placeMatching(analysis, caller, [...named, ...imported.map(use)]);
}
