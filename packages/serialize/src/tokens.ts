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
  // Other alphabets and kana, then symbols and ideographs, then rare characters, which are spelled in bytes.
  [/[\u0370-\u0fff\u3040-\u30ff]/g, 0.35],
  [/[\u0080-\u036f\u1000-\u303f\u3100-\uffff]/g, 1],
  [/[\u3400-\u4dbf\ue000-\uf8ff]|[\ud840-\udbff]/g, 2],
];

/** A fast estimate of the token count in Gemma 3's vocabulary, which is the one that Gemini counts with. */
export const estimateTokens: CountTokens = (text) =>
  Math.round(COSTS.reduce((sum, [pattern, tokens]) => sum + (text.match(pattern)?.length ?? 0) * tokens, 0));

/** The estimate plus its margin of error: what budgets are held against when there is no real tokenizer. */
export const safeTokenCount: CountTokens = (text) => Math.ceil(estimateTokens(text) * 1.15);
