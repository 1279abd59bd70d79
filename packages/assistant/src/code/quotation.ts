import type { Session } from '../types.js';
import { isInside } from './blocks.js';
import { type Excerpt, LONGEST_LINE } from './excerpt.js';
import type { Passage } from './passages.js';
import { codeLine, withShortMasks } from './redacted-text.js';

/** The rows of each excerpt that are quoted, by their index in it. */
type Quotation = Map<Excerpt, Set<number>>;

/** Every row starts with its number, so code cannot pass for a part of the reply. */
function row({ from, lines }: Excerpt, at: number): string {
  const text = withShortMasks(lines[at].trimEnd());
  const shown =
    text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE / 2).replace(/\p{Cs}$/u, '')}…` : text;
  return `${from + at}|${codeLine(shown)}`;
}

/** Takes each passage in its longest form that still fits. */
export function quotationOf(
  { countTokens }: Session,
  passages: readonly Passage[],
  maxTokens: number,
  title: (excerpt: Excerpt) => string,
): Quotation {
  const quotation: Quotation = new Map();
  let room = maxTokens;
  for (const { excerpt, forms } of passages) {
    const taken = quotation.get(excerpt) ?? new Set();
    for (const blocks of forms) {
      const added = [...excerpt.lines.keys()].filter(
        (at) =>
          !taken.has(at) &&
          blocks.some(([first, last]) => first <= at && at <= last) &&
          /\S/.test(excerpt.lines[at]),
      );
      // A row costs three tokens at least, which spares counting a long function.
      if (added.length * 3 > room) continue;
      const texts = [taken.size > 0 ? '' : title(excerpt), ...added.map((at) => row(excerpt, at))];
      const tokens = added.length > 0 ? countTokens(`${texts.join('\n')}\n`) : 0;
      if (tokens > room) continue;
      room -= tokens;
      for (const at of added) quotation.set(excerpt, taken.add(at));
      break;
    }
  }
  return quotation;
}

/** In the file's order, with `…` where code is left out between two rows or from a statement. */
export function quotedRows(excerpt: Excerpt, taken: ReadonlySet<number>): string[] {
  const code = [...excerpt.lines.keys()].filter((at) => /\S/.test(excerpt.lines[at]));
  const [first, last] = [Math.min(...taken), Math.max(...taken)];
  const next = code.find((at) => at > last);
  const rows = code.flatMap((at, index) => {
    if (at < first || at > last) return [];
    return taken.has(at) ? row(excerpt, at) : taken.has(code[index - 1]) ? '…' : [];
  });
  const before = first > code[0] && isInside(excerpt.lines[first]) ? ['…'] : [];
  return [...before, ...rows, ...(next !== undefined && isInside(excerpt.lines[next]) ? ['…'] : [])];
}
