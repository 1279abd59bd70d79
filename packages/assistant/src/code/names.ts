// Which lines of an excerpt belong together by the names in them. This matches words, and knows little of scopes.
import { type Block, blockAt, blocksAround } from './blocks.js';

const DECLARATION =
  /^\s*(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:const|let|var|function\*?|class)\s+([\w$]+|\[[^\]]*\]|\{[^}]*\})/;
const IMPORT = /^\s*import\s+([^'"]*?)\s*from\s*['"]([^'"]+)/;
const COMMENT = /^\s*(?:\/[/*]|\*)/;
const STRING = /'[^']*'|"[^"]*"/g;
/** Not a property, which any object may have. */
const NAME = /(?<![\w$]|[^.]\.)[A-Za-z_$][\w$]*/g;

export const namesIn = (line: string): string[] =>
  COMMENT.test(line) ? [] : (line.replace(STRING, '').match(NAME) ?? []);

/** The names that a line declares or imports. */
export const declaredBy = (line: string): string[] =>
  namesIn((DECLARATION.exec(line) ?? IMPORT.exec(line))?.[1] ?? '').filter((name) => name !== 'as');

/** The statements that declare any of some names where the line `user` can see them. Imports are not among them. */
export function declarationsOf(lines: readonly string[], names: ReadonlySet<string>, user: number): Block[] {
  return lines.flatMap((line, at): Block[] => {
    if (!DECLARATION.test(line) || !declaredBy(line).some((name) => names.has(name))) return [];
    const scope = blocksAround(lines, at).at(1);
    return !scope || (scope[0] <= user && user <= scope[1]) ? [blockAt(lines, at)] : [];
  });
}

/** The lines that use any of some names, other than to import or declare it. */
export function usesOf(lines: readonly string[], names: readonly string[]): number[] {
  const uses = (line: string, name: string) =>
    line.includes(name) && namesIn(line).includes(name) && !declaredBy(line).includes(name);
  return lines.flatMap((line, at) => (names.some((name) => uses(line, name)) ? at : []));
}

/** The relative imports that bring in any of some names, such as `./session.js`. */
export function importsOf(lines: readonly string[], names: ReadonlySet<string>): string[] {
  return lines.flatMap((line) => {
    const from = IMPORT.exec(line)?.[2];
    return from?.startsWith('.') && declaredBy(line).some((name) => names.has(name)) ? from : [];
  });
}
