import type { Known } from './known.js';
import type { Span } from './spans.js';

// Ranges, since `\p{L}` is slow to compile, which every command would pay.
const NAME = /(?!(?:Shared|Public|components|pages|views|src)\b)[\w\u00c0-\uffff][\w\u00c0-\uffff.%-]{0,40}/
  .source;

const HOME = new RegExp(
  [
    // On Windows a name may hold spaces.
    String.raw`(?<!\w)[A-Za-z](?::|%3A)[\\/]{1,4}[Uu]sers[\\/]{1,4}${NAME}(?:(?: ${NAME}){1,2}(?=[\\/]))?`,
    // At the start of a path, or where Vite and bundlers put one after a prefix.
    `(?:(?<![^\\s"'\`(=,:!|>])/|(?<=file://)/|(?<=(?:/@fs|\\.\\.|:/{2,3}|\\[project\\])/))(?:var/|mnt/[a-z]/)?(?:Users|home)/${NAME}`,
    // A source map's `../../Users/kim/app/a.js`, with its dots taken off.
    `^(?:Users|home)/${NAME}(?=/[^/]+/)`,
  ].join('|'),
  'g',
);

/** The home folders in a path or a text, each up to the end of its user's name. */
export function homeFolders(text: string, known: Known): Span[] {
  if (!/[Uu]sers[\\/]|home\//.test(text)) return [];
  return Array.from(text.matchAll(HOME))
    .filter(([home]) => !known.isRoute(home))
    .map(({ index, 0: home }) => [index, index + home.length, 'home']);
}
