import type { Span } from './spans.js';

/**
 * How surprising each letter is after another, in bits: a row for each first letter and a digit for each second,
 * from a to z. Counted over 9,600 words from the identifiers and documents of npm packages.
 */
const PAIR_BITS = [
  '85447759596353959342667868',
  '36673999377269379447399969',
  '39683993494589289463599979',
  '47751779289587479547579979',
  '57436668798453757234867579',
  '48783399299487399465499959',
  '47792754398464569346499978',
  '28892999399667399464599969',
  '56455559998442359543959795',
  '39982997497896358726395999',
  '46662666386595479736597978',
  '37752789398389379855579949',
  '25872989398657339858599989',
  '48443638486786479833669979',
  '66558669686442559345455789',
  '38773895497388349354589979',
  '79899999699699899798197999',
  '37552769396756379544668959',
  '49482794396677449842487969',
  '39682884299678479345598959',
  '55564659498443749333899899',
  '29891969299998499777799999',
  '27973974398694379437997779',
  '48493697399759629872799758',
  '55574569497443429634686977',
  '37871997399576479979699965',
].join('');

// What each character adds to the evidence that a string was drawn at random, in about the same bits.
/** Words stay under this many bits a pair, and random letters average nearly 7. */
const WORD_BITS = 5;
/** A change between letters and digits, or a capital after fewer letters than a word has. */
const BREAK = 3;
const DIGIT = 1;
/** Names and expressions are full of separators, and tokens have few. */
const SEPARATOR = -5;

enum Kind {
  Other,
  Digit,
  Upper,
  Lower,
}

function kindOf(code: number): Kind {
  if (code >= 0x61 && code <= 0x7a) return Kind.Lower;
  if (code >= 0x41 && code <= 0x5a) return Kind.Upper;
  return code >= 0x30 && code <= 0x39 ? Kind.Digit : Kind.Other;
}

function evidenceAt(text: string, at: number): number {
  const kindBack = (steps: number) => kindOf(text.charCodeAt(at - steps));
  const [kind, before] = [kindBack(0), kindBack(1)];
  if (kind === Kind.Other) return SEPARATOR;
  if (before === Kind.Other) return 0;
  if (kind === Kind.Digit || before === Kind.Digit) return kind === before ? DIGIT : BREAK;
  if (kind === Kind.Upper && before === Kind.Lower) return kindBack(2) === Kind.Lower ? 0 : BREAK;
  const letter = (index: number) => (text.charCodeAt(index) | 0x20) - 0x61;
  const pair = Number(PAIR_BITS[letter(at - 1) * 26 + letter(at)]) - WORD_BITS;
  const endsCapitals = kind === Kind.Lower && before === Kind.Upper && kindBack(2) === Kind.Upper;
  return endsCapitals ? Math.max(pair, 0) + DIGIT : pair;
}

/** Words go steadily against the evidence, so a string that ends up this far in favour is random as a whole. */
const WHOLE_EVIDENCE = 5;
const WHOLE_LENGTH = 10;

/** Takes the odd separator for one of base64's digits. */
export function isRandomThroughout(word: string): boolean {
  let sum = 0;
  let separators = 0;
  for (let at = 0; at < word.length; at++) {
    if (kindOf(word.charCodeAt(at)) === Kind.Other) separators++;
    else sum += evidenceAt(word, at);
  }
  return word.length >= WHOLE_LENGTH && sum - separators ** 2 / 2 >= WHOLE_EVIDENCE && /[A-Za-z]/.test(word);
}

/** The stretches of a text over which the evidence of randomness adds up to `least`. */
export function randomStretches(text: string, least: number): Span[] {
  const spans: Span[] = [];
  let [start, end, sum, peak] = [0, 0, 0, 0];
  for (let at = 0; at <= text.length; at++) {
    sum = at < text.length ? sum + evidenceAt(text, at) : 0;
    if (sum > peak) [peak, end] = [sum, at + 1];
    if (sum > 0 && sum > peak - least * 2) continue;
    if (peak >= least) spans.push([start, end]);
    [start, sum, peak] = [at, 0, 0];
  }
  return spans;
}

/** In a URL, a part has to read as words to pass. */
const URL_EVIDENCE = 11;
/** Code and names are full of abbreviations, so there it takes more to hide something. */
export const TEXT_EVIDENCE = 16;

export const looksRandom = (text: string, least = URL_EVIDENCE): boolean =>
  randomStretches(text, least).length > 0;

/** Shorter random strings in code and in files' paths are nearly all the hashes of a build. */
export const TOKEN_LENGTH = 16;

/** Whether a word is a token or has one in it, as against a name with a short hash: `fastbuild-2d99d9656325`. */
export function holdsToken(word: string): boolean {
  if (word.length < TOKEN_LENGTH || !/[A-Za-z]/.test(word)) return false;
  const stretches = randomStretches(word, TEXT_EVIDENCE).map(([start, end]) => end - start);
  if (stretches.some((length) => length >= TOKEN_LENGTH)) return true;
  return isRandomThroughout(word) && (word.match(/(?<![^_-])[a-z]{5,}(?=[_-])/g) ?? []).length < 2;
}
