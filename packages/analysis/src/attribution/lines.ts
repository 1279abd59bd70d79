import type { Analysis } from '../analysis.js';
import { isMinifiedPlace } from '../code/minified.js';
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
  const source = isMinifiedPlace(at) ? undefined : code.source(at);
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

/** A package is imported by its name, or by a URL that has it as a folder. */
const importOf = (name: string) =>
  new RegExp(
    String.raw`(?:\bfrom|\bimport|\brequire)\s*\(?\s*['"\x60](?:[^'"\x60\n]*/(?=${literal(name)}[/@]))?${literal(name)}(?:[/@][^'"\x60]*)?['"\x60]`,
  );

/** The first line that matches in the user's own sources. */
function ownLineMatching(analysis: Analysis, pattern: RegExp): CodeLocation | undefined {
  const { code, trace } = analysis;
  const scripts = new Set([...trace.sources.scripts, ...trace.sources.sourceMaps].map(({ url }) => url));
  for (const { url, originals } of code.texts()) {
    if (!scripts.has(url) || code.ownership.ofScript(url) !== 'own') continue;
    const top = code.locate({ kind: 'function', name: '', detail: '', url, line: 0, column: 0, scriptId: 0 });
    const files = code.bundle(url) ? originals().map(({ file }) => ({ ...top, file, mapped: true })) : [top];
    for (const file of files) {
      const line = placeMatching(analysis, file, [pattern], true);
      if (line) return line;
    }
  }
  return undefined;
}

/** The line that imports a package: in `importer`, or else in any of the user's files. */
export const importLine = (analysis: Analysis, name: string, importer?: CodeLocation) =>
  (importer && placeMatching(analysis, importer, [importOf(name)], true)) ??
  ownLineMatching(analysis, importOf(name));

/** A call, a member, a tagged template or an element. */
const useOf = (name: string) =>
  new RegExp(String.raw`(?<![\w$'"/-])${literal(name)}\s*[(.\x60]|<${literal(name)}\b`);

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
  const own = /[\w$]+$/.exec(callee)?.[0];
  const imported = from ? importedNames(analysis, caller, from) : [];
  const named = own ? [useOf(own), new RegExp(String.raw`\.${literal(own)}\b`)] : [];
  return placeMatching(analysis, caller, [...named, ...imported.map(useOf)]);
}

/** With no caller on the stack: the one use of a package in the file that imports it, or else that import. */
export function useLine(analysis: Analysis, name: string): CodeLocation | undefined {
  const imported = importLine(analysis, name);
  if (!imported) return undefined;
  const text = analysis.code.source(imported)?.text ?? '';
  const uses = importedNames(analysis, imported, name).map(useOf);
  const count = uses.reduce((sum, use) => sum + (text.match(new RegExp(use, 'g'))?.length ?? 0), 0);
  return (count === 1 ? placeMatching(analysis, imported, uses, true) : undefined) ?? imported;
}
