// Sentences such as a model writes. The templates and the ways of rounding are model-written.
import type { Fact } from './facts.js';

export type Random = () => number;

/** Park and Miller's generator, so that each run measures the same sentences. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random() * items.length)];

const TEMPLATES: Record<Fact['type'], readonly string[]> = {
  time: [
    'SUBJECT takes FIGURE.',
    '- **SUBJECT**: FIGURE',
    'The page loses FIGURE to `SUBJECT`, so start there.',
    'The main cause is SUBJECT (FIGURE).',
    '| SUBJECT | FIGURE |',
  ],
  moment: [
    'SUBJECT is requested at FIGURE.',
    'The browser does not find `SUBJECT` until FIGURE.',
    'SUBJECT starts FIGURE in.',
  ],
  size: ['SUBJECT weighs FIGURE.', 'The browser downloads FIGURE for `SUBJECT`.', '- SUBJECT: FIGURE'],
  percent: ['SUBJECT accounts for FIGURE of it.', '- **SUBJECT**: FIGURE'],
  count: ['There are FIGURE for SUBJECT.', '`SUBJECT` is behind FIGURE in this recording.'],
  score: ['SUBJECT is FIGURE.', 'The layout shifts add up to a SUBJECT of FIGURE, which users notice.'],
};

export const sentence = (random: Random, { type, subject }: Fact, figure: string): string =>
  pick(random, TEMPLATES[type])
    .replace('FIGURE', figure)
    .replace('SUBJECT', () => subject);

const toDigits = (value: number, digits: number) => Number(value.toPrecision(digits));
const unitOf = ({ type, noun }: Fact) =>
  ({ time: ' ms', moment: ' ms', size: ' kB', percent: '%', count: ` ${noun}`, score: '' })[type];

/** A value with all its digits. */
export function exactly(random: Random, fact: Fact, value = fact.value): string {
  const digits = value.toLocaleString('en', { useGrouping: random() < 0.5 });
  return digits + (fact.type === 'time' && random() < 0.3 ? 'ms' : unitOf(fact));
}

/** A figure's text, and the value in the fact's own unit that it states. */
interface Written {
  readonly text: string;
  readonly value: number;
}

/** A value in each way that shortens it or changes its unit, and stays within a tenth of it. */
export function roundings(fact: Fact, value = fact.value): Written[] {
  const unit = unitOf(fact);
  const ways: [number, number, (written: number) => string][] = [
    [1, 2, (written) => `about ${written}${unit}`],
    [1, 1, (written) => `~${written}${unit}`],
  ];
  if (fact.type !== 'count') ways.push([1, 2, (written) => `${written}${unit}`]);
  if (unit === ' ms' && value >= 500)
    ways.push(
      [1000, 2, (s) => `${s} s`],
      [1000, 3, (s) => `${s} seconds`],
      [1000, 1, (s) => `roughly ${s}s`],
    );
  if (fact.type === 'size')
    ways.push(value >= 500 ? [1000, 2, (mb) => `${mb} MB`] : [1.024, 2, (kib) => `${kib} KiB`]);
  return ways.flatMap(([scale, digits, write]) => {
    const written = toDigits(value / scale, digits);
    return Math.abs(written * scale - value) <= value / 10
      ? { text: write(written), value: toDigits(written * scale, 6) }
      : [];
  });
}

/** Any round figure: 10 to 1,000 in tens, or the like for the type. */
export function roundValue(random: Random, { type }: Fact): number {
  const step = { time: 10, moment: 10, size: 10, count: 10, percent: 5, score: 0.05 }[type];
  return toDigits(step * Math.ceil(random() * (step === 10 ? 100 : 19)), 3);
}

/** A value between `least` and `most` of the real one away from it, with as many decimals. */
export function nearValue(random: Random, { value }: Fact, least: number, most: number): number {
  const share = (least + random() * (most - least)) * (random() < 0.5 ? -1 : 1);
  return Number((value * (1 + share)).toFixed(String(toDigits(value, 6)).split('.')[1]?.length ?? 0));
}
