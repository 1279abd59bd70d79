export type CountTokens = (text: string) => number;

export interface Budget {
  readonly maxTokens: number;
  /** A real tokenizer, if there is one. The default is `safeTokenCount`. */
  readonly countTokens?: CountTokens;
}

const PIECE = / ?[A-Z]?[a-z]+| ?[A-Z]+| ?[!-/:-@[-`{-~]{1,2}| +|./gsu;

/** A fast estimate of Gemma 3's token count, the vocabulary that Gemini counts with. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [piece] of text.matchAll(PIECE)) tokens += 1 + Math.max(0, piece.length - 8) / 4;
  return Math.ceil(tokens);
}

/** The estimate plus its margin of error: what budgets are held against when there is no real tokenizer. */
export const safeTokenCount: CountTokens = (text) => Math.ceil(estimateTokens(text) * 1.15);
