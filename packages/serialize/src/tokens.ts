export type CountTokens = (text: string) => number;

export interface Budget {
  readonly maxTokens: number;
  /** A real tokenizer, if there is one. The default is `safeTokenCount`. */
  readonly countTokens?: CountTokens;
}

/**
 * What each match of a pattern costs, fitted by least squares to Gemma 3's counts. Characters a token would
 * not do: prose runs at 4 and a table of numbers at little over 1.
 */
const COSTS: readonly (readonly [pattern: RegExp, tokens: number])[] = [
  // Every digit is a token, and so is the space before a number.
  [/\d| (?=\d)/g, 1],
  [/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g, 0.87],
  [/\n+|[ \t]{2,}/g, 0.8],
  [/[!-/:-@[-`{-~]+/g, 1.05],
  // Longer punctuation costs more, except for rulers and padding.
  [/(?<=[!-/:-@[-`{-~]{2})[!-/:-@[-`{-~](?<!\*{3}|={3}|-{3}|#{3}|_{3})/g, 0.43],
  [/([*=#_ \t\n-])\1{11}/g, 1],
  // Signs of a string that is not in the vocabulary, such as a hash or a minified name.
  [/(?<=[a-z]{7})[a-z]/g, 0.12],
  [/(?<=[A-Z]{2})[A-Z]|(?<=[b-df-hj-np-tv-xz]{2})[b-df-hj-np-tv-xz]|\d[a-z]{3}/g, 0.33],
  [/[b-df-hj-np-tv-z](?=[bfjkqvwxz])|[bfhjkqvwxz](?=[cdghmnp])|[jqz]/g, 0.66],
];

/**
 * Beyond ASCII, a character's cost depends on whether its words are in the vocabulary: Russian prose takes 0.3
 * tokens a letter, and a transliteration table 1. So each range has what prose usually costs, and the most that
 * text drawn from it at random does. A character that the vocabulary lacks takes a token for each of its bytes.
 */
const SCRIPT_COSTS: readonly (readonly [pattern: RegExp, usual: number, most: number])[] = [
  // The basic letters of Greek, Cyrillic, Armenian, Hebrew, Arabic, Devanagari, Thai and Georgian, and kana.
  [
    /[\u0386-\u03ce\u0401-\u045f\u0531-\u0586\u05d0-\u05ea\u0621-\u064a\u0901-\u094d\u0e01-\u0e4c\u10d0-\u10f0\u3041-\u30fc]/gu,
    0.45,
    1.25,
  ],
  // The punctuation that replies use, and that of Chinese and Japanese.
  [/[\u2013\u2014\u2018\u2019\u201c\u201d\u2026\u3001\u3002\uff0c]/gu, 1, 1.15],
  [/[\u0080-\u07ff]/gu, 1, 2],
  // The other scripts of India and South-East Asia, and Ethiopic.
  [/[\u0980-\u109f\u1200-\u137f\u1780-\u17ff]/gu, 0.7, 2.2],
  [/[\u4e00-\u9fff]/gu, 1, 2.2],
  [/[\uac00-\ud7a3]/gu, 1, 2.8],
  [/[\u0800-\uffff]/gu, 2, 3],
  [/[\u{1f300}-\u{1faff}]/gu, 1.5, 3],
  [/[\u{10000}-\u{10ffff}]/gu, 4, 4],
];
const ASCII_MARGIN = 1.15;

const asciiTokens = (text: string) =>
  COSTS.reduce((sum, [pattern, tokens]) => sum + (text.match(pattern)?.length ?? 0) * tokens, 0);

/** Each character counts in the first range that has it. */
function scriptTokens(text: string): { usual: number; most: number } {
  const total = { usual: 0, most: 0 };
  let rest = text.replace(/[^\u0080-\uffff]+/g, '');
  for (const [pattern, usual, most] of SCRIPT_COSTS) {
    if (!rest) break;
    rest = rest.replace(pattern, () => {
      total.usual += usual;
      total.most += most;
      return '';
    });
  }
  return total;
}

/** A fast estimate of the token count in Gemma 3's vocabulary, which is the one that Gemini counts with. */
export const estimateTokens: CountTokens = (text) => Math.round(asciiTokens(text) + scriptTokens(text).usual);

/** The estimate plus its margin of error: what budgets are held against when there is no real tokenizer. */
export const safeTokenCount: CountTokens = (text) =>
  Math.ceil(Math.round(asciiTokens(text)) * ASCII_MARGIN + scriptTokens(text).most);
