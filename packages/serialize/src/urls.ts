import { escapeCharacter, escapeLine, unescapeLine } from './escape.js';
import type { IndexedNode } from './tree.js';

const SAME_FOLDER = '…';
/** A shorter folder costs no more than the mark. */
const MIN_SHARED_LENGTH = 6;

const folderOf = (url: string) => url.slice(0, Math.max(0, url.lastIndexOf('/')));

/** Escapes a column of URLs, and writes `…/b.js` for one that is in the same folder as the one above. */
export function shareFolders(urls: readonly string[]): string[] {
  return urls.map((url, index) => {
    const folder = folderOf(url);
    return folder.length >= MIN_SHARED_LENGTH && index > 0 && folder === folderOf(urls[index - 1])
      ? SAME_FOLDER + escapeLine(url.slice(folder.length))
      : escapeLine(url).replace(/^…/, escapeCharacter);
  });
}

/** Each distinct URL with its index. They are sorted, so that those of one folder are neighbours. */
export function indexUrls(nodes: readonly IndexedNode[]): ReadonlyMap<string | undefined, number> {
  const urls = new Set(nodes.flatMap(({ node }) => node.url ?? []));
  return new Map([...urls].sort().map((url, index) => [url, index]));
}

export const writeUrlTable = (urls: ReadonlyMap<string | undefined, number>): string[] =>
  shareFolders([...urls.keys()].map(String)).map((url, index) => `@${index} ${url}`);

/** Splits serialized text into its URL table and its rows. */
export function readUrlTable(text: string): { urls: string[]; rows: string[] } {
  const urls: string[] = [];
  const rows: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    const url = /^@\d+ (.*)$/.exec(line)?.[1];
    if (url?.startsWith(SAME_FOLDER)) urls.push(folderOf(urls.at(-1) ?? '') + unescapeLine(url.slice(1)));
    else if (url !== undefined) urls.push(unescapeLine(url));
    else if (line) rows.push(line);
  }
  return { urls, rows };
}
