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
  [/\d| (?=\d)/g, 1.03],
  [/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g, 0.92],
  [/\n+|[ \t]{2,}/g, 0.75],
  [/[!-/:-@[-`{-~]+/g, 1.03],
  [/(?<=[!-/:-@[-`{-~]{2})[!-/:-@[-`{-~]/g, 0.45],
  // Signs of a string that is not in the vocabulary, such as a hash or a minified name.
  [/(?<=[a-z]{7})[a-z]|(?<=[A-Z]{2})[A-Z]/g, 0.38],
  [/(?<=[b-df-hj-np-tv-xz]{2})[b-df-hj-np-tv-xz]|(?<=[a-z])[jqxz]|[jqz](?=[a-z])/gi, 0.17],
  [/\d[a-z]{3}/gi, 1.1],
  // Other alphabets, then symbols and ideographs, then rare characters, which are spelled in bytes.
  [/[\u0370-\u0fff]/g, 0.35],
  [/[\u0080-\u036f\u1000-\uffff]/g, 0.9],
  [/[\u3400-\u4dbf\ud840-\udbff\ue000-\uf8ff]/g, 2.2],
];

/** A fast estimate of the token count in Gemma 3's vocabulary, which is the one that Gemini counts with. */
export const estimateTokens: CountTokens = (text) =>
  Math.round(COSTS.reduce((sum, [pattern, tokens]) => sum + (text.match(pattern)?.length ?? 0) * tokens, 0));

/** The estimate plus its margin of error: what budgets are held against when there is no real tokenizer. */
export const safeTokenCount: CountTokens = (text) => Math.ceil(estimateTokens(text) * 1.15);
