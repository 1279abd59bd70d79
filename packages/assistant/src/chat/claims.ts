/** A key or a figure that an answer states. */
export interface Claim {
  readonly type: 'key' | 'time' | 'size';
  /** As written: `answer.slice(start, end)`. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Whether the model was shown it, allowing for rounding. A sum that it worked out itself is not found. */
  readonly found: boolean;
}

/** Everything that a model has been shown, as far as claims go. */
export interface Evidence {
  add(shown: string): void;
  check(answer: string): Claim[];
}

interface Unit {
  readonly pattern: RegExp;
  readonly type: 'time' | 'size';
  /** Milliseconds or bytes in one. Writers mean either 1,000 or 1,024 by "KB". */
  readonly scales: readonly number[];
}

const UNITS: readonly Unit[] = [
  { pattern: /ms|milliseconds?/, type: 'time', scales: [1] },
  { pattern: /s|secs?|seconds?/, type: 'time', scales: [1000] },
  { pattern: /B|bytes?/, type: 'size', scales: [1] },
  { pattern: /[kK]i?B|kb|kilobytes?/, type: 'size', scales: [1e3, 2 ** 10] },
  { pattern: /Mi?B|megabytes?/, type: 'size', scales: [1e6, 2 ** 20] },
  { pattern: /Gi?B/, type: 'size', scales: [1e9, 2 ** 30] },
];
const UNIT = `[ \\u00a0\\u202f-]?(?:${UNITS.map(({ pattern }) => `(${pattern.source})`).join('|')})\\b`;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?`;
/** A number that is no part of a name, a `file:line` or a percentage, and its unit if one follows it or its range. */
const FIGURE = new RegExp(
  String.raw`(?<![\w.×@]|[\w)]:)(${NUMBER})(?:(?=(?:[-–]${NUMBER})?${UNIT})|(?![\w%]|\.\d))`,
  'g',
);
const UNIT_AT_START = new RegExp(`^${UNIT}`);
const KEY = /\b(?:(?:t\d+)?e\d[a-z\d]*(?:\.\d+)*|[risu]\d+)\b/g;
/** Brackets that follow a name are an index in code. */
const CITATION = /(?<!\w)\[[\w.,; `]+\]/g;
const CODE_BLOCK = /```[\s\S]*?(?:```|$)/g;

/** The keys that a text cites in brackets, such as `[e7kq]` or `[r1, r2]`. */
export function citationsIn(text: string): Pick<Claim, 'text' | 'start' | 'end'>[] {
  return [...text.matchAll(CITATION)].flatMap((citation) =>
    Array.from(citation[0].matchAll(KEY), ({ index, 0: key }) => {
      const start = citation.index + index;
      return { text: key, start, end: start + key.length };
    }),
  );
}

function figuresIn(text: string) {
  return Array.from(text.matchAll(FIGURE), (match) => ({
    start: match.index,
    end: match.index + match[1].length,
    digits: match[1].replaceAll(',', ''),
    unit: UNITS.find((_, index) => match[index + 2]),
  }));
}

/** How far from a figure the value behind it may be: half its last digit, or for `400` up to a tenth. */
function slack(digits: string): number {
  const [whole, decimals] = digits.split('.');
  if (decimals) return 0.5 / 10 ** decimals.length;
  const zeros = whole.length - whole.replace(/0+$/, '').length;
  return Math.max(0.5, Math.min(0.5 * 10 ** zeros, Number(whole) / 10));
}

export function createEvidence(): Evidence {
  const keys = new Set<string>();
  const values = { time: new Set<number>(), size: new Set<number>() };

  function wasShown(digits: string, { type, scales }: Unit): boolean {
    const tolerance = slack(digits) + 1e-9;
    return [...values[type]].some((shown) =>
      scales.some((scale) => Math.abs(shown / scale - Number(digits)) <= tolerance),
    );
  }

  return {
    add(shown) {
      for (const [key] of shown.matchAll(KEY)) keys.add(key);
      for (const { digits, unit } of figuresIn(shown)) {
        if (unit) {
          values[unit.type].add(Number(digits) * unit.scales[0]);
        } else {
          // Rows of trees and tables leave their unit, ms or kB, to the legend.
          values.time.add(Number(digits));
          values.size.add(Number(digits) * 1000);
        }
      }
    },

    check(answer) {
      // A suggested fix may hold any number.
      const prose = answer.replace(CODE_BLOCK, (block) => ' '.repeat(block.length));
      const claims: Claim[] = [];
      const claim = (type: Claim['type'], start: number, end: number, found: boolean) =>
        claims.push({ type, text: answer.slice(start, end), start, end, found });

      for (const { text, start, end } of citationsIn(prose)) claim('key', start, end, keys.has(text));
      for (const { start, end, digits, unit } of figuresIn(prose)) {
        const written = UNIT_AT_START.exec(prose.slice(end, end + 16))?.[0] ?? '';
        if (unit) claim(unit.type, start, end + written.length, wasShown(digits, unit));
      }
      return claims.sort((a, b) => a.start - b.start);
    },
  };
}
