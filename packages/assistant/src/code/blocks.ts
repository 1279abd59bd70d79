// The shape of code, read from its indentation. A parse would cost the opening context too much, and a
// mistake here only quotes a few lines too many or too few.

/** Indexes of lines, both ends included. */
export type Block = readonly [first: number, last: number];

const indentOf = (line: string) => line.search(/\S/);
/** It closes or continues the statement that began at its indent. */
const CONTINUES = /^\s*(?:[)\]}>.?:`]|<\/(?!script)|else\b)/;
/** A finished statement holds no lines, and the code in a component's `<script>` is at its top level. */
const HOLDS_NOTHING = /[;}]\s*$|^\s*<script\b/;

/** The statement that starts on a line. */
export function blockAt(lines: readonly string[], first: number): Block {
  const indent = indentOf(lines[first]);
  let last = first;
  for (let at = first + 1; at < lines.length; at++) {
    const own = indentOf(lines[at]);
    if (own < 0) continue;
    if (own < indent || (own === indent && !CONTINUES.test(lines[at]))) break;
    last = at;
  }
  return [first, last];
}

/** The statement that a line belongs to, then those around it. */
export function blocksAround(lines: readonly string[], line: number): Block[] {
  const blocks: Block[] = [];
  let below = Infinity;
  for (let at = line; at >= 0 && below > 0; at--) {
    const indent = indentOf(lines[at]);
    if (indent < 0 || indent >= below || CONTINUES.test(lines[at])) continue;
    if (blocks.length > 0 && HOLDS_NOTHING.test(lines[at])) break;
    const block = blockAt(lines, at);
    if (block[1] >= line) blocks.push(block);
    below = indent;
  }
  return blocks;
}

/** Whether a line is inside a statement that began before it. */
export const isInside = (line: string): boolean => indentOf(line) > 0 || CONTINUES.test(line);
