import { styleText } from 'node:util';
import {
  type Diagnosis,
  diagnose,
  type FindingReport,
  NO_MODEL,
  type RatedVital,
  type Session,
  verdictOf,
} from '@tracebrief/assistant';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../output.js';

const RATING_COLOURS = { good: 'green', 'needs improvement': 'yellow', poor: 'red' } as const;
const BAR_CELLS = 32;
const MAX_WIDTH = 110;
const MIN_WIDTH = 50;

const style = (format: Parameters<typeof styleText>[0], text: string) =>
  styleText(format, text, { stream: process.stdout });
const msText = (ms: number) => `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms`;

/** Wraps text after a prefix, with later lines under its first. */
function hanging(prefix: string, indent: number, text: string, width: number): string {
  return prefix + wrapAnsi(text, width - indent, { hard: true }).replaceAll('\n', `\n${' '.repeat(indent)}`);
}

/** The bars of a vital's phases follow each other, as the phases do. */
function vitalLines({ name, value, text, rating, phases }: RatedVital): string[] {
  const colour = RATING_COLOURS[rating];
  const cell = (ms: number) =>
    Math.min(BAR_CELLS - 1, Math.max(0, Math.round((ms / value) * BAR_CELLS) || 0));
  let reached = 0;
  const bars = phases.map(({ name, ms }) => {
    const from = cell(reached);
    reached += ms;
    const cells = Math.min(BAR_CELLS - from, Math.round((ms / value) * BAR_CELLS) || 0);
    const bar = ' '.repeat(from) + style(colour, cells > 0 ? '█'.repeat(cells) : '▏');
    return `       ${style('dim', `${name.padEnd(19)}${msText(ms).padStart(8)}`)}  ${bar}`;
  });
  return [`  ${style('bold', name)}  ${text.padEnd(9)} ${style(colour, `● ${rating}`)}`, ...bars];
}

function navigationLines({ url, kind, vitals }: Diagnosis['navigations'][number]): string {
  const note = { hard: '', soft: ' (route change)', none: ' (load not recorded)' }[kind];
  return [style('bold', printable(url) || 'Page') + style('dim', note), ...vitals.flatMap(vitalLines)].join(
    '\n',
  );
}

function findingLines(
  { title, severity, effects, chain, detail, fix }: FindingReport,
  rank: number,
  width: number,
): string {
  const colour = severity === 'problem' ? 'red' : 'yellow';
  const labelled = (label: string, text: string) =>
    hanging(`    ${style('dim', label.padEnd(7))}`, 11, text, width);
  const steps = chain.map(({ text, ms, key, detail }, index) => {
    const time = (ms === null ? '' : msText(ms)).padStart(8);
    const step = [text, key && style('dim', `[${key}]`), detail && `— ${detail}`].filter(Boolean).join(' ');
    const branch = index === chain.length - 1 ? '└' : '├';
    return hanging(
      `    ${style('dim', index === 0 ? 'Chain  ' : '       ')}${time} ${style('dim', branch)} `,
      22,
      step,
      width,
    );
  });
  return [
    hanging(
      `${style(['bold', colour], `${rank + 1}.`.padStart(3))} `,
      4,
      `${style(['bold', colour], severity)} ${style('bold', title)}`,
      width,
    ),
    labelled('Cost', effects.join('; ')),
    ...steps,
    ...(detail ? [labelled('', detail)] : []),
    labelled('Fix', fix),
  ].join('\n');
}

export function diagnosisForTerminal(session: Session, columns: number): string {
  const width = Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, columns || MAX_WIDTH));
  const diagnosis = diagnose(session, { mark: (text) => style('cyan', printable(text)) });
  return [
    ...diagnosis.navigations.map(navigationLines),
    style('bold', verdictOf(diagnosis)),
    ...diagnosis.findings.map((finding, rank) => findingLines(finding, rank, width)),
    ...diagnosis.diagnostics.map(({ message }) =>
      hanging(style('yellow', 'Limit: '), 7, printable(message), width),
    ),
    style('dim', NO_MODEL),
  ].join('\n\n');
}
