import { findingsOf } from '@tracebrief/analysis';
import { escapeLine } from '@tracebrief/serialize';
import { fromMs } from '@tracebrief/trace';
import { codeSpan, ms } from '../text/index.js';
import type { Session } from '../types.js';
import { type Diagnosis, diagnose, type FindingReport, findingReport } from './diagnosis.js';
import { NO_MODEL, projectionText, verdictOf, worstNavigations } from './report.js';
import { type Row, rowsText, rowText } from './steps.js';
import type { NavigationReport } from './vitals.js';
import { createVoice } from './voice.js';

/** Our own words name HTML tags, which Markdown would take for markup. */
const withTagsAsCode = (text: string) =>
  text.replace(/`[^`]*`|<\w[^>]*>/g, (part) => (part[0] === '<' ? codeSpan(part) : part));

const asRow = ({
  text,
  ms: time,
  key,
  detail,
  basis,
}: Omit<FindingReport['chain'][number], 'detail'> & { detail?: string | null }): Row => ({
  text,
  time: time === null ? undefined : fromMs(time),
  key: key ?? undefined,
  detail: detail ?? undefined,
  basis,
});

function findingBlock(
  { title, severity, effects, saving, chain, detail, fix }: FindingReport,
  rank: number,
): string {
  const steps = chain.map(
    (step, index) =>
      `${index + 1}. ${rowText(asRow(step))}${step.basis === 'inferred' ? ', linked by timing only' : ''}`,
  );
  return [
    `## ${rank + 1}. ${title}`,
    `**${severity === 'problem' ? 'Problem' : 'Note'}:** ${effects.join('; ')}.`,
    steps.join('\n'),
    detail,
    fix && `**Fix:** ${withTagsAsCode(fix)}`,
    saving && `**Saves:** ${saving.text}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function navigationBlocks(navigation: NavigationReport): (string | undefined)[] {
  const { url, vitals } = navigation;
  const rows = vitals.map(({ name, text, rating, phases }) => {
    const parts = phases.map((phase) => `${phase.name} ${ms(fromMs(phase.ms))}`);
    return `| ${name} | ${text} | ${rating} | ${parts.join(', ')} |`;
  });
  const heading = `| ${url ? codeSpan(escapeLine(url)) : 'Vital'} | Value | Rating | Phases |`;
  return [
    [heading, '| --- | ---: | --- | --- |', ...rows].join('\n'),
    ...vitals.map(({ name, path }) =>
      path.length > 0 ? `**${name} path:** ${rowsText(path.map(asRow))}` : undefined,
    ),
    projectionText(navigation),
  ];
}

const quoted = ({ diagnostics }: Diagnosis, kind: 'condition' | 'limit', label: string) =>
  diagnostics
    .filter((each) => each.kind === kind)
    .map(({ message }) => `> ${label}: ${codeSpan(escapeLine(message))}`);

/** The diagnosis as Markdown. Text from the trace is in code spans, so it cannot become markup. */
export function diagnosisMarkdown(session: Session): string {
  const diagnosis = diagnose(session, { mark: codeSpan });
  const { shown, rest } = worstNavigations(diagnosis);
  return [
    `# ${verdictOf(diagnosis)}`,
    ...quoted(diagnosis, 'condition', 'Recording'),
    ...shown.flatMap(navigationBlocks),
    rest,
    ...diagnosis.findings.map(findingBlock),
    ...quoted(diagnosis, 'limit', 'Limit'),
    NO_MODEL,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** One finding, by its index, as `diagnosisMarkdown` writes it. */
export const findingMarkdown = (session: Session, index: number): string =>
  findingBlock(findingReport(createVoice(session, codeSpan), findingsOf(session.analysis)[index]), index);
