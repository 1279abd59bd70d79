// What a conversation says, worked out without the check's own reader: from the decoders and the trace's data.
import type { Session } from '@tracebrief/assistant';
import { decodeOutline, indexDepthFirst } from '@tracebrief/serialize';

export interface Fact {
  readonly type: 'time' | 'moment' | 'size' | 'percent' | 'count' | 'score';
  /** In ms or kB, where it is a time or a size. */
  readonly value: number;
  readonly subject: string;
  /** What a count is of. */
  readonly noun?: string;
}

const SCALES: Record<string, number> = { ms: 1, s: 1000, B: 0.001, kB: 1, MB: 1000 };
const NAME =
  /(?<![\w/.-])(?:[a-z]+[A-Z]\w+|[A-Z][a-z]+[A-Z]\w+|LCP|INP|FCP|TTFB)\b|[\w.-]+\.(?:jsx?|tsx?|css|svg|png|jpg|webp)\b/g;
const WITH_UNIT =
  /(?<![\w.-])(\d+(?:\.\d+)?)(?: (ms|s|B|kB|MB|requests|reflows|shifts|elements|calls|times)\b|%)/g;

/** Figures that have their unit beside them, each with the nearest name on its line. */
function proseFacts(line: string): Fact[] {
  const names = [...line.matchAll(NAME)];
  return [...line.matchAll(WITH_UNIT)].flatMap(({ index, 1: digits, 2: unit }): Fact | [] => {
    const subject = (names.findLast((name) => name.index < index) ?? names[0])?.[0];
    const value = Number(digits) * (SCALES[unit] ?? 1);
    if (!subject) return [];
    if (!unit) return { type: 'percent', value, subject };
    if (!SCALES[unit]) return { type: 'count', value, subject, noun: unit };
    return { type: unit.endsWith('B') ? 'size' : 'time', value, subject };
  });
}

function treeFacts(reply: string): Fact[] {
  const tree = /^(?:@\d+ .*\n)*0 .*(?:\n\d+ .*)+/m.exec(reply)?.[0];
  return (tree ? indexDepthFirst(decodeOutline(tree)) : []).flatMap(
    ({ node: { name, duration, count } }): Fact[] => {
      if (name.startsWith('+')) return [];
      const subject = name.replace(/ \+\w+/g, '');
      const time: Fact = { type: 'time', value: duration, subject };
      return count ? [time, { type: 'count', value: count, subject, noun: 'calls' }] : [time];
    },
  );
}

/** A request's start, time and size, where its row has them. */
function requestFacts({ analysis }: Session, reply: string): Fact[] {
  return analysis.trace.page.requests.flatMap(({ key, start, end, transferBytes }) => {
    const cells = new RegExp(`^${key};.*`, 'm').exec(reply)?.[0].split(';') ?? [];
    const subject = `${cells[1]?.replace('…/', '')} [${key}]`;
    return Object.entries({
      moment: start / 1000,
      time: (end - start) / 1000,
      size: transferBytes / 1000,
    }).flatMap(([type, real]) => {
      const value = cells.map(Number).find((cell) => Math.abs(cell - real) <= (real < 10 ? 0.05 : 0.5));
      return value ? { type: type as Fact['type'], value, subject } : [];
    });
  });
}

/** The parts of LCP, and CLS, which replies write with no unit. */
function vitalFacts(session: Session, opening: string): Fact[] {
  const isShown = ({ value }: Fact) => new RegExp(` ${value}(?![\\d.])`).test(opening);
  const facts = session.facts().navigations.flatMap(({ cls, lcpSubpartsMs }): Fact[] => [
    { type: 'score', value: Number(cls?.toFixed(3)), subject: 'CLS' },
    ...Object.entries(lcpSubpartsMs ?? {})
      .map(([part, ms]): Fact => {
        const subject =
          part === 'ttfb' ? 'TTFB' : `The ${part.replace(/[A-Z]/, (first) => ` ${first.toLowerCase()}`)}`;
        return { type: 'time', value: Math.round(ms ?? 0), subject };
      })
      .filter(({ value }) => value >= 10),
  ]);
  return facts.filter(isShown);
}

export const factsIn = (session: Session, shown: readonly string[]): Fact[] =>
  [
    ...vitalFacts(session, shown[0]),
    ...shown.flatMap((reply) => [
      ...treeFacts(reply),
      ...requestFacts(session, reply),
      // The numbers in a listing of code are not the trace's figures.
      ...reply
        .split('\n')
        .filter((line) => !/^\d[^|]*\|/.test(line))
        .flatMap(proseFacts),
    ]),
  ].filter(({ value }) => value > 0);
