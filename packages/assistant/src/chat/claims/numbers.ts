export type FigureType = 'time' | 'size' | 'percent' | 'count' | 'score';

export interface Unit {
  readonly type: FigureType;
  /** Milliseconds or bytes in one. Writers mean either 1,000 or 1,024 by "KB". */
  readonly scales: readonly number[];
}

export const MS: Unit = { type: 'time', scales: [1] };
export const COUNT: Unit = { type: 'count', scales: [1] };
export const SCORE: Unit = { type: 'score', scales: [1] };

const UNITS: readonly (readonly [string, Unit])[] = [
  ['ms|msecs?|milliseconds?', MS],
  ['s|secs?|seconds?', { type: 'time', scales: [1000] }],
  ['[µμ]s|microseconds?', { type: 'time', scales: [0.001] }],
  ['min|minutes?', { type: 'time', scales: [60_000] }],
  ['B|bytes?', { type: 'size', scales: [1] }],
  ['[kK]i?[Bb]|kilobytes?', { type: 'size', scales: [1e3, 2 ** 10] }],
  ['Mi?B|megabytes?', { type: 'size', scales: [1e6, 2 ** 20] }],
  ['Gi?B|gigabytes?', { type: 'size', scales: [1e9, 2 ** 30] }],
  ['%|per ?cent', { type: 'percent', scales: [1] }],
  ['×(?!\\d)|(?<=\\d)x', COUNT],
];
const UNIT = `(?:${UNITS.map(([pattern]) => `(${pattern})`).join('|')})(?![a-zA-Z\\d])`;
const DIGITS = String.raw`(?:\d{1,3}(?:[,\u202f]\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+`;
/** Not a part of a name, a version, a path or a `file:line`. */
const NUMBER = new RegExp(
  String.raw`(?<![a-zA-Z\d.@#$\\]|[\w)]:|[a-zA-Z\d]_|[a-zA-Z]-|[a-zA-Z…]/)(?:${DIGITS})(?!\d|\.\d)`,
  'g',
);
const OWN_UNIT = new RegExp(String.raw`^\**[ \u00a0\u202f-]?${UNIT}`);
/** The first of `120-532 ms` or `3.8 to 1.6 s`. */
const SHARED_UNIT = new RegExp(
  String.raw`^(?:[-–/]| (?:to|and|or|–|→) )(?:${DIGITS})[ \u00a0\u202f]?${UNIT}`,
);
const UNIT_WORD = new RegExp(`(?<![\\w'’])${UNIT}`);

const unitOf = (match: RegExpExecArray | null) => UNITS.find((_, index) => match?.[index + 1])?.[1];

/** The unit that a heading such as `Time (ms)` gives its column. */
export const unitNamedIn = (heading: string): Unit | undefined => unitOf(UNIT_WORD.exec(heading));

export interface WrittenNumber {
  readonly start: number;
  /** After its unit, if that follows it. */
  readonly end: number;
  /** Without separators. */
  readonly digits: string;
  /** Undefined where the text gives none. */
  readonly unit: Unit | undefined;
  /** The text on either side, as far as it can bear on the number. */
  readonly before: string;
  readonly after: string;
}

const REACH = 60;

/** The numbers in one line of text. */
export function numbersIn(line: string): WrittenNumber[] {
  return [...line.matchAll(NUMBER)].flatMap(({ index: start, 0: written }) => {
    const before = line.slice(Math.max(0, start - REACH), start);
    const after = line.slice(start + written.length, start + written.length + REACH);
    const own = OWN_UNIT.exec(after);
    const unit = /(?<!\d)×$/.test(before) ? COUNT : unitOf(own ?? SHARED_UNIT.exec(after));
    if (!unit && /^(?:[a-zA-Z]|[-_./][a-zA-Z]| ?px\b)/.test(after)) return [];
    const end = start + written.length + (own?.[0].length ?? 0);
    return { start, end, digits: written.replace(/[,\u202f]/g, ''), unit, before, after };
  });
}

/** A number that names a place or a state, such as `line 16`, and measures nothing. */
export const isName = ({ before, after }: WrittenNumber): boolean =>
  /\b(?:lines?|columns?|offset|characters|navigation|finding|step|status|HTTP|GET|POST|version) (?:\d+[-–])?$/i.test(
    before,
  ) ||
  (/^[\s#*]*$/.test(before) && /^[.)] /.test(after));

const SHIFTS = /\bCLS\b|shift|cluster|\[s\d/i;

/** Whether a number with no unit is a layout shift score. */
export const isScore = ({ digits, before }: WrittenNumber, sentence: string): boolean =>
  digits.includes('.') ? Number(digits) < 10 && SHIFTS.test(sentence) : /\bCLS(?::| is| of)? $/.test(before);
