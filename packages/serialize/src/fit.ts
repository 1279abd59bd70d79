import { type Budget, safeTokenCount } from './tokens.js';

/**
 * The longest of `write(0)` ... `write(limit)` that fits, or `write(0)` if none does. It doubles before it
 * bisects, so the work follows the budget. The limit may be `Infinity` if the text stops growing.
 */
export function fitLargest(limit: number, write: (size: number) => string, budget: Budget): string {
  const { maxTokens, countTokens = safeTokenCount } = budget;
  let best: string | undefined;
  let fits = 0;
  let tooLarge = Infinity;
  while (fits < limit && tooLarge - fits > 1) {
    const size = tooLarge === Infinity ? Math.min(limit, Math.max(16, fits * 2)) : (fits + tooLarge) >>> 1;
    const text = write(size);
    if (countTokens(text) > maxTokens) tooLarge = size;
    else if (text === best && tooLarge === Infinity && limit === Infinity) break;
    else [best, fits] = [text, size];
  }
  return best ?? write(0);
}

export interface List<Item> {
  /** A heading or a header row. */
  readonly title?: string;
  /** The most important first. */
  readonly items: readonly Item[];
  /** No more rows than this, even if there is room. */
  readonly maxRows?: number;
  /** Called only for items near the top. */
  row(item: Item, index: number): string;
  /** The last row when items are left out. It should carry their count and their totals. */
  rest?(hidden: readonly Item[]): string;
}

/** As many rows as fit, then one for the rest. Empty if there are no items. */
export function fitList<Item>(list: List<Item>, budget: Budget): string {
  const { title, items, maxRows = Infinity, row, rest = (hidden) => `+${hidden.length} more` } = list;
  if (items.length === 0) return '';
  const rows: string[] = [];
  const write = (size: number) => {
    while (rows.length < size) rows.push(row(items[rows.length], rows.length));
    const last = size < items.length ? rest(items.slice(size)) : undefined;
    return [title, ...rows.slice(0, size), last].filter((line) => line !== undefined).join('\n');
  };
  return fitLargest(Math.min(items.length, maxRows), write, budget);
}

/** Fixed text, or a function that writes as much as fits in the tokens it is given. It may be called twice. */
export type Section = string | undefined | ((maxTokens: number) => string);

/** Joins sections line by line. Those that can shrink share equally what the others leave of the budget. */
export function fitSections(sections: readonly Section[], budget: Budget): string {
  const { maxTokens, countTokens = safeTokenCount } = budget;
  const cost = (text: string) => (text ? countTokens(`${text}\n`) : 0);
  const texts = sections.map((section) => (typeof section === 'string' ? section : ''));
  let room = texts.reduce((left, text) => left - cost(text), maxTokens);

  const flexible = sections.flatMap((write, index) => {
    if (typeof write !== 'function') return [];
    const text = write(room - 2);
    return { write, index, text, tokens: cost(text) };
  });
  flexible.sort((a, b) => a.tokens - b.tokens);
  for (const [done, { write, index, text, tokens }] of flexible.entries()) {
    const share = Math.floor(room / (flexible.length - done));
    texts[index] = tokens <= share ? text : write(share - 2);
    room -= cost(texts[index]);
  }
  return texts.filter(Boolean).join('\n');
}
