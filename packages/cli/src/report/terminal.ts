import {
  type Diagnosis,
  diagnose,
  type FindingReport,
  type NavigationReport,
  type RatedVital,
  type Session,
} from '@tracebrief/assistant';
import { NO_MODEL, projectionText, verdictOf, worstNavigations } from '@tracebrief/assistant/internal';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../output.js';
import { style } from '../style.js';

const RATING_COLOURS = { good: 'green', 'needs improvement': 'yellow', poor: 'red' } as const;
const BAR_CELLS = 24;
const MAX_WIDTH = 110;
const MIN_WIDTH = 60;

const msText = (ms: number) => `${ms < 10 ? Number(ms.toFixed(1)) : Math.round(ms)} ms`;

/** Wraps text after a prefix, with later lines under its first. */
function hanging(prefix: string, indent: number, text: string, width: number): string {
  return prefix + wrapAnsi(text, width - indent, { hard: true }).replaceAll('\n', `\n${' '.repeat(indent)}`);
}

/** The bars of a path's steps follow each other, as the steps do. A hatched one is linked to the next by timing only. */
function vitalLines({ name, value, text, rating, phases, path }: RatedVital, width: number): string[] {
  const colour = RATING_COLOURS[rating];
  const cells = (ms: number) => Math.max(0, Math.round((ms / value) * BAR_CELLS) || 0);
  let reached = 0;
  const bars = path.map(({ text, ms, basis }) => {
    const from = Math.min(BAR_CELLS - 1, cells(reached));
    reached += ms;
    const bar = (basis === 'inferred' ? '▒' : '█').repeat(Math.max(0, cells(reached) - from)) || '▏';
    const row = `    ${msText(ms).padStart(8)} ${' '.repeat(from)}${style(colour, bar.padEnd(BAR_CELLS - from))} `;
    return hanging(row, BAR_CELLS + 14, text, width);
  });
  const parts = phases.map((phase) => `${phase.name} ${msText(phase.ms)}`).join(', ');
  const heading = `  ${style('bold', name)}  ${text.padEnd(9)} ${style(colour, `● ${rating}`)}`;
  return [parts ? hanging(`${heading}  `, 21 + rating.length, style('dim', parts), width) : heading, ...bars];
}

function navigationLines(navigation: NavigationReport, width: number): string {
  const { url, kind, vitals } = navigation;
  const note = { hard: '', soft: ' (route change)', none: ' (load not recorded)' }[kind];
  const projection = projectionText(navigation);
  return [
    style('bold', printable(url) || 'Page') + style('dim', note),
    ...vitals.flatMap((vital) => vitalLines(vital, width)),
    ...(projection ? [hanging('  ', 2, style('dim', projection), width)] : []),
  ].join('\n');
}

function findingLines(
  { title, severity, effects, saving, chain, detail, fix }: FindingReport,
  rank: number,
  width: number,
): string {
  const colour = severity === 'problem' ? 'red' : 'yellow';
  const labelled = (label: string, text: string) =>
    hanging(`    ${style('dim', label.padEnd(7))}`, 11, text, width);
  const steps = chain.map(({ text, ms, key, detail, basis }, index) => {
    const time = (ms === null ? '' : msText(ms)).padStart(8);
    const step = [text, key && style('dim', `[${key}]`), detail && `— ${detail}`].filter(Boolean).join(' ');
    const branch = index === chain.length - 1 ? '└' : basis === 'inferred' ? '┆' : '├';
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
    ...(fix ? [labelled('Fix', fix)] : []),
    ...(saving ? [labelled('Saves', saving.text)] : []),
  ].join('\n');
}

export function diagnosisForTerminal(session: Session, columns: number): string {
  const width = Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, columns || MAX_WIDTH));
  const diagnosis = diagnose(session, { mark: (text) => style('cyan', printable(text)) });
  const { shown, rest } = worstNavigations(diagnosis);
  const notices = (kind: Diagnosis['diagnostics'][number]['kind'], label: string) =>
    diagnosis.diagnostics
      .filter((each) => each.kind === kind)
      .map(({ message }) => hanging(style('yellow', label), label.length, printable(message), width))
      .join('\n');
  return [
    notices('condition', 'Recording: '),
    ...shown.map((navigation) => navigationLines(navigation, width)),
    rest,
    style('bold', verdictOf(diagnosis)),
    ...diagnosis.findings.map((finding, rank) => findingLines(finding, rank, width)),
    notices('limit', 'Limit: '),
    style('dim', NO_MODEL),
  ]
    .filter(Boolean)
    .join('\n\n');
}
