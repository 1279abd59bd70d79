import { escapeCharacter, escapeLine, unescapeLine } from '../escape.js';
import type { TreeNode } from '../tree.js';

export const LABEL_LEGEND = 'A name may be followed by :line, ×calls merged into the row, and [key].';

/** Names that hold a mark of the formats, or that end in what could pass for a field. */
const NEEDS_QUOTES = /["[\]×@*]|^\s|(?:^|[\s:])(?:[-=\d./][-+e\d./]*)?$/;
const LABEL = /^(?:"((?:[^"\\]|\\.)*)"|([^"]+?))(?::(\d+))?(?: ×(\d+))?(?: \[([^\]]*)\])?$/;

/** `name:line ×count [key]`, on one line. The article's formats have no other place for the last three. */
export function writeLabel({ name, line, count, key }: TreeNode): string {
  const escaped = escapeLine(name);
  return [
    NEEDS_QUOTES.test(escaped) ? `"${escaped.replaceAll('"', '\\"')}"` : escaped,
    line === undefined ? '' : `:${line}`,
    count === undefined ? '' : ` ×${count}`,
    key === undefined ? '' : ` [${key.replace(/[^\w./:-]/gu, escapeCharacter)}]`,
  ].join('');
}

export function readLabel(label: string): Pick<TreeNode, 'name' | 'line' | 'count' | 'key'> {
  const match = LABEL.exec(label);
  if (!match) throw new SyntaxError(`Not a node's name: ${label}`);
  const [, quoted, bare, line, count, key] = match;
  return {
    name: unescapeLine(quoted ?? bare),
    ...(line && { line: Number(line) }),
    ...(count && { count: Number(count) }),
    ...(key !== undefined && { key: unescapeLine(key) }),
  };
}
