import type { ShownFigure } from './shown.js';
import type { StatedFigure } from './stated.js';

/** A figure further than this from the real one is wrong, however few digits it has. */
const LARGEST_ERROR = 0.1;
const LARGEST_HEDGED_ERROR = 0.2;
/** Within this, even one digit loses little: `3 s` for 3040 ms. */
const SLIGHT_ERROR = 0.02;
/** With this many significant digits, a match is seldom chance. */
const TELLING_DIGITS = 3;
const EPSILON = 1e-9;

const significantDigits = (digits: string) =>
  (digits.includes('.') ? digits.replace('.', '') : digits.replace(/0+$/, '')).replace(/^0+/, '').length;

/**
 * `same`: the shown value, to the digits written, as `1.8 s` is for 1847 ms. `rough`: it is only if final zeros
 * are taken for rounding, as in `590 ms` for 592, or if one digit is all that is left.
 */
function closeness({ digits, hedge }: StatedFigure, shown: number): 'same' | 'rough' | undefined {
  const value = Number(digits);
  const error = shown - value;
  if (Math.abs(error) < EPSILON) return 'same';
  if (Math.abs(error) > shown * (hedge ? LARGEST_HEDGED_ERROR : LARGEST_ERROR)) return undefined;
  const [whole, decimals = ''] = digits.split('.');
  const lastDigit = 10 ** -decimals.length;
  const isFine = significantDigits(digits) > 1 || Math.abs(error) <= shown * SLIGHT_ERROR;
  if (Math.abs(error) <= lastDigit / 2 + EPSILON) return isFine ? 'same' : 'rough';

  const step = decimals ? lastDigit : 10 ** (whole.length - significantDigits(whole));
  if (hedge === 'over') return error > 0 && error < step ? 'rough' : undefined;
  if (hedge === 'under') return error < 0 && -error < step ? 'rough' : undefined;
  if (Math.abs(error) > step / 2 + EPSILON) return undefined;
  // `1800 ms` says as much as `1.8 s`.
  return whole.length > 3 && isFine ? 'same' : 'rough';
}

/**
 * Whether a shown figure is the source of a stated one. A conversation holds so many figures that one of few
 * digits is near some of them by chance, so the fewer its digits, the more its sentence has to agree.
 */
export function supports(shown: ShownFigure, stated: StatedFigure, names: ReadonlySet<string>): boolean {
  const { unit, digits, hedge, words, nearWords, earlierWords, nouns } = stated;
  if (shown.type !== unit.type || (shown.isMoment && !stated.mayBeMoment)) return false;
  const matches = unit.scales.map((scale) => closeness(stated, shown.value / scale));
  if (!matches.some(Boolean)) return false;
  const isSame = matches.includes('same');
  if (isSame && significantDigits(digits) >= TELLING_DIGITS) return true;

  if (shown.nouns && !nouns.some((noun) => shown.nouns?.includes(noun))) return false;
  const isSubject = (word: string) => shown.words.has(word);
  if (words.some(isSubject)) return true;
  if (nearWords.some((word) => names.has(word))) return false;
  return isSame || hedge !== undefined || earlierWords.some(isSubject);
}
