const WORD = /[\p{L}\d$_]+(?:[.-][\p{L}\d$_]+)*/gu;
/** `sortRows`, `LCP`, `shop.js`, `r4`. */
const CODE_LIKE = /.\p{Lu}|\p{L}[._\d]|\$/u;

const setOf = (words: string) => new Set(words.split(' '));

/** Words that lead on to something else: a number before one of these is no count of it. */
const LINKS = setOf(
  'a after an and are as at be before but by for from has in into is it its of on or over than that the then this to until was were when which while with',
);
/** Words that go with any figure, and so tell none from another. */
const COMMON = setOf(
  'about all api around b byte com cost each http js kb long m main mb more most ms not one page s second self src take time took total www',
);

/** Words that a writer swaps freely, each under the one that replies use. */
const SYNONYMS = new Map(
  Object.entries({
    call: 'time invocation run execution occurrence',
    request: 'resource file fetch fetche asset',
    element: 'node',
    layout: 'reflow',
    render: 're-render rerender',
  }).flatMap(([word, others]) => [word, ...others.split(' ')].map((other) => [other, word])),
);
const OTHER_COUNTED = setOf('task shift script stylesheet image font frame interaction click redirect');

const stem = (word: string) => word.toLowerCase().replace(/(?<=\p{L}{3})s$/u, '');
const tells = (word: string) =>
  /\p{L}/u.test(word) && !/^[\d.]+\p{L}{1,2}$/u.test(word) && !LINKS.has(word) && !COMMON.has(word);

/** The words that may say what a figure belongs to. */
export const wordsIn = (text: string): string[] => (text.match(WORD) ?? []).map(stem).filter(tells);

/** Those, and the words that names are made of, since a writer may call `mountGallery` "the gallery". */
export const wordsAndPartsIn = (text: string): string[] => {
  const words = [...wordsIn(text), ...wordsIn(text.replace(/(?<=\p{Ll})(?=\p{Lu})|[._-]/gu, ' '))];
  return [...words, ...words.map(nounOf)];
};

/** The words that can only be the name of something in a trace. */
export const namesIn = (text: string): string[] =>
  wordsIn((text.match(WORD) ?? []).filter((word) => CODE_LIKE.test(word)).join(' '));

/** The words right after a number, which it may count: `forced reflows`. */
export function phraseAt(text: string): string[] {
  const words = /^\**(?: [*`]*[\p{L}][\p{L}-]*[*`]*){1,3}/u.exec(text)?.[0].match(WORD) ?? [];
  const end = words.findIndex((word) => LINKS.has(word));
  return end < 0 ? words : words.slice(0, end);
}

export const nounOf = (word: string): string => SYNONYMS.get(stem(word)) ?? stem(word);

/** Whether a word is one of the things that are counted in any trace. */
export const isCounted = (word: string): boolean => SYNONYMS.has(stem(word)) || OTHER_COUNTED.has(stem(word));
